// The state of a tool call's analysis: the scope of each command, and the accumulated findings.

import type { HostEnvironment } from "./environment";
import { createVerdict, type RuleName, type Verdict } from "./policy";

export interface Finding extends Verdict {
  /** The command or real path that is the key of a grant. It may contain secret values. */
  subject: string;
  /** For `discard`: the checkout that loses work. Undefined if the loss affects a remote or an unknown location. */
  checkout?: string;
  /** For `secret`: the value is passed to a program, and is neither printed nor copied. */
  isUseOnly?: boolean;
}

/** The placeholder character for a value that is known only at run time. The value's name follows it. */
export const UNKNOWN = "\uE000";

export const isKnown = (word: string): boolean => !word.includes(UNKNOWN);

/** The state shared by all commands of one tool call. */
interface AnalysisState {
  hostEnv: HostEnvironment;
  /** The full text of the tool call. */
  callText: string;
  findings: Map<string, Finding>;
  writes: Set<string>;
  reads: Set<string>;
  mithra: (string | undefined)[][];
  /** The branch that an earlier step checked out, by checkout. */
  branches: Map<string, string | undefined>;
  /** Files that an earlier step downloaded or wrote, with their text. */
  written: Map<string, string>;
  /** Contexts, stacks and workspaces that an earlier step selected, by program. */
  selected: Map<string, string>;
  /** Directories that do not exist yet and that an earlier step creates. */
  created: Map<string, "checkout" | "directory">;
  /** Whether a secret that was read for use reaches the output, a file or a request body. */
  isSecretExposed: boolean;
  /** The number of secrets that were read for use so far. */
  secretUseCount: number;
  functions: Map<string, (scope: Scope, input?: string) => string>;
  remainingSteps: number;
}

/** The mutable state of one shell process. A subshell receives a copy. */
interface Shell {
  cwd: string;
  previous?: string;
  variables: Record<string, string | undefined>;
  /** Exported variables, as NAME=value. */
  exported: string[];
  parameters?: string[];
}

export interface Scope {
  state: AnalysisState;
  shell: Shell;
  /** The outermost simple command. */
  subject?: string;
  /** Names that identify the command's target: a host, an app or a prefix assignment. */
  context: string[];
  /** Set if paths refer to another host or a container. */
  remoteTarget?: "host" | "container";
  /** The suppressed findings: `yellow` in the project's test command, `all` (except `guard`) in a green list entry. */
  suppressedZone?: "yellow" | "all";
  /** The offsets of the project's test command in the source being classified. */
  testSpan?: [from: number, to: number];
  /** The destination of stdout: a substitution or pipe (`captured`), or a filter that removes variable values (`redacted`). */
  stdout?: "captured" | "redacted";
  /** Set while secrets that are read are passed only to a program. */
  isSecretUse?: boolean;
  depth: number;
}

/** One program with its expanded arguments. */
export interface Call {
  program: string;
  args: string[];
  /** Standard input, if there is any. */
  input?: string;
  scope: Scope;
}

/** Lets a handler classify the nested commands that its program runs. Both methods return the predicted stdout. */
export interface Runner {
  classifyWords(scope: Scope, words: string[], input?: string): string;
  classifyScript(scope: Scope, source: string, input?: string): string;
}

/** Classifies a program call. Returns its predicted stdout, or undefined to continue with the next rules. */
export type Handler = (call: Call, runner: Runner) => string | undefined;

/** Returns a placeholder for unpredictable output. It includes `words`, which may contain a production name. */
export function createUnknownOutput(words: string[]): string {
  return `${UNKNOWN}(${words
    .slice(0, 20)
    .map((word) => word.slice(0, 200).replace(/[^\w.:-]/g, "_"))
    .join("_")})`;
}

/** Returns a placeholder for the content of `path`. The file is read only if a rule needs it. */
export const createFileReference = (path: string): string => `${UNKNOWN}<${path}`;

/** Returns the path in `text` if `createFileReference` created it, otherwise undefined. */
export const parseFileReference = (text: string): string | undefined =>
  text.startsWith(`${UNKNOWN}<`) ? text.slice(2) : undefined;

/** Thrown when a call exceeds the step budget or the nesting limit. */
export class AnalysisLimitError extends RangeError {}

/** Deducts `steps` from the budget that bounds analysis time. Throws `AnalysisLimitError` when it is exhausted. */
export function consumeSteps({ state }: Scope, steps: number): void {
  state.remainingSteps -= steps;
  if (state.remainingSteps < 0) throw new AnalysisLimitError();
}

export function createScope(hostEnv: HostEnvironment): Scope {
  return {
    state: {
      hostEnv,
      callText: "",
      findings: new Map(),
      writes: new Set(),
      reads: new Set(),
      mithra: [],
      branches: new Map(),
      written: new Map(),
      selected: new Map(),
      created: new Map(),
      isSecretExposed: false,
      secretUseCount: 0,
      functions: new Map(),
      remainingSteps: 100_000,
    },
    shell: { cwd: hostEnv.cwd, variables: Object.create(null), exported: [] },
    context: [],
    depth: 0,
  };
}

export function createSubshellScope(scope: Scope, changes?: Partial<Shell>): Scope {
  return { ...scope, shell: { ...scope.shell, variables: Object.create(scope.shell.variables), ...changes } };
}

export function recordFinding(scope: Scope, verdict: Verdict, details?: Partial<Finding>): void {
  if (verdict.rule !== "guard" && (scope.suppressedZone === "all" || scope.suppressedZone === verdict.zone)) return;
  const subject = details?.subject ?? scope.subject ?? scope.state.callText;
  consumeSteps(scope, subject.length / 500);
  const isUseOnly = verdict.rule === "secret" && scope.isSecretUse;
  if (isUseOnly) scope.state.secretUseCount++;
  const finding = {
    ...verdict,
    ...(isUseOnly && { isUseOnly }),
    ...details,
    why: verdict.why.replace(/\uE000\([\w.:-]*\)/g, "$(…)").replaceAll(UNKNOWN, "$"),
    subject: subject.replaceAll(UNKNOWN, "$"),
  };
  const key = `${finding.rule} ${finding.zone} ${finding.checkout} ${finding.isUseOnly} ${subject}`;
  if (!scope.state.findings.has(key)) scope.state.findings.set(key, finding);
}

export function flagRule(scope: Scope, rule: RuleName, reason: string, details?: Partial<Finding>): void {
  recordFinding(scope, createVerdict(rule, reason), details);
}
