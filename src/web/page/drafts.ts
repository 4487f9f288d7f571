// Stores unsent form input in the tab's session storage, so that it survives closing the form and reloading.
import { useRef } from "preact/hooks";
import { createStore } from "./store";

interface Draft {
  /** The edited fields: each one's text, and the stored value that it had when its edit began. */
  fields: Record<string, { value: string; baseValue: string }>;
  /** The version of the order when typing began. */
  version?: string;
}

const STORAGE_KEY = "drafts";

/** The drafts by title. A title names the form and its subject, such as "Edit of shop-k3f9 in shop". */
export const drafts = createStore<Record<string, Draft>>(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}"));

/** Stores `draft` under `title`, or deletes that draft if `draft` has no fields. */
export function writeDraft(title: string, draft: Draft = { fields: {} }): void {
  const { [title]: _, ...others } = drafts.value;
  drafts.set(Object.keys(draft.fields).length ? { ...others, [title]: draft } : others);
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(drafts.value));
}

interface DraftForm<Name extends string> {
  values: Record<Name, string>;
  editedNames: Name[];
  /** The edited fields whose stored value has changed since their edit began. */
  conflictingNames: Name[];
  bind(name: Name): { value: string; onInput(event: Event): void };
  /** Calls `send` with the version at which typing began. Deletes the draft if it returns true, and nothing was typed meanwhile. */
  submit(send: (version: string) => Promise<boolean>): Promise<void>;
}

/** Returns the form state of the draft `title`, on top of `storedValues`. `version` is the order's current version, if there is one. */
export function useDraft<Name extends string>(
  title: string,
  storedValues: Record<Name, string>,
  version = "",
): DraftForm<Name> {
  const { fields = {} } = drafts.use()[title] ?? {};
  const latestVersion = useRef(version);
  latestVersion.current = version;
  const editedNames = Object.keys(fields) as Name[];
  const values = { ...storedValues, ...Object.fromEntries(editedNames.map((name) => [name, fields[name]?.value])) };
  const setValue = (name: Name, value: string): void => {
    const draft = drafts.value[title] ?? { fields: {}, version };
    const { [name]: old, ...others } = draft.fields;
    const field = { value, baseValue: old?.baseValue ?? storedValues[name] };
    writeDraft(title, { ...draft, fields: value === storedValues[name] ? others : { ...others, [name]: field } });
  };
  return {
    values,
    editedNames,
    conflictingNames: editedNames.filter((name) => fields[name]?.baseValue !== storedValues[name]),
    bind: (name) => ({
      value: values[name],
      onInput: ({ currentTarget }) => setValue(name, (currentTarget as HTMLInputElement).value),
    }),
    async submit(send) {
      const sent = drafts.value[title];
      const succeeded = await send(sent?.version ?? version);
      const current = drafts.value[title];
      // After a refusal the page shows the current order, so the next attempt refers to that version.
      writeDraft(
        title,
        succeeded && current === sent ? undefined : current && { ...current, version: latestVersion.current },
      );
    },
  };
}
