// Detects orders that landed on another machine and whose commit is missing from the local repository.

import { resolveCommit, tryRunGit } from "../git/exec";
import { containsChanges } from "../git/refs";
import { findDefaultBranch } from "../git/repository";
import { formatLanded, type Order, parseLanded } from "../orders/order";
import { listClosedOrders } from "../orders/queue";
import { findRepository, type Project } from "../projects/registry";
import type { Home } from "../storage/home";
import { hashTexts } from "../system/text";
import { readLastSyncConfig, readSyncConfig } from "./state";

const MAX_SEARCHED_COMMITS = 20_000;

/** Returns a hash of the author, author date and subject of each commit in `range`. A rebase preserves these. */
async function readCommitFingerprints(root: string, maxCount: number, range: string): Promise<string[]> {
  const format = ["--no-merges", "--no-show-signature", "--format=%at %ae %s"];
  const { out } = await tryRunGit(root, ["log", ...format, `-${maxCount}`, range, "--"]);
  return out.split("\n").flatMap((line) => (line ? hashTexts(line).slice(0, 8) : []));
}

/** Returns the value of an order's `landed` field. On a synced board it includes the commit's fingerprints. */
export async function buildLandedField(ctx: Home, project: Project, commit: string, target: string): Promise<string> {
  const machine = readSyncConfig(ctx)?.name;
  if (!machine) return formatLanded({ commit, branch: target });
  // A rebase drops a merge commit, so it is identified by the latest commit of each parent.
  const ranges = [`${commit}^1..${commit}`, `${commit}^2..${commit}`];
  const fingerprints = (
    await Promise.all(ranges.map((range) => readCommitFingerprints(project.root ?? ctx.home, 1, range)))
  ).flat();
  return formatLanded({ commit, branch: target, machine, fingerprints });
}

async function isCommitOnBranch(
  root: string,
  branch: string,
  commit: string,
  fingerprints: string[],
): Promise<boolean> {
  const resolvedCommit = await resolveCommit(root, commit);
  if (resolvedCommit && (await containsChanges(root, branch, resolvedCommit))) return true;
  const localFingerprints = fingerprints.length ? await readCommitFingerprints(root, MAX_SEARCHED_COMMITS, branch) : [];
  return fingerprints.length > 0 && fingerprints.every((fingerprint) => localFingerprints.includes(fingerprint));
}

/** Returns a description of the order's commit if another machine landed it and the local branch lacks it. */
export async function describeRemoteLanding(
  ctx: Home,
  project: Project,
  { landed }: Order,
): Promise<string | undefined> {
  const landing = parseLanded(landed);
  if (!landing?.machine || landing.machine === readLastSyncConfig(ctx)?.name) return undefined;
  const { commit, branch: target, machine, fingerprints = [] } = landing;
  const repository = findRepository(project);
  if (repository) {
    // A goal's branch is deleted when the goal lands.
    for (const branch of new Set([target, findDefaultBranch(repository) ?? target])) {
      if (await isCommitOnBranch(repository.root, `refs/heads/${branch}`, commit, fingerprints)) return undefined;
    }
  }
  return `landed on ${machine} as ${commit} and is not here yet: push ${target} there, and pull it here`;
}

/**
 * Returns a line for each of the latest 10 closed orders that match `isRelevant` and whose commit is missing locally.
 */
export async function describeRemoteLandings(
  ctx: Home,
  project: Project,
  isRelevant: (order: Order) => boolean,
): Promise<string[]> {
  const lines: string[] = [];
  for (const order of listClosedOrders(project)
    .filter((order) => order.landed && isRelevant(order))
    .slice(0, 10)) {
    const description = await describeRemoteLanding(ctx, project, order);
    if (description) lines.push(`${order.id} ${description}`);
  }
  return lines;
}
