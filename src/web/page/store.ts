// An observable value that components subscribe to with a hook.
import { useLayoutEffect, useState } from "preact/hooks";

export interface Store<T> {
  value: T;
  set(value: T): void;
  use(): T;
}

export function createStore<T>(initialValue: T): Store<T> {
  const subscribers = new Set<(state: object) => void>();
  const store: Store<T> = {
    value: initialValue,
    set(value) {
      store.value = value;
      for (const forceRender of subscribers) forceRender({});
    },
    use: function useStore() {
      const [, forceRender] = useState({});
      useLayoutEffect(() => {
        subscribers.add(forceRender);
        return () => void subscribers.delete(forceRender);
      }, []);
      return store.value;
    },
  };
  return store;
}
