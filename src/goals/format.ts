// Formats plans and goal statuses as text.
import { formatDollars } from "../runs/budget";
import { doGlobsOverlap } from "../system/globs";
import { collapseWhitespace, formatCount, formatList, joinLines, truncateText } from "../system/text";
import { PIECE_STATES, type PieceStatus } from "./piece-status";
import type { BranchStatus, GoalStatus } from "./status";
import type { ValidatedPiece, ValidatedPlan } from "./validate";

const MAX_STEP_LENGTH = 600;

const STATE_DESCRIPTIONS: Record<GoalStatus["state"], string> = {
  running: "is running",
  queued: "is queued",
  ready: "is ready to land",
  yours: "is waiting for the user",
  landed: "has landed",
  dropped: "was dropped",
};

function formatTableRow(...cells: string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|") || "–").join(" | ")} |`;
}

function formatPlanRow(piece: ValidatedPiece, index: number, pieces: ValidatedPiece[]): string {
  const { key, title, project, zone, files, after, delegated } = piece;
  const assignee = !delegated ? "🔴 yours" : zone === "yellow" ? "🟡 delegate and review" : "🟢 delegate";
  const overlapping = pieces
    .slice(0, index)
    .filter((other) => delegated && other.delegated && other.project.id === project.id)
    .filter((other) => !after.includes(other.key) && !other.after.includes(key))
    .filter((other) => files.some((glob) => other.files.some((otherGlob) => doGlobsOverlap(glob, otherGlob))));
  const dependencies = [...after, ...overlapping.map((other) => `${other.key} (same files)`)];
  return formatTableRow(
    `${key}: ${truncateText(title, 80)}`,
    project.name,
    assignee,
    formatList(files, 4),
    dependencies.join(", "),
  );
}

export function describeScope({ title, pieces, held: blockers, most: limits }: ValidatedPlan): string {
  const { usd, runs, runUsd, dailyUsd, dailyRuns } = limits;
  return joinLines(
    `${title}\n`,
    formatTableRow("piece", "project", "who", "files", "waits for"),
    "|---|---|---|---|---|",
    `${pieces.map(formatPlanRow).join("\n")}\n`,
    pieces.flatMap(({ key, raised }) => (raised ? `${key}: ${collapseWhitespace(raised)}.` : [])),
    runs
      ? `At most ${formatDollars(usd)}: ${formatCount(runs, "run")} at ${formatDollars(runUsd)}, if every attempt is used. A day allows ${formatDollars(dailyUsd)} and ${formatCount(dailyRuns, "run")}; the rest is queued.`
      : "No piece goes to a worker, so it costs nothing.",
    blockers.map((explanation) => `Cannot start on this machine yet: ${explanation}`),
  );
}

export function formatPieceCounts({ pieces }: GoalStatus): string {
  return PIECE_STATES.flatMap((state) => {
    const pieceCount = pieces.filter((piece) => piece.state === state).length;
    return pieceCount ? `${pieceCount} ${state}` : [];
  }).join(", ");
}

export function formatGoalHeadline(status: GoalStatus): string {
  const partialSuffix =
    status.state === "landed" && status.pieces.some(({ state }) => state !== "done") ? " in part" : "";
  return `${status.id} ${JSON.stringify(truncateText(status.title, 80))} ${STATE_DESCRIPTIONS[status.state]}${partialSuffix}: ${formatPieceCounts(status)}.`;
}

function describePiece({ state, key, order, reason, flags }: PieceStatus): string {
  const explanation = reason ?? (flags && `review it: ${formatList(flags.map(collapseWhitespace), 3)}`);
  return `${state.padEnd(7)} ${key === order ? key : `${key} (${order})`}${explanation ? `: ${truncateText(explanation, 300)}` : ""}`;
}

function describeBranch({ project, branch, pieces, tests, withheld }: BranchStatus): string {
  const testSummary = {
    passed: "tests pass",
    failed: "tests fail",
    none: "no test command",
    untested: "its tip is untested",
  }[tests];
  return `${project}: ${branch} contains ${pieces.join(", ")}; ${withheld ? `not ready to land: ${withheld}` : testSummary}.`;
}

/** Returns one line per piece with a manual step. Truncation removes the start, because the step ends the worker's summary. */
export function describeSteps({ pieces }: GoalStatus): string[] {
  return pieces.flatMap(({ key, step }) => {
    const summary = collapseWhitespace(step ?? "");
    const summaryTail = summary.length > MAX_STEP_LENGTH ? `…${summary.slice(-MAX_STEP_LENGTH)}` : summary;
    return summary
      ? `${key} is written, not applied. Its worker says (check before you run it): ${JSON.stringify(summaryTail)}`
      : [];
  });
}

export function describeNextSteps({ next }: GoalStatus): string[] {
  return next.length > 1 ? ["Next:", ...next.map((step) => `- ${step}`)] : next.map((step) => `Next: ${step}`);
}

export function describeGoal(status: GoalStatus): string {
  const { pieces, branches, cost, learned } = status;
  const reserved = cost.reserved ? `, and up to ${formatDollars(cost.reserved)} for what is running` : "";
  return joinLines(
    formatGoalHeadline(status),
    PIECE_STATES.flatMap((state) => pieces.filter((piece) => piece.state === state).map(describePiece)),
    branches.map(describeBranch),
    cost.runs && `Cost: ${formatDollars(cost.usd)} in ${formatCount(cost.runs, "run")}${reserved}.`,
    learned
      .slice(0, 8)
      .map(({ key, fact }) => `Learned (by a worker) ${key}: ${truncateText(collapseWhitespace(fact), 160)}`),
    learned.length > 8 && `… ${learned.length - 8} more: mithra recall`,
    describeSteps(status),
    describeNextSteps(status),
  );
}
