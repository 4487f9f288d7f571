// Writes and finds the git trailers that link a commit to its order.
import { runGit } from "../git/exec";

const TRAILER_BLOCK = /\n\n([\w-]+: .*\n)+$/;

export function formatOrderTrailer(id: string): string {
  return `Mithra-Order: ${id}`;
}

export function formatRevertTrailer(id: string): string {
  return `Mithra-Revert: ${id}`;
}

/** Returns the message of the merge commit that lands order or goal `id`. */
export function formatLandingMessage(id: string, title: string): string {
  return `Land ${id}: ${title}\n\n${formatOrderTrailer(id)}`;
}

/** Returns `message` with the trailer of order `id`, and without any other order's. */
function setOrderTrailer(message: string, id: string): string {
  const text = `${message.replace(/^Mithra-(Order|Revert):.*\n?/gm, "").trimEnd() || id}\n`;
  return `${text}${TRAILER_BLOCK.test(text) ? "" : "\n"}${formatOrderTrailer(id)}\n`;
}

/**
 * Rewrites the commits of `tip` that are on no branch yet so that they have the trailer of order `id`, and returns the
 * new tip. Trees, authors and dates are preserved, so repeating the call returns the same commit. `baseCommits`
 * and their ancestors are not rewritten, even if a reset has removed them from every branch.
 */
export async function addOrderTrailer(
  root: string,
  tip: string,
  id: string,
  baseCommits: string[] = [],
): Promise<string> {
  const listing = await runGit(root, [
    "rev-list",
    "--ignore-missing",
    "--reverse",
    "--topo-order",
    tip,
    "--not",
    "--branches",
    "--remotes",
    ...baseCommits,
  ]);
  const rewrittenCommits = new Map<string, string>();
  for (const commit of listing.split("\n").filter(Boolean)) {
    const [header = "", ...paragraphs] = `${await runGit(root, ["cat-file", "commit", commit])}\n`.split("\n\n");
    const newHeader = header
      .replace(/\ngpgsig.*(\n .*)*/g, "")
      .replace(/(?<=^parent )\w+/gm, (parent) => rewrittenCommits.get(parent) ?? parent);
    const input = `${newHeader}\n\n${setOrderTrailer(paragraphs.join("\n\n"), id)}`;
    rewrittenCommits.set(commit, await runGit(root, ["hash-object", "-w", "-t", "commit", "--stdin"], { input }));
  }
  return rewrittenCommits.get(tip) ?? tip;
}

export interface OrderCommit {
  commit: string;
  parents: string[];
}

/** Returns the commits of `range` that have the trailer of order `id` and follow its latest revert, newest first. */
export async function listOrderCommits(root: string, range: string, id: string): Promise<OrderCommit[]> {
  const trailers = [formatOrderTrailer(id), formatRevertTrailer(id)];
  const filters = ["--fixed-strings", ...trailers.map((trailer) => `--grep=${trailer}`)];
  const format = ["--topo-order", "--no-show-signature", "--format=%x00%H %P%n%B"];
  const commits: OrderCommit[] = [];
  for (const entry of (await runGit(root, ["log", ...filters, ...format, range, "--"])).split("\0").slice(1)) {
    const [hashes = "", ...lines] = entry.split("\n").map((line) => line.trim());
    const [commit = "", ...parents] = hashes.split(" ");
    if (lines.includes(formatRevertTrailer(id))) break;
    if (lines.includes(formatOrderTrailer(id))) commits.push({ commit, parents });
  }
  return commits;
}
