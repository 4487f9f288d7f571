// Builds the pane item that precedes a landing: the changed files and the results of the checks.
import type { Context } from "../../actors/context";
import { previewGoalLanding } from "../../goals/land-goal";
import type { BranchDiff } from "../../landing/land-branch";
import type { ActionRequest, PaneAction, PaneItem } from "../../mod/protocol";
import { formatTitle } from "../../orders/format";
import type { Project } from "../../projects/registry";
import { describeOtherChecks } from "../../runs/run";
import { compactTexts, formatList, truncateText } from "../../system/text";
import { getReviewView } from "../../views/project";
import { createRequest, createSendBackAction, sanitizeItem } from "./pane-items";

/** The hotkey differs from the one that opens the review, so that a repeated key press lands nothing. */
function createLandAction(label: string, request: ActionRequest): PaneAction {
  return { hotkey: "2", label, request, progressMessage: "Merging and testing…" };
}

function describeChangedFiles({ stat, historyOnlyPaths }: BranchDiff): string[] {
  return compactTexts(
    stat.split("\n").map((line) => line.trim()),
    !stat && "The branch changes no file.",
    historyOnlyPaths.length > 0 && `Also in its commits: ${formatList(historyOnlyPaths, 10)}`,
  );
}

function describeLandingEffect(id: string): string {
  return `Landing runs its setup and checks on this machine. The diff: mithra land ${id} --dry-run`;
}

export async function getOrderReviewItem(ctx: Context, project: Project, orderId: string): Promise<PaneItem> {
  const review = await getReviewView(ctx, project, orderId);
  const { order, run, tip, target } = review;
  const reference = { project: project.name, id: order.id, shown: review.version };
  const checkResults = compactTexts(run?.tests && `tests: ${run.tests}`, describeOtherChecks(run?.checks));
  return sanitizeItem({
    id: order.id,
    category: "In review",
    title: formatTitle(order, 200),
    details: compactTexts(
      order.reason && `In review: ${truncateText(order.reason, 400)}`,
      order.pr,
      run?.review && `Reviewer: ${truncateText(run.review, 400)}`,
      describeChangedFiles(review),
      `Checks: ${checkResults.join("; ") || "none has run on this commit"}`,
      describeLandingEffect(order.id),
    ),
    actions: [
      createLandAction(
        review.delivery === "pr" ? "Push to a pull request" : `Land on ${target}`,
        createRequest("land", { ...reference, tip }),
      ),
      createSendBackAction(reference),
    ],
  });
}

export async function getGoalReviewItem(ctx: Context, goalId: string): Promise<PaneItem> {
  const { status, diffs } = await previewGoalLanding(ctx, goalId);
  const { id, title, branches } = status;
  const expectedTips = Object.fromEntries(diffs.map(({ project, tip }) => [project, tip]));
  return sanitizeItem({
    id,
    category: "Goal to land",
    title,
    details: compactTexts(
      diffs.flatMap((diff) => [`${diff.project}, onto ${diff.target}:`, ...describeChangedFiles(diff)]),
      branches.map(({ project, tests }) => `Tests in ${project}: ${tests}`),
      describeLandingEffect(id),
    ),
    actions: [createLandAction("Land", createRequest("landGoal", { id, shown: expectedTips }))],
  });
}
