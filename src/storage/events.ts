// Events that describe changes. Operations record them, and the entry point passes them to `flushEvents` once.

/** `project` is a project's id. */
type EventData =
  | { type: "order-added"; project: string; order: string; status: string }
  | { type: "order-changed"; project: string; order: string; status: string; previousStatus: string }
  | { type: "run-state-changed"; project: string; order: string; run: string; state: string }
  | { type: "claim-released" | "message-posted"; project: string }
  | { type: "turn-ended"; boardChanged: boolean }
  | { type: "session-started" | "session-ended" | "dashboard-action" };

/** `time` is in milliseconds since the epoch. */
export type BoardEvent = EventData & { time: number };

/** Appends `event` to `ctx.events`. Call it after the change has been written. */
export function recordEvent(ctx: { events?: BoardEvent[] }, event: EventData): void {
  ctx.events?.push({ ...event, time: Date.now() });
}
