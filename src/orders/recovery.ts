// Finds orders that were removed from the board without being closed.
import { relative } from "node:path";
import { tryRunGit } from "../git/exec";
import type { Project } from "../projects/registry";
import { hasHistory } from "../storage/board-history";
import { getBoardPath, type Home } from "../storage/home";
import { readJournal } from "./journal";
import { type Part, parseOrders } from "./markdown/document";
import { parseHeading } from "./markdown/scan";
import { isClosed, normalizeId } from "./order";
import { getOrdersPath, readOutline, readQueue } from "./queue";

const HISTORY_START = "90 days ago";

/** Returns the committed versions of ORDERS.md that contain a missing order, newest first. */
async function readVersionsWithMissingOrders(
  ctx: Home,
  project: Project,
  isMissing: (id: string) => boolean,
): Promise<string[]> {
  if (!hasHistory(ctx)) return [];
  const board = getBoardPath(ctx);
  const path = relative(board, getOrdersPath(project));
  const log = await tryRunGit(board, [
    "log",
    `--since=${HISTORY_START}`,
    "--format=%x00%H",
    "--patch",
    "--unified=0",
    "--no-ext-diff",
    "--no-color",
    "--",
    path,
  ]);
  const removesMissingOrder = (patch: string): boolean =>
    [...patch.matchAll(/^-[^\w#\n]{0,3}#+(.*)/gm)].some(([, rest = ""]) => isMissing(parseHeading(rest)?.id ?? ""));
  const commits = log.out
    .split("\0")
    .filter(removesMissingOrder)
    .map((patch) => `${patch.split("\n", 1)[0]}^`);
  const versions: string[] = [];
  for (const commit of ["HEAD", ...commits])
    versions.push((await tryRunGit(board, ["cat-file", "blob", `${commit}:${path}`])).out);
  return versions;
}

/** Returns the latest text of each order that is in neither ORDERS.md nor ARCHIVE.md. */
export async function listMissingOrders(ctx: Home, project: Project): Promise<Required<Part>[]> {
  // Throws if the file is unreadable, in which case every order would appear to be missing.
  const presentOrders = readOutline(ctx, project).orders;
  const queue = readQueue(ctx, project);
  const isMissing = (id: string): boolean => id !== "" && !queue.statusOf(id);
  const texts = [
    ...readJournal(ctx, project)
      .filter(({ id }) => isMissing(id))
      .map(({ text }) => text),
    ...(await readVersionsWithMissingOrders(ctx, project, isMissing)),
  ];
  const missingParts = new Map<string, Required<Part>>();
  for (const { text, order } of texts.flatMap((version) => parseOrders(version).parts)) {
    if (order && isMissing(order.id) && !missingParts.has(normalizeId(order.id)))
      missingParts.set(normalizeId(order.id), { text, order });
  }
  // An order whose id was changed manually is not missing.
  const getContentKey = ({ title, body, created }: Required<Part>["order"]): string =>
    JSON.stringify([title, body, created]);
  const presentKeys = new Set(missingParts.size ? presentOrders.map(getContentKey) : []);
  return [...missingParts.values()].filter(
    ({ order }) => !isClosed(order) && (/-\w{5}$/.test(order.id) || !presentKeys.has(getContentKey(order))),
  );
}
