// Creates and updates a run's checkout. It is a clone, because a linked worktree would share the user's refs and stash.
// These functions must be called before any of a worker's code has run in the checkout.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { formatConfigEntry, resolveCommit, runGit, runGitList, tryRunGit } from "../git/exec";
import { getLfsCloneConfig, getLfsObjectDirectory } from "../git/lfs";
import { fetchMissingObjects, isPartialClone } from "../git/partial-clone";
import { getGitIdentity, listFilterSettings } from "../git/refs";
import { findCheckout, type Repository } from "../git/repository";
import { findSubmoduleCommit, listSubmodules } from "../git/submodules";
import { ensureDirectory, readText, removePath, resolveRealPath, statPath } from "../system/files";
import { removeScratchDirectory } from "../system/temp-directory";
import { quoteShellWord } from "../system/text";
import { throwIfDiskFull } from "./workspace";

// On Linux the sandbox mounts placeholders at these paths, and `git add -A` fails on them.
const SANDBOX_PLACEHOLDERS = [
  ".bash_profile",
  ".bashrc",
  ".claude",
  ".gitconfig",
  ".gitmodules",
  ".idea",
  ".mcp.json",
  ".profile",
  ".ripgreprc",
  ".vscode",
  ".zprofile",
  ".zshrc",
];

// Artifacts of test runs, which users often ignore only in their global gitignore, or not at all.
const CACHE_PATTERNS = ["__pycache__/", "*.pyc", ".coverage", ".DS_Store", "node_modules/"];

function appendExcludePatterns(checkout: string, patterns: string[]): void {
  ensureDirectory(join(checkout, ".git/info"));
  appendFileSync(join(checkout, ".git/info/exclude"), patterns.map((pattern) => `${pattern}\n`).join(""));
}

/** The file in a clone that contains the root of the user's repository. */
const SOURCE_FILE = ".git/mithra-source";

// A run cannot read signing keys, must leave no background process, and must not fail on a line-ending conversion.
const CLONE_CONFIG = "[commit]\ngpgSign = false\n[maintenance]\nauto = false\n[core]\nsafecrlf = false\n";

function toRepository(root: string): Repository {
  return { root, commonDir: findCheckout(root)?.commonDir ?? root };
}

function readSourceRepository(checkout: string): Repository {
  return toRepository(readFileSync(join(checkout, SOURCE_FILE), "utf8"));
}

/** Clones the repository at `root` into `checkout` and checks out `commit`. Deletes any existing `checkout` first. */
export async function createClone(root: string, checkout: string, commit: string): Promise<void> {
  const { name, email } = await getGitIdentity(root);
  const identity = [`--config=user.name=${name}`, `--config=user.email=${email}`];
  await removeScratchDirectory(checkout);
  ensureDirectory(dirname(checkout));
  const source = toRepository(root);
  const { commonDir } = source;
  // The user's `safe.directory` names the checkout, but upload-pack looks up its git directory. Git has already
  // accepted `root` if `rev-parse` succeeds there.
  const gitDir =
    statPath(commonDir)?.uid !== process.getuid?.() && (await runGit(root, ["rev-parse", "--absolute-git-dir"]));
  const uploadPack = gitDir ? [`--upload-pack=git -c ${quoteShellWord(`safe.directory=${gitDir}`)} upload-pack`] : [];
  const cloneArgs = ["clone", "--quiet", "--shared", "--no-checkout", ...identity, ...uploadPack, root, checkout];
  await runGit(root, cloneArgs, { allowUploadPack: !!gitDir });
  appendFileSync(join(checkout, ".git/config"), CLONE_CONFIG + (await getLfsCloneConfig(source)));
  writeFileSync(join(checkout, SOURCE_FILE), root);
  // git ignores `--shared` for a shallow repository.
  writeFileSync(join(checkout, ".git/objects/info/alternates"), `${join(commonDir, "objects")}\n`);
  appendExcludePatterns(checkout, [
    readText(join(commonDir, "info/exclude")) ?? "",
    ...SANDBOX_PLACEHOLDERS.map((path) => `/${path}`),
    ...CACHE_PATTERNS,
  ]);
  await checkOutCommit(checkout, commit);
  if (["Cargo.toml", "pom.xml"].some((name) => statPath(join(checkout, name))))
    appendExcludePatterns(checkout, ["/target/"]);
}

/** Clones each submodule from the user's copy. Its directory stays empty if that copy is missing or lacks the commit. */
async function checkOutSubmodules(root: string, checkout: string): Promise<void> {
  for (const { name, path, repository } of await listSubmodules(root)) {
    const directory = join(resolveRealPath(checkout), path);
    const commit = await findSubmoduleCommit(checkout, "HEAD", path);
    if (!repository || !commit || resolveRealPath(directory) !== directory) continue;
    if (!(await resolveCommit(repository.root, commit))) {
      await removeScratchDirectory(directory);
      ensureDirectory(directory);
    } else if (statPath(join(directory, SOURCE_FILE))) await checkOutCommit(directory, commit);
    else {
      await createClone(repository.root, directory, commit);
      // A `git submodule update --init` in `setup` or in a test script then needs no network.
      appendFileSync(join(checkout, ".git/config"), formatConfigEntry(`submodule.${name}.url`, repository.root));
    }
  }
}

/** Checks out `commit`, on `branch` or detached, and discards changes to tracked files. */
export async function checkOutCommit(checkout: string, commit: string, branch?: string): Promise<void> {
  const args = [
    "checkout",
    "--quiet",
    "--force",
    "--no-recurse-submodules",
    ...(branch ? ["-B", branch] : ["--detach"]),
  ];
  const source = readSourceRepository(checkout);
  if (isPartialClone(source)) await fetchMissingObjects(source, [commit]);
  await runGit(checkout, [...args, commit], { without: await listFilterSettings(checkout) });
  // git-lfs hard-links the user's objects, which would let a worker modify them. In the sandbox it copies them.
  removePath(getLfsObjectDirectory(join(checkout, ".git")));
  await checkOutSubmodules(source.root, checkout);
}

/** Adds the untracked files of `checkout` to `info/exclude`, so that a worker does not commit the output of `setup`. */
export async function excludeUntrackedFiles(checkout: string): Promise<void> {
  const paths = await runGitList(checkout, [
    "ls-files",
    "-z",
    "--others",
    "--directory",
    "--no-empty-directory",
    "--exclude-standard",
  ]);
  appendExcludePatterns(
    checkout,
    paths.map((path) => `/${path.replace(/[\\*?[\] ]/g, "\\$&").replaceAll("\n", "?")}`),
  );
}

/** Merges `tip` into HEAD and returns the resulting commit. On failure, resets `checkout` and returns the conflicts. */
export async function mergeCommit(
  checkout: string,
  tip: string,
  message: string,
  alwaysMerge = false,
): Promise<{ commit: string } | { conflicts: string[] }> {
  const args = [
    "merge",
    "--quiet",
    alwaysMerge ? "--no-ff" : "--ff",
    "--no-edit",
    "--no-verify-signatures",
    "--no-rerere-autoupdate",
    "-m",
    message,
  ];
  const source = readSourceRepository(checkout);
  if (isPartialClone(source)) {
    const mergeBases = (await tryRunGit(checkout, ["merge-base", "--all", "HEAD", tip])).out.match(/\w+/g) ?? [];
    await fetchMissingObjects(source, [tip, ...mergeBases]);
  }
  const { code, out, err } = await tryRunGit(checkout, [...args, tip]);
  if (code === 0) return { commit: await runGit(checkout, ["rev-parse", "HEAD"]) };
  throwIfDiskFull(checkout);
  const conflicts = await runGitList(checkout, ["diff", "-z", "--name-only", "--diff-filter=U"]);
  await runGit(checkout, ["reset", "--quiet", "--hard"]);
  return { conflicts: conflicts.length ? conflicts : [(err || out).trim()] };
}
