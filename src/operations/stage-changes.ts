// Stages a checkout's uncommitted changes in a temporary index, excluding files in the red zone.

import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Context } from "../actors/context";
import { getProjectSettings } from "../config/settings";
import { getPatch } from "../git/diff";
import { type GitOptions, resolveCommit, runGit, runGitList } from "../git/exec";
import { type Checkout, findCheckout, findCurrentBranch, findOperationInProgress } from "../git/repository";
import { type PushPlan, planPush } from "../landing/push";
import { hasLiteralCredential, hasSecretName, isPackageConfig } from "../landing/secret-files";
import { getRepository, type Project } from "../projects/registry";
import { MithraError } from "../system/errors";
import { removePath, statPath } from "../system/files";
import { describeAgent } from "../team/claims";
import { findLeaseHolder } from "../team/leases";
import { findListedZone, matchesPathEntry, type ZoneLists } from "../zones/lists";
import { classifyChangedPath } from "../zones/paths";

const MAX_FILES = 2000;
const MAX_PATCH_LENGTH = 3_000_000;

type Env = GitOptions["env"];
type ExcludedPath = { path: string; why: string };

export interface PendingChanges {
  branch: string;
  files: string[];
  leftOut: ExcludedPath[];
  patch: string;
  /** Undefined if there is no remote to push to. */
  push?: PushPlan;
  /** A fingerprint of the other fields, which `commitAndPush` verifies. */
  shown: string;
}

export interface StagedChanges extends PendingChanges {
  checkout: Checkout;
  head?: string;
  tree: string;
  /** Points git at an index that contains `tree`. The user's index is not modified. */
  env: Record<string, string>;
}

function getIdleCheckout(ctx: Context, project: Project): Checkout {
  const checkout = findCheckout(getRepository(project).root);
  if (!checkout) throw new MithraError(`${project.name} has no working tree, so there is nothing to commit.`);
  const holder = findLeaseHolder(ctx, checkout.root);
  if (holder) {
    throw new MithraError(
      `${project.name} is being edited by ${describeAgent(ctx, holder.key)}. Let it commit, or take the checkout: mithra release --force`,
    );
  }
  const activeOperation = findOperationInProgress(checkout);
  if (activeOperation)
    throw new MithraError(`${project.name} is in the middle of a ${activeOperation}. Finish or abort it first.`);
  if (statPath(join(checkout.gitDir, "index.lock")))
    throw new MithraError(
      `Another git command is running in ${project.name} (index.lock). Try again when it has ended.`,
    );
  return checkout;
}

function findExclusionReason(root: string, path: string, lists: ZoneLists): string | undefined {
  if (path.endsWith("/")) return "it is a repository of its own";
  const classification = classifyChangedPath(path, lists);
  if (classification?.zone === "red")
    return classification.why.replace(`changes ${path}, which`, "it").replace(/^matches/, "it matches");
  // Agents may edit these, but a push would publish their content.
  if (hasSecretName(path, lists)) return "an env file may hold secrets";
  const file = join(root, path);
  const hasCredential =
    isPackageConfig(path, lists) && statPath(file)?.isFile() && hasLiteralCredential(readFileSync(file, "utf8"));
  return hasCredential ? "it contains a token or password" : undefined;
}

/** Removing a secret file publishes nothing, so it is committed unless the project's red list names the file. */
function isRemovableSecret(root: string, path: string, lists: ZoneLists): boolean {
  const listedZone = findListedZone(lists, (entry) => matchesPathEntry(entry, path));
  const isSecret =
    hasSecretName(path, lists) ||
    (isPackageConfig(path, lists) && findExclusionReason(root, path, lists) !== undefined);
  return isSecret && (typeof listedZone !== "object" || listedZone.zone !== "red");
}

function runGitOnPaths(root: string, args: string[], paths: string[], env?: Env): Promise<string> {
  const options = { input: paths.join("\0"), env: { ...env, GIT_LITERAL_PATHSPECS: "1" } };
  return runGit(root, [...args, "--pathspec-from-file=-", "--pathspec-file-nul"], options);
}

export async function resetToHead(root: string, paths: string[], env?: Env): Promise<void> {
  if (paths.length) await runGitOnPaths(root, ["reset", "-q"], paths, env);
}

/** Returns the other path of each rename that involves `redPaths`: staging it alone would delete a file or publish a red one. */
async function listExcludedRenames(
  root: string,
  redPaths: string[],
  untracked: string[],
  env: Env,
): Promise<ExcludedPath[]> {
  // Uses `--intent-to-add`, so that no secret is copied into the repository.
  const newRedPaths = untracked.filter((path) => redPaths.includes(path) && !path.endsWith("/"));
  if (newRedPaths.length) await runGitOnPaths(root, ["add", "--intent-to-add"], newRedPaths, env);
  const renames = await runGit(root, ["diff-index", "-M", "-z", "--name-status", "--diff-filter=R", "HEAD", "--"], {
    env,
  });
  return [...renames.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)].flatMap(([, from = "", to = ""]) => {
    if (redPaths.includes(from) === redPaths.includes(to)) return [];
    return redPaths.includes(to) ? { path: from, why: `it was moved to ${to}` } : { path: to, why: `it was ${from}` };
  });
}

/** Updates the index from the working tree. Returns the excluded paths, which retain their content from HEAD. */
async function stageFiles(root: string, hasHead: boolean, lists: ZoneLists, env: Env): Promise<ExcludedPath[]> {
  const status = await runGitList(root, ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"], {
    env,
  });
  if (status.length > MAX_FILES)
    throw new MithraError(`${status.length} files have changed, and ${MAX_FILES} can be shown. Commit them with git.`);
  const conflict = status.find((entry) => /^(U.|.U|AA|DD)/.test(entry));
  if (conflict) throw new MithraError(`${conflict.slice(3)} has an unresolved conflict. Resolve it first.`);
  const listPaths = (state: RegExp): string[] =>
    status.filter((entry) => state.test(entry)).map((entry) => entry.slice(3));
  const removedSecrets = listPaths(/^(D.|.D)/).filter((path) => isRemovableSecret(root, path, lists));
  const excluded = [...new Set(listPaths(/^/)).difference(new Set(removedSecrets))].flatMap((path) => {
    const reason = findExclusionReason(root, path, lists);
    return reason ? { path, why: reason } : [];
  });
  const redPaths = excluded.map(({ path }) => path);
  // After `git rm --cached` a file is also listed as untracked, but must not be added again.
  const skipped = new Set([...redPaths, ...listPaths(/^D /)]);
  const input = listPaths(/^.[^ ]/)
    .flatMap((path) => (skipped.has(path) ? [] : `${path}\0`))
    .join("");
  if (input) await runGit(root, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { env, input });
  const sensitive = [...redPaths, ...removedSecrets];
  const untracked = listPaths(/^\?/).filter((path) => !removedSecrets.includes(path));
  const moved =
    hasHead && sensitive.length
      ? (await listExcludedRenames(root, sensitive, untracked, env)).filter(
          ({ path }) => !removedSecrets.includes(path),
        )
      : [];
  await resetToHead(root, [...redPaths, ...moved.map(({ path }) => path)], env);
  return [...excluded, ...moved];
}

async function stageChanges(ctx: Context, project: Project, index: string): Promise<StagedChanges> {
  const checkout = getIdleCheckout(ctx, project);
  const { root, gitDir } = checkout;
  const branch = findCurrentBranch(checkout);
  if (!branch) throw new MithraError(`${project.name} is on no branch. Switch to one first.`);
  const env = { GIT_INDEX_FILE: index };
  if (statPath(join(gitDir, "index"))) cpSync(join(gitDir, "index"), index, { preserveTimestamps: true });
  const head = await resolveCommit(root, "HEAD");
  const lists = getProjectSettings(ctx, project);
  const excluded = await stageFiles(root, head !== undefined, lists, env);
  const tree = await runGit(root, ["write-tree"], { env });
  const base = head ?? (await runGit(root, ["hash-object", "-t", "tree", "/dev/null"]));
  const [patch, files, push] = await Promise.all([
    getPatch(root, base, tree),
    runGitList(root, ["diff-tree", "-r", "-z", "--name-only", base, tree]),
    planPush(root, branch, head, lists),
  ]);
  if (patch.length > MAX_PATCH_LENGTH)
    throw new MithraError("These changes are too large to be shown. Commit them with git.");
  const fingerprint = createHash("sha256")
    .update(JSON.stringify([head, tree, branch, push]))
    .digest("hex");
  return { checkout, head, tree, env, branch, files, leftOut: excluded, patch, push, shown: fingerprint };
}

export async function withStagedChanges<T>(
  ctx: Context,
  project: Project,
  callback: (staged: StagedChanges) => T | Promise<T>,
): Promise<T> {
  if (ctx.actor.kind !== "person") throw new MithraError("Only the user can commit and push through Mithra. Use git.");
  const tempDirectory = mkdtempSync(join(tmpdir(), "mithra-commit-"));
  try {
    return await callback(await stageChanges(ctx, project, join(tempDirectory, "index")));
  } finally {
    removePath(tempDirectory);
  }
}

/** Returns the changes that `commitAndPush` would commit and push. */
export function previewChanges(ctx: Context, project: Project): Promise<PendingChanges> {
  return withStagedChanges(ctx, project, ({ checkout: _c, head: _h, tree: _t, env: _e, ...changes }) => changes);
}
