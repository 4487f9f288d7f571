// Reads the board at one commit into memory. A remote tree is never checked out, so only regular files reach the disk.

import { runGitList, tryRunGit } from "../../git/exec";
import { getBoardPath, type Home } from "../../storage/home";
import { MithraError } from "../../system/errors";

/** Contents by path. Equal contents of one `readSnapshots` are the same buffer, so `===` compares them. */
export type Snapshot = Map<string, Buffer>;

export interface Tree {
  /** The blob id of each synced file, by path. */
  files: Map<string, string>;
  /** Links, nested repositories, and paths that are unsafe on some platform. Hidden files are ignored silently. */
  unsupportedPaths: string[];
}

const MAX_BOARD_MB = 100;
const HIDDEN_PATH = /(^|\/)\.(?!\.?(\/|$))|~$/;
/** Also matches a directory whose name ends in .md or .json. */
const UNSAFE_PATH = /(^|\/)\.{0,2}(\/|$)|\.(md|json)\/|[\p{Cc}\p{Cf}\\\uFFFD]/u;

/**
 * Returns the tree of `commit`, or an empty tree if it is undefined. `boardLabel` names the board in error messages.
 */
export async function readTree(ctx: Home, commit: string | undefined, boardLabel: string): Promise<Tree> {
  const tree: Tree = { files: new Map(), unsupportedPaths: [] };
  let bytes = 0;
  for (const line of commit ? await runGitList(getBoardPath(ctx), ["ls-tree", "-r", "-l", "-z", commit]) : []) {
    const [, mode = "", id = "", size, path = ""] = /^(\d+) \w+ (\w+) +(\S+)\t(.*)$/s.exec(line) ?? [];
    if (HIDDEN_PATH.test(path)) continue;
    const tooLong = path.length > 600 || path.split("/").some((name) => Buffer.byteLength(name) > 230);
    if (!mode.startsWith("100") || UNSAFE_PATH.test(path) || tooLong) tree.unsupportedPaths.push(path);
    else {
      tree.files.set(path, id);
      bytes += Number(size);
    }
  }
  if (bytes > MAX_BOARD_MB * 1e6)
    throw new MithraError(`${boardLabel} contains more than ${MAX_BOARD_MB} MB. Move large files out of it.`);
  return tree;
}

/**
 * Returns `tree` with each of the project `directories` replaced by the tree-ish `source`, or removed if it has none.
 */
export async function replaceDirectories(
  ctx: Home,
  tree: Tree,
  directories: [name: string, source?: string][],
): Promise<Tree> {
  const files = new Map(tree.files);
  for (const [name, source] of directories) {
    const directory = `projects/${name}/`;
    for (const path of files.keys()) if (path.startsWith(directory)) files.delete(path);
    for (const [path, id] of (await readTree(ctx, source, name)).files) files.set(directory + path, id);
  }
  return { ...tree, files };
}

export function isSameTree({ files: a }: Tree, { files: b }: Tree): boolean {
  return a.size === b.size && [...a].every(([path, id]) => b.get(path) === id);
}

/** Reads the blobs of all `trees` with one git process. Returns a function that maps each tree to its snapshot. */
export async function readSnapshots(ctx: Home, trees: Tree[]): Promise<(tree: Tree) => Snapshot> {
  const ids = [...new Set(trees.flatMap(({ files }) => [...files.values()]))];
  const contents = new Map<string, Buffer>();
  const { bytes } = await tryRunGit(getBoardPath(ctx), ["cat-file", "--batch"], { input: `${ids.join("\n")}\n` });
  let offset = 0;
  for (const id of ids) {
    const start = bytes.indexOf("\n", offset) + 1;
    const size = Number(/^\w+ blob (\d+)\n$/.exec(bytes.toString("latin1", offset, start))?.[1]);
    if (!(start + size <= bytes.length))
      throw new MithraError(`The board's history lacks the file ${id}. See: git -C ${getBoardPath(ctx)} fsck`);
    contents.set(id, bytes.subarray(start, start + size));
    offset = start + size + 1;
  }
  return ({ files }) => new Map([...files].map(([path, id]) => [path, contents.get(id) as Buffer]));
}

/** Returns the files under `directory`, by relative path. */
export function getSubtree(snapshot: Snapshot, directory: string): Snapshot {
  const entries = [...snapshot].filter(([path]) => path.startsWith(`${directory}/`));
  return new Map(entries.map(([path, content]) => [path.slice(directory.length + 1), content]));
}
