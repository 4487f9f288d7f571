// Builds the prompts of the worker and the reviewer. Text that a worker could have written is fenced as untrusted.

import type { Commands } from "../config/infer-commands";
import { type DiffClassification, MAX_PATCH_LENGTH } from "../landing/classify-diff";
import type { CheckReport, CheckResult } from "../landing/run-checks";
import { type Fact, formatIndexLine } from "../memory/facts";
import { fenceUntrustedText } from "../orders/format";
import type { Order } from "../orders/order";
import type { Run } from "../runs/run";
import { collapseWhitespace, compactTexts, formatCount, formatList, joinLines, truncateText } from "../system/text";

const MAX_FACTS = 40;

function joinParagraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** Formats an order for a prompt. `body` contains the done-when items and the answered questions. */
function formatOrder({ id, title, body }: Order): string {
  return joinParagraphs(`# Order ${id}: ${title}`, body);
}

interface WorkerPromptInputs {
  commands: Commands;
  base: string;
  hasWork: boolean;
  /** The paths in which the earlier work conflicts with the target. */
  conflicts: string[];
  minutes: number;
  failure?: string;
  hasHooks: boolean;
  /** The commit of earlier work that was rejected, or "". */
  rejectedCommit: string;
  /** The handoff of the last session that claimed the order. */
  handoff?: string;
  memory: Fact[];
}

export function buildWorkerPrompt(
  order: Order,
  run: Run,
  {
    commands,
    base,
    hasWork,
    conflicts,
    minutes,
    failure,
    hasHooks,
    rejectedCommit,
    handoff,
    memory,
  }: WorkerPromptInputs,
): string {
  const otherChecks = compactTexts(commands.build, commands.typecheck, commands.lint);
  return joinParagraphs(
    formatOrder(order),
    "# Your run",
    joinLines(
      `You are on the branch ${run.branch}, which is to land on ${run.target} (commit ${base.slice(0, 12)}). This is attempt ${run.attempt}.`,
      hasWork && `The branch contains earlier work on this order: git diff ${base.slice(0, 12)}...HEAD`,
      conflicts.length &&
        `That work conflicts with ${run.target} in ${collapseWhitespace(formatList(conflicts, 10))}. First run git merge ${base.slice(0, 12)}, resolve it so that both changes are preserved, and commit.`,
      order.files.length && `Change only these files: ${order.files.join(", ")}`,
      commands.setup && `Dependencies are installed (${commands.setup}).`,
      `You have ${formatCount(Math.ceil(minutes), "minute")}. Commit whenever a step works.`,
      commands.test ? `The tests: ${commands.test}` : "The project has no test command.",
      otherChecks.length > 0 && `These must pass too, unless they fail without your change: ${otherChecks.join("; ")}`,
      commands.build && commands.test && "Build before you run the tests, which may use the build's output.",
      hasHooks &&
        "Commit hooks are active, and run again on each of your commits afterwards. Fix what they reject. If one cannot run in the sandbox, leave your work uncommitted and say so.",
      rejectedCommit &&
        `Earlier work was rejected and is not on the branch. Reuse what is valid, without merging it: git diff HEAD...${rejectedCommit.slice(0, 12)}`,
      order.zone === "yellow" &&
        "Write the migration or flag change, but don't apply it. End your summary with the step that applies it.",
    ),
    handoff &&
      `# The handoff of an earlier session\n\n${fenceUntrustedText(truncateText(handoff, 8000), "that session")}`,
    failure && `# Why the last attempt failed\n\n${fenceUntrustedText(failure, "that attempt")}`,
    memory.length > 0 && "# What the project remembers",
    joinLines(
      memory.slice(0, MAX_FACTS).map((fact) => formatIndexLine(fact, 300)),
      memory.length > MAX_FACTS && `${memory.length - MAX_FACTS} more: mithra recall <words>`,
    ),
  );
}

function describeCheck({ name, command, passed, output }: CheckResult): string {
  const status = passed ? "passed" : "failed, but that failure is not attributed to this change";
  return `${command} ${status}.\n${fenceUntrustedText(output.slice(-1500), name === "test" ? "the tests" : `the ${name} step`)}`;
}

export function buildReviewerPrompt(
  order: Order,
  run: Run,
  { patch, historyOnly }: DiffClassification,
  { results }: CheckReport,
  failure?: string,
): string {
  return joinParagraphs(
    formatOrder(order),
    `# The worker's summary\n\n${fenceUntrustedText(run.summary ?? "", "the worker")}`,
    failure &&
      `# Why the last attempt failed\n\nCheck that this is fixed.\n${fenceUntrustedText(truncateText(failure, 2000), "that attempt")}`,
    "# The checks",
    ...results.map(describeCheck),
    !results.some(({ name }) => name === "test") && "The project has no test command.",
    historyOnly &&
      `# Lines that exist only in the history\n\nOne commit added these and a later one removed them. They land too, so check them for secrets.\n${fenceUntrustedText(truncateText(historyOnly, MAX_PATCH_LENGTH), "the worker")}`,
    `# The diff\n\n${fenceUntrustedText(truncateText(patch, MAX_PATCH_LENGTH), "the worker")}`,
  );
}
