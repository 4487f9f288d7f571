import { isUtf8 } from "node:buffer";
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { getErrorCode, MithraError } from "./errors";

/** Returns the result of `read`, or undefined if the path does not exist. Rethrows any other error. */
export function ignoreMissingFile<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (getErrorCode(error) === "ENOENT" || getErrorCode(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

/** Returns undefined for a missing, inaccessible or invalid path, since any word of a command may be tested as one. */
export function statPath(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (/^(ENOTDIR|EACCES|EPERM|ELOOP|ENAMETOOLONG|ERR_INVALID_ARG_VALUE)$/.test(getErrorCode(error) ?? ""))
      return undefined;
    throw error;
  }
}

export function isText(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

/** Returns the text of `file` including its byte-order mark, so that it round-trips. Throws if it is not UTF-8. */
export function readText(file: string): string | undefined {
  const bytes = ignoreMissingFile(() => readFileSync(file));
  if (bytes && !isText(bytes)) throw new MithraError(`${file} is not UTF-8. Save it as UTF-8.`);
  return bytes?.toString();
}

export function listDirectory(directory: string): string[] {
  return statPath(directory)?.isDirectory() ? (ignoreMissingFile(() => readdirSync(directory)) ?? []) : [];
}

export function ensureDirectory(directory: string): void {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
}

export function removePath(path: string): void {
  ignoreMissingFile(() => (lstatSync(path).isDirectory() ? rmSync(path, { recursive: true }) : unlinkSync(path)));
}

/** Returns a unique sibling of `path`. A pid would not be unique across PID namespaces. */
export function getTemporaryPath(path: string): string {
  return join(dirname(path), `.${basename(path)}.${Math.random().toString(36).slice(2)}.tmp`);
}

/**
 * Replaces a file atomically, preserving its mode and any symbolic link to it.
 * The `atomically` package is unsuitable: it treats a short write on a full disk as complete.
 */
export function writeAtomic(path: string, content: string | Uint8Array, { durable = true, mode = 0o644 } = {}): Stats {
  const file = resolveRealPath(path);
  const temporaryFile = getTemporaryPath(file);
  ensureDirectory(dirname(file));
  try {
    writeFileSync(temporaryFile, content, { flush: durable, mode: statPath(file)?.mode ?? mode });
    const stats = statSync(temporaryFile);
    renameSync(temporaryFile, file);
    return stats;
  } catch (error) {
    removePath(temporaryFile);
    throw error;
  }
}

/** Returns `path` with symbolic links resolved in its longest existing prefix. */
export function resolveRealPath(path: string): string {
  const realPath = statPath(path) && ignoreMissingFile(() => realpathSync.native(path));
  return realPath ?? (dirname(path) === path ? path : join(resolveRealPath(dirname(path)), basename(path)));
}

/** Returns whether `path` is `directory` or is inside it. */
export function isWithin(path: string, directory: string): boolean {
  return path === directory || path.startsWith(directory.endsWith(sep) ? directory : directory + sep);
}

/** Returns a string that changes whenever `file` does, without reading it. */
export function getFileFingerprint(file: string): string {
  const stats = statPath(file);
  return stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : "none";
}
