// The `land` command for an order or a goal. It prints the diff and lands exactly the commit that it printed.
import type { Command } from "commander";
import { continueBacklog } from "../briefing/backlog";
import { isGoalId } from "../goals/store";
import type { BranchDiff, ManualLandingResult } from "../landing/land-branch";
import { landOrder, previewLanding } from "../operations/land-order";
import { formatTitle } from "../orders/format";
import { describeOtherChecks, readRun } from "../runs/run";
import { collapseWhitespace, formatList, joinLines } from "../system/text";
import { defineCommand, findNamedProject, type Invocation, type Output, printText } from "./command";

const MAX_DIFF_LINES = 300;

interface LandOptions {
  dryRun?: boolean;
  force?: boolean;
}

function describeChecks({ tests, checks }: ManualLandingResult): string {
  return [`tests: ${tests}`, ...describeOtherChecks(checks)].join("; ");
}

/** Returns the sentence for a delivery that did not move the target, or undefined for a local landing. */
function describeDelivery(result: ManualLandingResult, id: string): string | undefined {
  if (result.pr) return `The pull request of ${id} is open (${describeChecks(result)}): ${result.pr}`;
  return result.delivery === "branch"
    ? `${id} waits in review on its branch (${describeChecks(result)}), as delivery is branch. The user merges it with: mithra land ${id}`
    : undefined;
}

/** A session wrote the change or read it with `--dry-run`, so a landing does not add the patch to its context again. */
function shouldPrintPatch({ ctx, options }: Invocation<LandOptions>): boolean {
  return options.dryRun === true || ctx.actor.kind !== "session";
}

function describeDiff({ branch, target, stat, patch, historyOnlyPaths }: BranchDiff, includePatch: boolean): string {
  const patchLines = includePatch ? patch.split("\n") : [];
  return joinLines(
    stat,
    historyOnlyPaths.length > 0 &&
      `Not in this diff, but in the commits that would land: ${collapseWhitespace(formatList(historyOnlyPaths, 10))}`,
    patchLines.slice(0, MAX_DIFF_LINES).join("\n"),
    patchLines.length > MAX_DIFF_LINES &&
      `… ${patchLines.length - MAX_DIFF_LINES} more lines: git diff ${target}...${branch}`,
  );
}

async function handleLandOrder(invocation: Invocation<LandOptions>, id: string): Promise<Output> {
  const { ctx, options } = invocation;
  const project = await invocation.project(id);
  const preview = await previewLanding(ctx, project, id);
  const { order, target } = preview;
  const run = readRun(ctx, preview.run ?? "");
  const diff = joinLines(
    `${order.id}: ${formatTitle(order)}`,
    order.reason && `Review reason: ${order.reason}`,
    run?.tip === preview.tip &&
      [
        run.summary && `Worker: ${collapseWhitespace(run.summary)}`,
        run.review && `Reviewer: ${collapseWhitespace(run.review)}`,
        run.tests && `Tests in the sandbox: ${run.tests}`,
        ...describeOtherChecks(run.checks),
      ].flatMap((line) => line || []),
    describeDiff(preview, shouldPrintPatch(invocation)),
  );
  const nextSteps = joinLines(
    `${preview.delivery === "pr" ? "Push it to its pull request" : "Land it"}: mithra land ${order.id}`,
    run && `Request changes: mithra reopen ${order.id} --note "…", then mithra approve ${order.id}`,
  );
  if (options.dryRun) return { json: preview, text: joinLines(diff, nextSteps) };
  const landed = await landOrder(ctx, project, order.id, { tip: preview.tip, force: options.force }, () => {
    if (!options.json) printText(joinLines(diff, `Merging with ${target} and testing…`));
  });
  const closedSummary = landed.closed.length ? ` Closed ${landed.closed.join(", ")}.` : "";
  return {
    json: landed,
    text: joinLines(
      describeDelivery(landed, order.id) ??
        `Landed ${landed.commit.slice(0, 10)} on ${target} (${describeChecks(landed)}).${closedSummary} Nothing was pushed.`,
      landed.notes,
      !options.json && (await continueBacklog(ctx, project, order, { hasNewCommits: true })),
    ),
  };
}

async function handleLandGoal(invocation: Invocation<LandOptions>, id: string): Promise<Output> {
  const { ctx, options } = invocation;
  const { describeGoal, describeNextSteps, describeSteps, formatGoalHeadline } = await import("../goals/format");
  const { landGoal, previewGoalLanding } = await import("../goals/land-goal");
  const project = findNamedProject(invocation);
  const preview = await previewGoalLanding(ctx, id, project);
  const { status, diffs } = preview;
  const diff = joinLines(
    describeGoal({ ...status, next: [] }),
    diffs.map(
      (projectDiff) =>
        `\n${projectDiff.project}: ${projectDiff.branch} onto ${projectDiff.target}\n${describeDiff(projectDiff, shouldPrintPatch(invocation))}`,
    ),
  );
  if (options.dryRun)
    return {
      json: preview,
      text: joinLines(diff, status.landable ? `Land it: mithra land ${status.id}` : describeNextSteps(status)),
    };
  if (!options.json) printText(diff);
  const result = await landGoal(ctx, id, {
    project,
    force: options.force,
    shown: Object.fromEntries(diffs.map((projectDiff) => [projectDiff.project, projectDiff.tip])),
  });
  const hasPullRequest = result.landed.some(({ pr }) => pr);
  return {
    json: result,
    text: joinLines(
      result.landed.map(
        (part) =>
          `${part.project}: ${describeDelivery(part, status.id) ?? `landed ${part.commit.slice(0, 10)} on ${part.target} (${describeChecks(part)}).`}`,
      ),
      result.landed.flatMap(({ project, fetchWarning }) => (fetchWarning ? `${project}: ${fetchWarning}` : [])),
      !hasPullRequest && `${formatGoalHeadline(result.status)} Nothing was pushed.`,
      describeSteps(result.status),
      !hasPullRequest && describeNextSteps(result.status),
    ),
  };
}

export function registerCommands(program: Command): void {
  defineCommand<LandOptions>(
    program,
    "land <id>",
    "Show the diff of an order or a goal, test it on the target, and land it",
    async (invocation) => {
      const [id = ""] = invocation.args;
      return (await isGoalId(invocation.ctx, id, invocation.options.project))
        ? handleLandGoal(invocation, id)
        : handleLandOrder(invocation, id);
    },
  )
    .option("--dry-run", "only show the diff")
    .option("--force", "land despite test failures that also occur without the change");
}
