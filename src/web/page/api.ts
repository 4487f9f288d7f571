// The page's API client for live views, snapshot views and actions, typed by the server's route tables.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ACTIONS } from "../actions";
import type { Subscriptions, Update } from "../live";
import type { Route } from "../route";
import type { LIVE_VIEWS, SNAPSHOT_VIEWS } from "../views";
import { getToken, postJson } from "./start";
import { createStore } from "./store";

type Routes = typeof ACTIONS & typeof SNAPSHOT_VIEWS & typeof LIVE_VIEWS;
type Input<Name extends keyof Routes> = Parameters<Routes[Name]["call"]>[1];
export type Output<Name extends keyof Routes> = Routes[Name] extends Route<never, infer Data> ? Data : never;
export type LoadState<T> = { data?: T; error?: string };

export const connectionStore = createStore(true);
export const noticeStore = createStore<{ lines: string[]; failed?: boolean } | undefined>(undefined);

export function openSocket(path: string): WebSocket {
  return new WebSocket(`ws://${location.host}${path}`, getToken());
}

const subscriptions = new Map<number, { name: string; input: unknown; onUpdate(update: Update): void }>();
let socket: WebSocket;
let nextSubscriptionKey = 0;

function sendSubscriptions(): void {
  const views = [...subscriptions].map(([key, { name, input }]) => ({ key, name, input }));
  if (socket.readyState === WebSocket.OPEN)
    socket.send(JSON.stringify({ hidden: document.hidden, views } satisfies Subscriptions));
}

export function connectSocket(): void {
  socket = openSocket("/live");
  document.onvisibilitychange = sendSubscriptions;
  socket.onopen = () => {
    connectionStore.set(true);
    sendSubscriptions();
  };
  socket.onmessage = ({ data }) => {
    const update: Update = JSON.parse(data);
    subscriptions.get(update.key)?.onUpdate(update);
  };
  socket.onclose = () => {
    // One reconnect recovers from a system suspend. If it fails, the server has exited and any process may reuse its port.
    if (connectionStore.value) setTimeout(connectSocket, 1000);
    connectionStore.set(false);
  };
}

/** Subscribes to the view `name`. When `input` changes, it returns the previous data until the new data arrives. */
export function useLiveView<Name extends keyof typeof LIVE_VIEWS>(
  name: Name,
  input: Input<Name>,
): LoadState<Output<Name>> {
  const [loadState, setLoadState] = useState<LoadState<unknown>>({});
  useLayoutEffect(() => {
    const key = nextSubscriptionKey++;
    subscriptions.set(key, { name, input, onUpdate: setLoadState });
    sendSubscriptions();
    return () => {
      subscriptions.delete(key);
      sendSubscriptions();
    };
  }, [name, JSON.stringify(input)]);
  return loadState as LoadState<Output<Name>>;
}

export function useSnapshotView<Name extends keyof typeof SNAPSHOT_VIEWS>(
  name: Name,
  input: Input<Name>,
): LoadState<Output<Name>> & { reload(): void } {
  const [loadState, setLoadState] = useState<LoadState<Output<Name>>>({});
  const reload = (): void => {
    setLoadState({});
    postJson<Output<Name>>(`/api/${name}`, input).then(
      (data) => setLoadState({ data }),
      (error) => setLoadState({ error: error.message }),
    );
  };
  useEffect(reload, []);
  return { ...loadState, reload };
}

/** The actions that the server has not answered yet. They outlive the dialog that started them. */
const pendingActions = createStore<{ name: string; input: object }[]>([]);

/** Returns whether an action `name` is pending whose input has all the values of `subject`. */
export function usePending<Name extends keyof typeof ACTIONS>(name: Name, subject: Partial<Input<Name>>): boolean {
  const matchesSubject = (input: object): boolean =>
    Object.entries(subject).every(([key, value]) => Reflect.get(input, key) === value);
  return pendingActions.use().some((action) => action.name === name && matchesSubject(action.input));
}

/** Runs the action `name`, displays its result or error as a notice, and returns whether it succeeded. */
export async function runAction<Name extends keyof typeof ACTIONS>(name: Name, input: Input<Name>): Promise<boolean> {
  const action = { name, input };
  pendingActions.set([...pendingActions.value, action]);
  try {
    const lines = await postJson<string[]>(`/api/${name}`, input);
    noticeStore.set(lines.length ? { lines } : undefined);
    return true;
  } catch (error) {
    noticeStore.set({ lines: [(error as Error).message], failed: true });
    return false;
  } finally {
    pendingActions.set(pendingActions.value.filter((other) => other !== action));
  }
}
