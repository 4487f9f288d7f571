// Reads and writes handoffs, and summarizes a session's git activity for them.

import { join } from "node:path";
import type { Context } from "../actors/context";
import { tryRunGit } from "../git/exec";
import { listUncommittedPaths } from "../git/refs";
import { findCheckout, findCurrentBranch } from "../git/repository";
import type { Project } from "../projects/registry";
import { withBoardLock } from "../storage/home";
import { formatTimestamp } from "../system/clock";
import { listDirectory, readText, removePath, statPath, writeAtomic } from "../system/files";
import { collapseWhitespace, createRandomId, formatList, joinLines, truncateText } from "../system/text";
import type { Claim } from "./claims";
import type { CheckoutActivity } from "./write-log";

/** Older handoffs remain in the board's history. */
const MAX_HANDOFFS = 30;
const AUTOMATIC_MARKER = "ended without a handoff";

export interface HandoffText {
  done?: string;
  unfinished?: string;
  next?: string;
}

export interface Handoff {
  file: string;
  text: string;
  /** True if generated from git instead of written by the session. */
  automatic: boolean;
}

export interface ActivitySummary {
  commits: string[];
  touched: string[];
  uncommitted: string[];
  location: string;
}

/** Returns the commits and changed files in `checkout` after `base` and `since`, or undefined if it no longer exists. */
export async function summarizeActivity({
  checkout,
  base,
  since,
}: Omit<CheckoutActivity, "project">): Promise<ActivitySummary | undefined> {
  const gitCheckout = statPath(checkout) && findCheckout(checkout);
  if (!gitCheckout) return undefined;
  // `--since` excludes older commits that a pull or a branch switch added.
  const range = [`--since=@${Math.floor(since / 1000) - 1}`, "--first-parent", base ? `${base}..HEAD` : "HEAD", "--"];
  const [log, uncommittedPaths] = await Promise.all([
    tryRunGit(checkout, ["log", "--max-count=50", "--format=%x01%s", "--name-only", ...range]),
    listUncommittedPaths(checkout),
  ]);
  const commits = log.out
    .split("\x01")
    .slice(1)
    .map((entry) => entry.split("\n").filter(Boolean));
  return {
    commits: commits.map(([subject = ""]) => truncateText(subject, 80)).reverse(),
    touched: [...new Set([...uncommittedPaths, ...commits.flatMap((entry) => entry.slice(1))])],
    uncommitted: uncommittedPaths,
    location: `${checkout} on ${findCurrentBranch(gitCheckout) ?? "no branch"}`,
  };
}

function generateHandoffText(summaries: ActivitySummary[]): HandoffText {
  const commits = summaries.flatMap((summary) => summary.commits);
  const uncommittedPaths = summaries.flatMap((summary) => summary.uncommitted);
  return {
    done: commits.length
      ? `committed ${formatList(
          commits.map((subject) => `"${subject}"`),
          5,
        )}`
      : "",
    unfinished: uncommittedPaths.length ? `not committed: ${formatList(uncommittedPaths, 8)}` : "",
  };
}

function listHandoffFiles(project: Project): string[] {
  const directory = join(project.folder, "handoffs");
  return listDirectory(directory)
    .filter((name) => /^\d{4}-\d\d-\d\dT\d+Z-\w+\.md$/.test(name))
    .sort()
    .map((name) => join(directory, name));
}

/** Writes a handoff. Without `handoffText`, the text is generated from `summaries`. */
export function writeHandoff(
  ctx: Context,
  project: Project,
  summaries: ActivitySummary[],
  claims: Claim[],
  handoffText?: HandoffText,
): Promise<Handoff> {
  const { done, unfinished, next } = handoffText ?? generateHandoffText(summaries);
  const formatItem = (label: string, value?: string): string | undefined =>
    value ? `- ${label}: ${collapseWhitespace(value)}` : undefined;
  const text = joinLines(
    `# Handoff of ${formatTimestamp(ctx.now())}${handoffText ? "" : ` (the session ${AUTOMATIC_MARKER})`}`,
    formatItem("Next", next),
    formatItem("Unfinished", unfinished),
    claims.flatMap(
      ({ order, checkout, branch }) =>
        formatItem(
          "Order",
          `${order}${branch ? ` on ${branch}` : ""} in ${checkout}; continue with: mithra claim ${order}`,
        ) ?? [],
    ),
    formatItem("Done", done),
    summaries.flatMap(
      ({ touched, location }) =>
        formatItem("Touched", touched.length ? `${formatList(touched, 15)} (${location})` : "") ?? [],
    ),
  );
  const file = join(
    project.folder,
    "handoffs",
    `${new Date(ctx.now()).toISOString().replace(/[:.]/g, "")}-${createRandomId(4)}.md`,
  );
  return withBoardLock(ctx, () => {
    for (const oldFile of listHandoffFiles(project).slice(0, 1 - MAX_HANDOFFS)) removePath(oldFile);
    writeAtomic(file, `${text}\n`);
    return { file, text, automatic: !handoffText };
  });
}

/** Returns at most `maxCount` handoffs, newest first. */
export function readHandoffs(project: Project, maxCount = MAX_HANDOFFS): Handoff[] {
  return listHandoffFiles(project)
    .reverse()
    .slice(0, maxCount)
    .map((file) => {
      const text = readText(file)?.trim() ?? "";
      return { file, text, automatic: !!text.split("\n", 1)[0]?.includes(AUTOMATIC_MARKER) };
    });
}

/** Returns the text of the latest handoff that names `orderId`. An automatic one is followed by the latest written one. */
export function readOrderHandoff(project: Project, orderId: string): string | undefined {
  const handoffs = readHandoffs(project).filter(({ text }) => text.includes(`\n- Order: ${orderId} `));
  const selected = new Set([handoffs[0], handoffs.find(({ automatic }) => !automatic)]);
  return joinLines([...selected].flatMap((handoff) => handoff?.text ?? [])) || undefined;
}
