// Shares Git LFS objects between the user's repository and a run's clone, without a network.
import { createHash } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { copyFile, readdir, rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureDirectory, getTemporaryPath, removePath, resolveRealPath, statPath } from "../system/files";
import { tryRunGit } from "./exec";
import type { Repository } from "./repository";

export function getLfsObjectDirectory(gitDir: string): string {
  return join(gitDir, "lfs", "objects");
}

export function getLfsObjectPath(gitDir: string, objectId: string): string {
  return join(getLfsObjectDirectory(gitDir), objectId.slice(0, 2), objectId.slice(2, 4), objectId);
}

/** Returns the configuration with which a clone of `repository` reads LFS objects only from that repository. */
export async function getLfsCloneConfig({ root, commonDir }: Repository): Promise<string> {
  if (!statPath(join(commonDir, "lfs"))) return "";
  // `git lfs install --local` configures the filter for one repository, which a clone does not inherit.
  if ((await tryRunGit(root, ["config", "--get-regexp", "^filter\\.lfs\\."])).code !== 0) return "";
  return `[filter "lfs"]
process = git-lfs filter-process
clean = git-lfs clean -- %f
smudge = git-lfs smudge -- %f
required = true
[lfs]
url = "${pathToFileURL(commonDir)}"
skipdownloaderrors = true
`;
}

async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

/** Yields the paths of the regular files below `directory`, without following symbolic links. */
async function* listRegularFiles(directory: string): AsyncGenerator<string> {
  for (const entry of await readdir(directory, { withFileTypes: true })) {
    if (entry.isDirectory()) yield* listRegularFiles(join(directory, entry.name));
    else if (entry.isFile()) yield join(directory, entry.name);
  }
}

/** Copies the LFS objects that only `checkout` has into `repository`. Skips files that do not match their hash. */
export async function importLfsObjects({ commonDir }: Repository, checkout: string): Promise<void> {
  const source = getLfsObjectDirectory(join(resolveRealPath(checkout), ".git"));
  // A symbolic link could point to the objects of a repository that the sandbox hides.
  if (resolveRealPath(source) !== source || !statPath(source)?.isDirectory()) return;
  for await (const path of listRegularFiles(source)) {
    const objectId = basename(path);
    const target = getLfsObjectPath(commonDir, objectId);
    if (!/^[0-9a-f]{64}$/.test(objectId) || statPath(target)) continue;
    ensureDirectory(dirname(target));
    const temporaryPath = getTemporaryPath(target);
    await copyFile(path, temporaryPath, constants.COPYFILE_FICLONE);
    if ((await hashFile(temporaryPath)) === objectId) await rename(temporaryPath, target);
    else removePath(temporaryPath);
  }
}
