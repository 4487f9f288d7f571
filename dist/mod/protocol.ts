// The JSON that `mithra mod …` and the mod exchange. Claude Code type-checks this file, so it imports nothing.

/** An operation that runs as the user. The mod stores it in a one-time grant when the user presses its key. */
export interface ActionRequest {
  name: string;
  input: Record<string, unknown>;
}

export type PaneAction = { hotkey: string; label: string } & (
  | {
      request: ActionRequest;
      /** If set, the user first types a text, which becomes this field of the request's input. */
      textField?: string;
      /** Shown while the request runs. */
      progressMessage?: string;
    }
  /** The arguments of `mithra mod` that return the `PaneItem` to show next. */
  | { reviewArgs: string[] }
);

export interface PaneItem {
  id: string;
  category: string;
  title: string;
  details: string[];
  actions: PaneAction[];
}

export interface PaneList {
  items: PaneItem[];
  notices: string[];
  grantDirectory: string;
}

export interface SessionStatus {
  /** Empty if nothing waits. */
  headline: string;
  /** Each is shown as a toast when its `id` first appears. */
  alerts: { id: string; text: string }[];
  /** The status is current until the modification time of one of these changes. */
  watchedPaths: string[];
}

export interface PromptQuery {
  callId: string;
  tool: string;
  input: unknown;
  /** The reason that Claude Code's own dialog would show. */
  visibleReason?: string;
}

export interface GuardPrompt {
  question: string;
  /** The choices that allow the call. */
  approvals: { label: string; request: ActionRequest }[];
  rejection: { label: string; request: ActionRequest };
  grantDirectory: string;
}
