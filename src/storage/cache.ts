// Caches values derived from the board's files until one of the files changes. run/cache/ is safe to delete.
import { readFileSync } from "node:fs";
import { version } from "../../.claude-plugin/plugin.json";
import { getFileFingerprint, ignoreMissingFile, statPath, writeAtomic } from "../system/files";
import { encodeFileName, parseJson } from "../system/records";
import { getStatePath, type Home } from "./home";

const memoryCache = new Map<string, { fingerprint: string; value: unknown }>();

export function getFilesFingerprint(files: string[]): string {
  return `${version} ${files.map(getFileFingerprint).join(" ")}`;
}

/** Memoizes `compute` in this process for each state of `files`. Callers must not mutate the result. */
export function memoizeByFiles<T>(
  kind: string,
  files: string[],
  compute: (fingerprint: string) => T,
  isValid?: (value: T) => boolean,
): T {
  const key = `${kind} ${files[0]}`;
  const fingerprint = getFilesFingerprint(files);
  const entry = memoryCache.get(key);
  if (entry?.fingerprint !== fingerprint || isValid?.(entry.value as T) === false)
    memoryCache.set(key, { fingerprint, value: compute(fingerprint) });
  return memoryCache.get(key)?.value as T;
}

export function writeCacheFile(ctx: Home, file: string, text: string): void {
  try {
    if (!ctx.readOnly && statPath(getStatePath(ctx))) writeAtomic(file, text, { durable: false });
  } catch {
    // A failed cache write, such as on a full disk, must not fail a read.
  }
}

/**
 * Caches the JSON-serializable result of `compute` on disk for each state of `files`. A cached value that fails
 * `isValid` is recomputed.
 */
export function cacheByFiles<T>(
  ctx: Home,
  kind: string,
  files: string[],
  compute: () => T,
  isValid?: (value: T) => boolean,
): T {
  return memoizeByFiles(
    kind,
    files,
    (fingerprint) => {
      const file = getStatePath(ctx, "cache", kind, encodeFileName(files[0]?.replace(`${ctx.home}/`, "") ?? ""));
      // The fingerprint is on the first line, so a stale entry is never parsed.
      const cachedText = statPath(file)?.isFile() ? ignoreMissingFile(() => readFileSync(file, "utf8")) : undefined;
      const header = `${fingerprint}\n`;
      const entry = cachedText?.startsWith(header) ? parseJson(cachedText.slice(header.length)) : undefined;
      if (entry !== undefined && isValid?.(entry as T) !== false) return entry as T;
      const value = compute();
      writeCacheFile(ctx, file, header + JSON.stringify(value));
      return value;
    },
    isValid,
  );
}
