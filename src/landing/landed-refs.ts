// Maintains a ref for each landed commit, so that resetting the default branch cannot lose work that is not upstream yet.
import type { Context } from "../actors/context";
import { resolveCommit, runGit, tryRunGit } from "../git/exec";
import { containsChanges, findUpstream } from "../git/refs";
import { findDefaultBranch, mayHaveRefs } from "../git/repository";
import { findRepository, getRepository, type Project } from "../projects/registry";
import { DAY_MS } from "../system/clock";
import { runProgram } from "../system/exec";
import { sanitizeId } from "../team/checkouts";

/** Followed by `/<UTC day>/<order or goal id>/<abbreviated commit>`. */
const LANDED_REFS = "refs/mithra/landed";
const RETENTION_WITHOUT_REMOTE_MS = 90 * DAY_MS;

interface LandedRef {
  ref: string;
  commit: string;
  id: string;
  day: string;
}

/** Returns the refs that pass the `for-each-ref` options in `filters`, the latest commit first. */
function listLandedRefs(root: string, ...filters: string[]): LandedRef[] {
  const options = ["--format=%(objectname) %(refname)", "--sort=-committerdate", ...filters];
  const { out } = runProgram("git", ["-C", root, "for-each-ref", ...options, LANDED_REFS], { timeout: 10_000 });
  return [...`${out}`.matchAll(/^(\w+) (\S+\/(\d{4}-\d\d-\d\d)\/([^/\s]+)\/\w+)$/gm)].map(
    ([, commit = "", ref = "", day = "", id = ""]) => ({ ref, commit, id, day }),
  );
}

/** Returns, for each non-merge commit in `revisions`, what a rebase preserves even after a conflict. */
async function listCommitFingerprints(root: string, revisions: string[]): Promise<string[]> {
  const options = ["--no-merges", "--no-show-signature", "--no-renames", "--name-only", "--format=%x01%at %ae %s"];
  const { out } = await tryRunGit(root, ["log", ...options, ...revisions, "--"]);
  return out
    .split("\x01")
    .slice(1)
    .map((entry) => entry.trim());
}

/** Returns those of `candidates` whose changes are not on `target`, whether squashed, rebased or cherry-picked. */
async function listMissingFrom(root: string, target: string, candidates: LandedRef[]): Promise<LandedRef[]> {
  const includedCommits = new Set<string>();
  for (const { commit } of candidates) {
    if (includedCommits.has(commit)) continue;
    const ancestors = listLandedRefs(root, `--merged=${commit}`).map((landed) => landed.commit);
    if (await containsChanges(root, target, commit)) {
      // One squash may contain several landings, of which the later ones changed the lines of the earlier ones.
      for (const ancestor of ancestors) includedCommits.add(ancestor);
      continue;
    }
    const earlierLandings = ancestors.filter((ancestor) => ancestor !== commit);
    const commitFingerprints = await listCommitFingerprints(root, [commit, "--not", target, ...earlierLandings]);
    const targetFingerprints = new Set(await listCommitFingerprints(root, [target, "--not", commit]));
    if (commitFingerprints.length && commitFingerprints.every((fingerprint) => targetFingerprints.has(fingerprint)))
      includedCommits.add(commit);
  }
  return candidates.filter(({ commit }) => !includedCommits.has(commit));
}

/** Returns the refs whose work is on the upstream of `branch` or, in a repository without a remote, has expired. */
async function listObsoleteRefs(root: string, branch: string, now: number): Promise<LandedRef[]> {
  if (!(await runGit(root, ["remote"])))
    return listLandedRefs(root).filter(({ day }) => now > Date.parse(day) + DAY_MS + RETENTION_WITHOUT_REMOTE_MS);
  const upstream = await findUpstream(root, branch);
  const upstreamTip = upstream && upstream.remote !== "." && (await resolveCommit(root, upstream.ref));
  if (!upstreamTip) return [];
  // Comparing contents is slow, and is not needed while the local branch has the commit.
  const rewritten = listLandedRefs(root, `--no-merged=${upstreamTip}`, `--no-merged=refs/heads/${branch}`);
  const missing = await listMissingFrom(root, upstreamTip, rewritten);
  return [...listLandedRefs(root, `--merged=${upstreamTip}`), ...rewritten.filter((ref) => !missing.includes(ref))];
}

/** Deletes the refs of landed work that no longer needs one. */
export async function pruneLandedRefs(ctx: Context, project: Project): Promise<void> {
  const repository = findRepository(project);
  const branch = repository && mayHaveRefs(repository, LANDED_REFS) && findDefaultBranch(repository);
  if (!repository || !branch) return;
  const obsolete = await listObsoleteRefs(repository.root, branch, ctx.now());
  const input = obsolete.map(({ ref, commit }) => `delete ${ref} ${commit}\n`).join("");
  if (input) await tryRunGit(repository.root, ["update-ref", "--stdin"], { input });
}

/** Keeps `commit` reachable. Call it after order or goal `id` has landed on the default branch, before its branch is deleted. */
export async function keepLandedCommit(ctx: Context, project: Project, id: string, commit: string): Promise<void> {
  const day = new Date(ctx.now()).toISOString().slice(0, 10);
  const ref = `${LANDED_REFS}/${day}/${sanitizeId(id)}/${commit.slice(0, 12)}`;
  await runGit(getRepository(project).root, ["update-ref", ref, commit]);
  await pruneLandedRefs(ctx, project);
}

/** Returns a line for each landed commit whose changes are neither on the default branch nor upstream. */
export async function describeLostWork(ctx: Context, project: Project): Promise<string[]> {
  const repository = findRepository(project);
  const branch = repository && mayHaveRefs(repository, LANDED_REFS) && findDefaultBranch(repository);
  if (!repository || !branch) return [];
  const { root } = repository;
  const target = `refs/heads/${branch}`;
  if (!listLandedRefs(root, `--no-merged=${target}`).length) return [];
  await pruneLandedRefs(ctx, project);
  const lost = await listMissingFrom(root, target, listLandedRefs(root, `--no-merged=${target}`));
  return lost.map(
    ({ id, commit, ref }) =>
      `${id} landed as ${commit.slice(0, 12)}, which has left ${branch} of ${project.name}. Restore it on ${branch}: git merge ${commit.slice(0, 12)} (or discard it: git update-ref -d ${ref})`,
  );
}
