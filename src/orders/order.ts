// The order model: its types, and the predicates that depend on one order only.
import type { Project } from "../projects/registry";
export const STATUSES = ["proposed", "approved", "review", "incomplete", "done", "dropped"] as const;
export const ARTS = ["autonomous", "dialogue", "decision"] as const;
export const ORIGINS = ["person", "session", "worker", "goal", "merge", "import", "mail", "inbox"] as const;

export type Status = (typeof STATUSES)[number];
export type Art = (typeof ARTS)[number];
export type Origin = (typeof ORIGINS)[number];

/** The `key: value` lines under an order's heading. */
export interface Fields {
  title: string;
  status: Status;
  art: Art;
  priority: number;
  origin: Origin;
  files: string[];
  after: string[];
  created?: string;
  closed?: string;
  due?: string;
  /** The earliest time at which the order runs or is claimed. See start-time.ts. */
  start?: string;
  /** The period after which a done order is followed by a copy. See recurrence.ts. */
  repeat?: string;
  epic?: string;
  goal?: string;
  source?: string;
  /** The ids of its goal's pieces in other projects. Each id is removed when that piece is done. */
  awaits?: string[];
  /** A goal piece's zone. */
  zone?: string;
  /** The reason for the status `review` or `incomplete`. */
  reason?: string;
  /** The landed commit and its branch. Read it with `parseLanded`. */
  landed?: string;
  /** The commit ranges that it has landed and that are not reverted: `<base>..<commit>`, separated by commas. */
  commits?: string;
  /** The URL of its pull request. */
  pr?: string;
  /** Warnings for the user who approves an order of untrusted origin. */
  flags?: string;
  /** The number of times that the same error report was received. */
  count?: number;
  /** What a session recommended when the order was last skipped. It is not part of a worker's prompt. */
  recommendation?: string;
}

export interface Question {
  question: string;
  recommend?: string;
  options: string[];
  answer?: string;
}

export interface Order extends Fields {
  id: string;
  /** All the Markdown below the fields, done-when items and questions included. */
  body: string;
  doneWhen: string[];
  questions: Question[];
  /** Unrecognized fields, by key. */
  extra?: Record<string, string>;
  /** The 1-based line number of its heading. */
  line: number;
  /** The reason that its text is ambiguous, such as a duplicate id. An ambiguous order doesn't run. */
  doubt?: string;
}

export interface Problem {
  /** Set for the problems that callers handle individually. */
  code?: "unclosed-block";
  line: number;
  message: string;
}

export function isClosed({ status }: Pick<Order, "status">): boolean {
  return status === "done" || status === "dropped";
}

export function isUntrusted({ origin }: Pick<Order, "origin">): boolean {
  return origin === "mail" || origin === "inbox";
}

/**
 * Returns whether a worker reported the order as `blocked`, which leaves it approved, as `dialogue`, with a `reason`.
 */
export function isBlockedByRun({ status, art, reason }: Pick<Order, "status" | "art" | "reason">): boolean {
  return status === "approved" && art === "dialogue" && reason !== undefined;
}

export function listOpenQuestions(order: Order): Question[] {
  return order.questions.filter(({ answer }) => answer === undefined);
}

/** The parts of the `landed` field: `<commit> on <branch>[ at <machine>[ (<fingerprint> …)]]`. */
export interface LandedCommit {
  commit: string;
  branch: string;
  /** The machine that landed the commit. Set only on a synced board. */
  machine?: string;
  /** Hashes that identify the commit after a rebase. */
  fingerprints?: string[];
}

/** Returns the parts of a `landed` field, or undefined if `value` is missing or has another format. */
export function parseLanded(value = ""): LandedCommit | undefined {
  const [, commit, branch, machine, fingerprints] =
    /^([\da-f]{7,64}) on (\S+)(?: at (\S+)(?: \((.+)\))?)?$/.exec(value) ?? [];
  return commit && branch ? { commit, branch, machine, fingerprints: fingerprints?.split(" ") } : undefined;
}

/** Returns the value of the `landed` field, with the commit abbreviated to 12 characters. */
export function formatLanded({ commit, branch, machine, fingerprints }: LandedCommit): string {
  const location = `${commit.slice(0, 12)} on ${branch}`;
  if (!machine) return location;
  return `${location} at ${machine}${fingerprints?.length ? ` (${fingerprints.join(" ")})` : ""}`;
}

/** Returns the lookup key of `id`. Ids are case-insensitive. */
export function normalizeId(id: string): string {
  return id.toLowerCase();
}

function compareText(a = "~", b = "~"): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Compares by priority, due date and creation time. Sorting is stable, so equal orders stay in file order. */
export function compareOrders(a: Pick<Order, "priority" | "due" | "created">, b: typeof a): number {
  return a.priority - b.priority || compareText(a.due, b.due) || compareText(a.created, b.created);
}

/** The flag of an imported item that its source marks with `(you)`. */
export const USER_ONLY_FLAG = "only the person can do it";

/**
 * The `reason` of a decision that a session has reclassified. Until the user approves it, only the user can close it.
 */
export const WAS_DECISION = "it was a decision, until a session changed that";

/** The flag of a repeating order whose approval became invalid after its run. `approve` clears it. */
export const REAPPROVAL_FLAG = "the next order of its series needs a new approval";

/** Returns the `source` of the order that follows the repeating order `id`. */
export function getSuccessorSource(id: string): string {
  return `repeat:${normalizeId(id)}`;
}

/** Returns whether `a` and `b` were both created as the successor of one order. */
export function haveSamePredecessor(a: Order, b: Order): boolean {
  return a.source === b.source && !!a.source?.startsWith(getSuccessorSource(""));
}

/** A done piece whose commit exists only on its goal's branch. */
export interface UnlandedPiece {
  id: string;
  epic?: string;
  goal: string;
  commit: string;
}

export interface Queue {
  project: Project;
  file: string;
  /** The open orders, sorted by `compareOrders`. */
  orders: Order[];
  problems: Problem[];
  /** Sorted by closing time. */
  unlanded: UnlandedPiece[];
  /** Returns the time against which `start` fields are compared. */
  now(): number;
  /** Returns the order `id` if it is open. */
  get(id: string): Order | undefined;
  /** Returns the status of the order `id`, open or closed. */
  statusOf(id: string): Status | undefined;
  /** Returns the open orders of the epic `id`. */
  childrenOf(id: string): Order[];
  /** Returns whether a closed order has `id` as its epic. */
  hadChildren(id: string): boolean;
}
