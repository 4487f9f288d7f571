// Fetches the default branch, and detects that it has diverged from its upstream.
import { readFileSync } from "node:fs";
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { getGitEnvironment, listNonInteractiveSettings, tryRunGit } from "../git/exec";
import { findUpstream, isMithraBranch, LOCAL_FETCH_ARGS, type Upstream } from "../git/refs";
import { describeRemoteFailure } from "../git/remote-errors";
import { getRepository, type Project } from "../projects/registry";
import { getStatePath, type Home } from "../storage/home";
import { formatTimestamp } from "../system/clock";
import { getErrorMessage } from "../system/errors";
import { removePath } from "../system/files";
import { withLock } from "../system/lock";
import { encodeFileName, readRecord, writeRecord } from "../system/records";
import { superviseProcess } from "../system/supervise";
import { formatCount } from "../system/text";

const FETCH_TIMEOUT_SECONDS = 60;

const FetchFailureSchema = z.object({ upstream: z.string(), time: z.number(), cause: z.string() });

function getFetchStatePath(ctx: Home, project: Project, extension: "json" | "log"): string {
  return getStatePath(ctx, "fetches", `${encodeFileName(project.id)}.${extension}`);
}

/** Returns the cause of a failure. Git runs without a terminal, so it cannot prompt for a password. */
async function runFetch(
  root: string,
  upstream: Upstream,
  log: string,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const refspec = `+${upstream.remoteRef}:${upstream.ref}`;
  const settings = ["core.hooksPath=/dev/null", ...listNonInteractiveSettings()];
  const args = [...settings.flatMap((setting) => ["-c", setting]), ...LOCAL_FETCH_ARGS, "--", upstream.remote, refspec];
  const options = { cwd: root, env: getGitEnvironment(), log, minutes: FETCH_TIMEOUT_SECONDS / 60, signal };
  const { code, terminationReason } = await superviseProcess("git", args, options);
  const output = readFileSync(log, "utf8");
  removePath(log);
  if (terminationReason) return `no response within ${FETCH_TIMEOUT_SECONDS} s`;
  return code === 0 ? undefined : describeRemoteFailure(output);
}

/** Updates the remote-tracking ref of `branch`, and no other ref. A failure is recorded for `findFetchWarning`, not thrown. */
export async function fetchUpstream(
  ctx: Context,
  project: Project,
  branch: string,
  signal?: AbortSignal,
): Promise<void> {
  if (isMithraBranch(branch)) return;
  const { root } = getRepository(project);
  const upstream = await findUpstream(root, branch);
  const recordPath = getFetchStatePath(ctx, project, "json");
  if (!upstream || upstream.remote === ".") return removePath(recordPath);
  // Concurrent fetches of one ref fail on git's ref lock.
  const cause = await withLock(
    getStatePath(ctx, "locks", encodeFileName(`fetch.${project.id}`)),
    () => runFetch(root, upstream, getFetchStatePath(ctx, project, "log"), signal),
    2 * FETCH_TIMEOUT_SECONDS * 1000,
  ).catch(getErrorMessage);
  signal?.throwIfAborted();
  if (cause === undefined) removePath(recordPath);
  else writeRecord(recordPath, { upstream: upstream.name, time: ctx.now(), cause }, { durable: false });
}

/** Returns a warning if the project's latest fetch failed. */
export function findFetchWarning(ctx: Home, project: Project): string | undefined {
  const failure = readRecord(getFetchStatePath(ctx, project, "json"), FetchFailureSchema);
  return (
    failure &&
    `Fetching ${failure.upstream} failed at ${formatTimestamp(failure.time)} (${failure.cause}), so Mithra used it as last fetched.`
  );
}

/** Returns the reason why nothing may land on `branch`, if it and its upstream each have commits that the other lacks. */
export async function findDivergence(root: string, branch: string): Promise<string | undefined> {
  const upstream = !isMithraBranch(branch) && (await findUpstream(root, branch));
  if (!upstream) return undefined;
  const range = `refs/heads/${branch}...${upstream.ref}`;
  const { out } = await tryRunGit(root, ["rev-list", "--left-right", "--count", range, "--"]);
  const [aheadCount = 0, behindCount = 0] = out.split("\t").map(Number);
  if (!aheadCount || !behindCount) return undefined;
  return `${branch} has diverged from ${upstream.name} (${formatCount(aheadCount, "commit")} ahead, ${behindCount} behind). Merge or rebase it, as with git pull --rebase on ${branch}`;
}
