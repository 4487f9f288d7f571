// Pushes a branch for the user. The plan lists every commit to be pushed, and refuses those with secret files.

import { containsCommit, resolveCommit, runGit, runGitList, tryRunGit } from "../git/exec";
import { MINUTE_MS } from "../system/clock";
import { getErrorMessage } from "../system/errors";
import { formatList } from "../system/text";
import type { ZoneLists } from "../zones/lists";
import { hasLiteralCredential, hasSecretName, isPackageConfig } from "./secret-files";

const MAX_COMMIT_COUNT = 200;
const MAX_LOG_LENGTH = 3_000_000;
const DIFF_TREE_ARGS = ["diff-tree", "--stdin", "--root", "-r", "--no-ext-diff", "--no-textconv"];

export interface PushPlan {
  /** The remote to which the branch is pushed, under the same branch name. */
  remote: string;
  /** The commits that the remote lacks, newest first. */
  earlier: { subject: string; patch: string }[];
  /** The reason why Mithra refuses the push. */
  refused?: string;
}

async function readGitConfig(root: string, key: string): Promise<string> {
  return (await tryRunGit(root, ["config", "--get", key])).out.trim();
}

export async function findPushRemote(root: string, branch: string): Promise<string | undefined> {
  const remotes = (await runGit(root, ["remote"])).split("\n").filter(Boolean);
  for (const key of [`branch.${branch}.pushRemote`, "remote.pushDefault", `branch.${branch}.remote`]) {
    const name = await readGitConfig(root, key);
    if (remotes.includes(name)) return name;
  }
  return remotes.find((name) => name === "origin" || remotes.length === 1);
}

/** Checks each commit of `input` (one per line), since a secret that a later commit removed would still be pushed. */
async function listSecretFiles(root: string, input: string, lists: ZoneLists): Promise<string[]> {
  const diffArgs = [...DIFF_TREE_ARGS, "-c", "--no-commit-id", "--diff-filter=d"];
  const paths = [...new Set(await runGitList(root, [...diffArgs, "--name-only", "-z"], { input }))];
  const secrets = paths.filter((path) => hasSecretName(path, lists));
  for (const path of paths.filter((path) => isPackageConfig(path, lists))) {
    const patch = await runGit(root, [...diffArgs, "-p", "--text", "--", `:(literal)${path}`], { input });
    if (patch.match(/^ ?\+.*/gm)?.some(hasLiteralCredential)) secrets.push(path);
  }
  return secrets;
}

/** Returns what pushing `head` would publish, or undefined without a remote. Reads only remote-tracking refs. */
export async function planPush(
  root: string,
  branch: string,
  head: string | undefined,
  lists: ZoneLists,
): Promise<PushPlan | undefined> {
  const remote = await findPushRemote(root, branch);
  if (!remote) return undefined;
  const commits = head && (await runGit(root, ["rev-list", head, "--not", `--remotes=${remote}`, "--"]));
  if (!commits) return { remote, earlier: [] };
  const createRefusal = (refused: string): PushPlan => ({ remote, earlier: [], refused });
  const oversizeRefusal = createRefusal("Cannot push: the unpushed commits are too large to display. Push with git.");
  if (commits.split("\n").length > MAX_COMMIT_COUNT) return oversizeRefusal;
  const input = `${commits}\n`;
  const secrets = await listSecretFiles(root, input, lists);
  if (secrets.length) {
    return createRefusal(
      `A push would publish ${formatList(secrets, 5)}, which may contain secrets, in earlier commits. If that is intended, push with git.`,
    );
  }
  const log = await runGit(root, [...DIFF_TREE_ARGS, "--cc", "-M", "--always", "--abbrev", "--format=%x00%h %s"], {
    input,
  });
  if (log.length > MAX_LOG_LENGTH) return oversizeRefusal;
  const earlier = `\n${log}`.split("\n\0").slice(1);
  return {
    remote,
    earlier: earlier.map((text) => ({ subject: text.split("\n", 1).join(), patch: text.replace(/^[^\n]*\n*/, "") })),
  };
}

/** Fast-forwards `branch` on `remote` to `commit`. Returns the error message, or undefined on success. */
export async function pushCommit(
  root: string,
  remote: string,
  branch: string,
  commit: string,
): Promise<string | undefined> {
  const ref = `refs/heads/${branch}`;
  const trackingRef = `refs/remotes/${remote}/${branch}`;
  const trackingTip = await resolveCommit(root, trackingRef);
  // `commit` contains `trackingTip`, so the lease forces nothing. It prevents restoring commits removed from the remote.
  const leaseArgs =
    trackingTip && (await containsCommit(root, commit, trackingTip))
      ? [`--force-with-lease=${ref}:${trackingTip}`]
      : [];
  const args = ["push", "-q", "--no-follow-tags", "--recurse-submodules=check", ...leaseArgs];
  const { code, out, err } = await tryRunGit(root, [...args, "--", remote, `${commit}:${ref}`], {
    hooks: true,
    timeout: 10 * MINUTE_MS,
  }).catch((error) => ({ code: 1, out: "", err: getErrorMessage(error) }));
  if (code !== 0) {
    return err.includes("! [rejected]")
      ? `it was rejected, as ${remote}/${branch} has changed. Run git pull, then push again.`
      : `${out}${err}`.replace(/^hint:.*\n?/gm, "").trim();
  }
  if (!(await readGitConfig(root, `branch.${branch}.remote`)))
    await tryRunGit(root, ["branch", `--set-upstream-to=${trackingRef}`, "--", branch]);
  return undefined;
}
