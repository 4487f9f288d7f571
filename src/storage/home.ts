// Paths in Mithra's home directory, and the lock that serializes changes to the board.
import { chmodSync } from "node:fs";
import { join, resolve } from "node:path";
import { MithraError } from "../system/errors";
import { ensureDirectory, readText, statPath, writeAtomic } from "../system/files";
import { withLock } from "../system/lock";
import type { BoardEvent } from "./events";
import { completeBatch } from "./write-batch";

export interface Home {
  home: string;
  /** If set, the home directory is not modified: no cache is written and no project is registered. */
  readOnly?: boolean;
  /** Recorded and not yet flushed. Copies of a context share this array. */
  events?: BoardEvent[];
  now(): number;
}

/** A board keeps format 1, which Mithra 0.10.0 can sync, until an order needs the `start` or `repeat` field of format 2. */
const INITIAL_BOARD_FORMAT = 1;
const BOARD_FORMAT = 2;

export function getBoardPath({ home }: Home, ...path: string[]): string {
  return [home, "board", ...path].join("/");
}

export function getStatePath({ home }: Pick<Home, "home">, ...path: string[]): string {
  return [home, "run", ...path].join("/");
}

export function getWorktreesPath({ home }: Home, ...path: string[]): string {
  return [home, "worktrees", ...path].join("/");
}

/** Throws if the board's format is newer than this release supports. `text` is the content of its FORMAT file. */
export function assertBoardFormat(text: string | undefined, board = "The board"): void {
  if (text === undefined || Number(text.trim()) <= BOARD_FORMAT) return;
  throw new MithraError(
    `${board} has format ${text.trim().slice(0, 20)}, and this version of Mithra supports format ${BOARD_FORMAT}. Update it: claude plugin update mithra@mithra`,
  );
}

export function ensureHome(ctx: Home): void {
  if (statPath(getBoardPath(ctx, "FORMAT"))) return;
  ensureDirectory(getStatePath(ctx));
  chmodSync(ctx.home, 0o700);
  writeAtomic(getBoardPath(ctx, "FORMAT"), `${INITIAL_BOARD_FORMAT}\n`);
}

export function hasLatestBoardFormat(ctx: Home): boolean {
  return Number(readText(getBoardPath(ctx, "FORMAT"))) >= BOARD_FORMAT;
}

/** Migrates the board to the latest format. No other file changes. The caller must hold the board lock. */
export function raiseBoardFormat(ctx: Home): void {
  if (!hasLatestBoardFormat(ctx)) writeAtomic(getBoardPath(ctx, "FORMAT"), `${BOARD_FORMAT}\n`);
}

/** Runs `callback` while holding the board lock. Not re-entrant. `callback` must be fast and must not use the network. */
export function withBoardLock<T>(ctx: Home, callback: () => T | Promise<T>, timeoutMs?: number): Promise<T> {
  ensureHome(ctx);
  const runCallback = (): T | Promise<T> => {
    assertBoardFormat(readText(getBoardPath(ctx, "FORMAT")));
    completeBatch(ctx.home);
    return callback();
  };
  return withLock(getStatePath(ctx, "locks", "board"), runCallback, timeoutMs);
}

/** Expands a leading `~` in `path`, and resolves a relative path against `userHome`. */
export function expandPath(path: string, userHome: string): string {
  return resolve(userHome, path.replace(/^~(\/|$)/, "./"));
}

/** Resolves a command-line `path` against `cwd`, and expands a `~` that the shell did not. */
export function resolveArgumentPath({ cwd, userHome }: { cwd: string; userHome: string }, path: string): string {
  return path.startsWith("~") ? expandPath(path, userHome) : resolve(cwd, path);
}

export function getHomeDirectories(env: NodeJS.ProcessEnv): { home: string; userHome: string } {
  const userHome = env.HOME || (require("node:os") as typeof import("node:os")).homedir();
  return { home: env.MITHRA_HOME ? expandPath(env.MITHRA_HOME, userHome) : join(userHome, ".mithra"), userHome };
}
