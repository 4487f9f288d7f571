// Merges a fetched commit into the board's files. Callers must hold the board lock.

import { readFileSync } from "node:fs";
import { computePendingSettings } from "../config/pending";
import { getProjectSettings, parseProjectSettings } from "../config/settings";
import { tryRunGit } from "../git/exec";
import { redactCredentials } from "../git/remote-errors";
import { findLocationByIds, findProjectById, loadProject, parseProjectIds } from "../projects/registry";
import { assertBoardFormat, getBoardPath, type Home } from "../storage/home";
import { getPendingSettingsPath, type PendingSettings, readPendingSettings } from "../storage/pending-settings";
import { type BatchWrite, createBatchWrite, writeBatch } from "../storage/write-batch";
import { statPath } from "../system/files";
import { collapseWhitespace, formatList } from "../system/text";
import { getMergedCommitPath, readLocalTree } from "./history";
import { type MergedBoard, mergeBoard } from "./merge/board";
import { isBroken, listProjectDirectories } from "./merge/match-projects";
import { readSnapshots, readTree, replaceDirectories, type Snapshot } from "./merge/snapshot";
import { mapSides } from "./merge/three-way";
import { createInvalidRemoteError } from "./remote";
import {
  getNoticesPath,
  readNotices,
  readSkippedProjects,
  recordApprovals,
  recordSkippedProjects,
  type SkippedProject,
  type SyncConfig,
} from "./state";

const MAX_NOTICES = 50;

/** Throws if the commit `tip` is not a board, or has a newer format. */
export async function validateRemote(ctx: Home, url: string, tip: string): Promise<void> {
  const board = `The board at ${redactCredentials(url)}`;
  const format = await tryRunGit(getBoardPath(ctx), ["cat-file", "blob", `${tip}:FORMAT`]);
  if (format.code !== 0) throw createInvalidRemoteError(url);
  assertBoardFormat(format.out, board);
}

/** Returns the writes that record each project's incoming settings as pending. */
function recordPendingSettings(ctx: Home, { board, projects }: MergedBoard): BatchWrite[] {
  const records = new Map<string, PendingSettings>();
  for (const { name, data } of listProjectDirectories(board).filter(({ broken }) => !broken)) {
    const ids = parseProjectIds(data);
    const id = findLocationByIds(ctx, ids, name)?.id ?? ids[0] ?? name;
    const ours = projects.find((match) => match.name === name)?.ours;
    const localProject = findProjectById(ctx, id) ?? (ours && loadProject(ctx, ours.name));
    const pending = computePendingSettings(
      localProject ? getProjectSettings(ctx, localProject) : parseProjectSettings({}),
      parseProjectSettings(data),
    );
    // Settings that were already pending stay pending, since this record is written before project.md.
    for (const [key, { came, instead }] of Object.entries({ ...readPendingSettings(ctx, id), ...records.get(id) }))
      pending[key] = {
        came: [...new Set([...came, ...(pending[key]?.came ?? [])])],
        instead: key in pending ? pending[key]?.instead : instead,
      };
    if (Object.keys(pending).length) records.set(id, pending);
  }
  return [...records].map(([id, pending]) =>
    createBatchWrite(getPendingSettingsPath(ctx, id), JSON.stringify(pending)),
  );
}

/** Returns the writes that turn `from` into `to`, or undefined if one of those files changed since the last commit. */
function planFileWrites(ctx: Home, from: Snapshot, to: Snapshot): BatchWrite[] | undefined {
  const isSame = (a?: Buffer, b?: Buffer): boolean => a === b || (!!a && !!b?.equals(a));
  const paths = [...new Set([...to.keys(), ...from.keys()])].filter((path) => !isSame(from.get(path), to.get(path)));
  const writes = paths.map((path) => createBatchWrite(getBoardPath(ctx, path), to.get(path)));
  const readBoardFile = (path: string): Buffer | undefined =>
    statPath(getBoardPath(ctx, path))?.isFile() ? readFileSync(getBoardPath(ctx, path)) : undefined;
  return paths.every((path) => isSame(readBoardFile(path), from.get(path))) ? writes : undefined;
}

/**
 * Writes the merge of HEAD and `tip` to the files. Returns the changed file count, or undefined if it must be retried.
 */
export async function applyRemoteChanges(
  ctx: Home,
  { url, name }: SyncConfig,
  tip: string | undefined,
): Promise<number | undefined> {
  const remote = redactCredentials(url);
  const mergeBase = (tip && (await tryRunGit(getBoardPath(ctx), ["merge-base", "HEAD", tip])).out.trim()) || undefined;
  const skippedBases = new Map(
    mergeBase ? readSkippedProjects(ctx).map((skipped) => [skipped.name, skipped.base]) : [],
  );
  const [base, ours, theirs] = await Promise.all([
    readTree(ctx, mergeBase, remote).then((tree) => replaceDirectories(ctx, tree, [...skippedBases])),
    readLocalTree(ctx),
    readTree(ctx, tip, remote),
  ]);
  const sides = mapSides({ base, ours, theirs }, await readSnapshots(ctx, [base, ours, theirs]));
  const merged = mergeBoard(sides, name);
  const skippedProjects = merged.projects.filter(isBroken).map(
    (match): SkippedProject => ({
      name: match.name,
      why: match.ours?.broken
        ? `${getBoardPath(ctx)}/${match.ours.broken.replace(`/${match.ours.name}/`, `/${match.name}/`)}`
        : `in ${remote}, ${match.theirs?.broken}`,
      base: match.base && (skippedBases.get(match.base.name) ?? `${mergeBase}:projects/${match.base.name}`),
      theirs: match.theirs && `${tip}:projects/${match.theirs.name}`,
    }),
  );
  const unsupportedPaths = theirs.unsupportedPaths
    .filter((path) => !base.unsupportedPaths.includes(path))
    .map((path) => JSON.stringify(path));
  if (unsupportedPaths.length)
    merged.notices.push(`Left out of the board, as links or unsupported paths: ${formatList(unsupportedPaths, 5)}`);
  const files = planFileWrites(ctx, sides.ours, merged.board);
  if (!files) return undefined;
  const notices = [...new Set([...readNotices(ctx), ...merged.notices.map(collapseWhitespace)])].slice(-MAX_NOTICES);
  const approvals = merged.projects.flatMap(({ name: project, ours: localProject }) =>
    (merged.approved.get(project) ?? []).map((order) => ({
      projectId: loadProject(ctx, localProject?.name ?? project).id,
      order,
    })),
  );
  const writes = [
    ...recordPendingSettings(ctx, merged),
    ...recordApprovals(ctx, approvals),
    ...(merged.notices.length ? [createBatchWrite(getNoticesPath(ctx), JSON.stringify(notices))] : []),
    ...files,
    ...recordSkippedProjects(ctx, skippedProjects),
    ...(tip ? [createBatchWrite(getMergedCommitPath(ctx), tip)] : []),
  ];
  return writeBatch(ctx.home, writes)
    ? files.filter(({ file }) => !file.startsWith(getBoardPath(ctx, "machines"))).length
    : undefined;
}
