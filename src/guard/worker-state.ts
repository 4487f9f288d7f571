// The guard's records about workers: denied calls, calls that wait for an answer, and the processes that show them.
// They are stored in the home directory, which workers cannot access.

import { appendFileSync, writeFileSync } from "node:fs";
import * as z from "zod/mini";
import { getAgentPath, listRunningAgents } from "../actors/agents";
import { getStatePath, type Home } from "../storage/home";
import { isProcessAlive, registerProcess } from "../storage/liveness";
import { listDirectory, removePath, statPath } from "../system/files";
import { ignoreInvalid, parseJson, readLog, readRecord, readRecords, writeRecord } from "../system/records";
import { collapseWhitespace } from "../system/text";

const LogEntrySchema = z.object({ denied: z.optional(z.string()), parked: z.optional(z.string()) });
const ProcessSchema = z.object({ pid: z.number(), started: z.string() });

const WaitingCallSchema = z.object({
  ...ProcessSchema.shape,
  /** The question's id, which `answer` takes. */
  question: z.string(),
  project: z.string(),
  order: z.string(),
  /** The time at which the order is parked if there is no answer, in epoch milliseconds. */
  until: z.number(),
});
export type WaitingCall = z.infer<typeof WaitingCallSchema>;

/** Appends `entry` to the worker's log. The existence of the file proves that the guard ran. */
export function recordWorkerCall(ctx: Home, key: string, entry?: z.infer<typeof LogEntrySchema>): void {
  const file = getAgentPath(ctx, key, "guard.jsonl");
  if (entry) appendFileSync(file, `${JSON.stringify(entry)}\n`);
  else if (!statPath(file)) writeFileSync(file, "", { flag: "a" });
}

/** Returns the content of the worker's log, and deletes it. */
export function consumeWorkerCallLog(ctx: Home, key: string): { ran: boolean; denied: string[]; parked?: string } {
  const file = getAgentPath(ctx, key, "guard.jsonl");
  const ran = statPath(file) !== undefined;
  const entries = readLog(file, LogEntrySchema);
  removePath(file);
  return {
    ran,
    denied: entries.flatMap(({ denied }) => denied ?? []),
    parked: entries.find(({ parked }) => parked)?.parked,
  };
}

/** Writes a record that is valid while this process is alive. Returns a function that deletes it. */
function writeProcessRecord(ctx: Home, kind: string, record: object): () => void {
  const ownProcess = registerProcess(ctx);
  const file = getStatePath(ctx, kind, `${ownProcess.pid}-${ownProcess.started}.json`);
  for (const name of listDirectory(getStatePath(ctx, kind)).filter((entry) => entry.endsWith(".json"))) {
    const otherProcess = readRecord(getStatePath(ctx, kind, name), ProcessSchema, ignoreInvalid);
    if (!otherProcess || !isProcessAlive(ctx, otherProcess)) removePath(getStatePath(ctx, kind, name));
  }
  writeRecord(file, { ...record, ...ownProcess }, { durable: false });
  return () => removePath(file);
}

export function registerWaitingCall(ctx: Home, call: Omit<WaitingCall, "pid" | "started">): () => void {
  return writeProcessRecord(ctx, "calls", call);
}

/** Returns the yellow calls for which a worker is currently waiting. */
export function listWaitingCalls(ctx: Home): WaitingCall[] {
  return readRecords(getStatePath(ctx, "calls"), WaitingCallSchema, ignoreInvalid).filter((record) =>
    isProcessAlive(ctx, record),
  );
}

/** Registers this process, such as the dashboard, as showing questions to the user, so that yellow calls wait. */
export function registerWatcher(ctx: Home): () => void {
  return writeProcessRecord(ctx, "watchers", {});
}

export function hasWatcher(ctx: Home): boolean {
  const isWatched =
    listDirectory(getStatePath(ctx, "watchers")).length &&
    readRecords(getStatePath(ctx, "watchers"), ProcessSchema, ignoreInvalid).some((record) =>
      isProcessAlive(ctx, record),
    );
  return isWatched || listRunningAgents(ctx).some(({ kind }) => kind === "session");
}

export function formatCallQuestion(call: string, reasons: string): string {
  return collapseWhitespace(`May the worker make this yellow call, which ${reasons}? ${JSON.stringify(call)}`);
}

/** Parses the result of `formatCallQuestion`. Returns undefined for any other question. */
export function parseCallQuestion(question: string): { words: string; text: string } | undefined {
  const [, words, quoted = ""] =
    question.match(/^(May the worker make this yellow call.*\?) ("(?:[^"\\]|\\.)*")$/) ?? [];
  const text = parseJson(quoted);
  return words && typeof text === "string" ? { words, text } : undefined;
}
