// Finds files that a worker committed without their clean filter. A clone has neither the filter settings of the
// user's repository nor their keys, so a file that git-crypt would encrypt is committed as plaintext.
import { join } from "node:path";
import { runGit, runGitList, tryRunGit } from "../git/exec";
import { getLfsObjectPath } from "../git/lfs";
import type { Repository } from "../git/repository";
import { toNulSeparated } from "../git/work-tree";
import { listHistoryChanges } from "../landing/classify-diff";
import { statPath } from "../system/files";
import { withTempDirectory } from "../system/temp-directory";

export interface UnfilteredFile {
  path: string;
  filter: string;
  /** The file must not be stored unfiltered. */
  required: boolean;
}

interface FilteredFile {
  path: string;
  filter: string;
  /** The blob of each commit that writes `path`. */
  blobs: string[];
}

const MAX_LFS_POINTER_BYTES = 1024;

/** Returns pairs of a path and its `filter` attribute, by the `.gitattributes` files of `commit`. */
function readFilterAttributes(root: string, commit: string, paths: string[]): Promise<[string, string][]> {
  return withTempDirectory(async (directory) => {
    const env = { GIT_INDEX_FILE: join(directory, "index") };
    await runGit(root, ["read-tree", commit], { env });
    const input = toNulSeparated(paths);
    const fields = await runGitList(root, ["check-attr", "--cached", "-z", "--stdin", "filter"], { env, input });
    const pairs: [string, string][] = [];
    for (let index = 0; index < fields.length; index += 3) {
      const [path = "", , filter = ""] = fields.slice(index, index + 3);
      if (!["unspecified", "unset", "set"].includes(filter)) pairs.push([path, filter]);
    }
    return pairs;
  });
}

/** Returns the text of `blob` if it is an LFS pointer. The pointer of an empty file is empty. */
async function readLfsPointer(root: string, blob: string): Promise<string | undefined> {
  if (Number(await runGit(root, ["cat-file", "-s", blob])) > MAX_LFS_POINTER_BYTES) return undefined;
  const text = await runGit(root, ["cat-file", "blob", blob]);
  return /^(version https:|$)/.test(text) ? text : undefined;
}

/** Returns the files that a commit of `base..tip` writes with a `filter` attribute, ignoring the ancestors of `since`. */
async function listFilteredFiles(root: string, base: string, tip: string, since = base): Promise<FilteredFile[]> {
  const writtenFiles = (await listHistoryChanges(root, tip, [base, since])).filter(
    ({ deleted, link }) => !deleted && !link,
  );
  if (!writtenFiles.length) return [];
  const changesByPath = Map.groupBy(writtenFiles, ({ path }) => path);
  const paths = [...changesByPath.keys()];
  const attributes = await Promise.all([base, tip].map((commit) => readFilterAttributes(root, commit, paths)));
  return [...Map.groupBy(attributes.flat(), ([, filter]) => filter)].flatMap(([filter, pairs]) =>
    [...new Map(pairs).keys()].map((path) => ({
      path,
      filter,
      blobs: (changesByPath.get(path) ?? []).map(({ blob }) => blob),
    })),
  );
}

/** Returns the paths for which a commit of `base..tip` writes a new LFS pointer whose object `repository` lacks. */
export async function findMissingLfsFiles(
  { root, commonDir }: Repository,
  base: string,
  tip: string,
): Promise<string[]> {
  const lfsFiles = (await listFilteredFiles(root, base, tip)).filter(({ filter }) => filter === "lfs");
  if (!lfsFiles.length) return [];
  // A renamed or copied pointer of `base` may refer to an object that was never downloaded.
  const baseBlobs = new Set(
    (await runGitList(root, ["ls-tree", "-r", "-z", base])).map((entry) => entry.split(/\s/)[2]),
  );
  const missingPaths = new Set<string>();
  for (const { path, blobs } of lfsFiles) {
    for (const blob of new Set(blobs).difference(baseBlobs)) {
      const objectId = (await readLfsPointer(root, blob))?.match(/^oid sha256:([0-9a-f]{64})$/m)?.[1];
      if (objectId && !statPath(getLfsObjectPath(commonDir, objectId))) missingPaths.add(path);
    }
  }
  return [...missingPaths];
}

/** Returns the files that a commit of `base..tip` writes under a clean filter, ignoring the ancestors of `since`. */
export async function findUnfilteredFiles(
  root: string,
  base: string,
  tip: string,
  since = base,
): Promise<UnfilteredFile[]> {
  const filesByFilter = Map.groupBy(await listFilteredFiles(root, base, tip, since), ({ filter }) => filter);
  const files: UnfilteredFile[] = [];
  for (const [filter, filteredFiles] of filesByFilter) {
    const readSetting = async (...args: string[]): Promise<string> =>
      (await tryRunGit(root, ["config", "--includes", ...args])).out.trim();
    const required =
      // A locked git-crypt repository has the attribute but no settings.
      filter.startsWith("git-crypt") ||
      (await readSetting("--local", "--bool", `filter.${filter}.required`)) === "true";
    const hasCommand = (await readSetting(`filter.${filter}.clean`)) || (await readSetting(`filter.${filter}.process`));
    if (!required && !hasCommand) continue;
    for (const { path, blobs } of filteredFiles) {
      if (filter !== "lfs") files.push({ path, filter, required });
      else
        for (const blob of blobs)
          if ((await readLfsPointer(root, blob)) === undefined) files.push({ path, filter, required: true });
    }
  }
  return files;
}

export function describeUnfiltered([first, ...others]: UnfilteredFile[]): string {
  const suffix = others.length ? ` (and ${others.length} more)` : "";
  return `it writes ${first?.path}${suffix}, which needs the clean filter ${first?.filter}, and a worker's clone does not have the repository's filters`;
}
