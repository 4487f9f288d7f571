// Caches views that are too slow to compute on every poll.
import type { Context } from "../actors/context";
import { getFileFingerprint } from "../system/files";

/** Wraps `compute` in a cache that expires after `ttlMs`, or when a file returned by `listFiles` changes. */
export function cacheWithTtl<T>(
  ttlMs: number,
  listFiles: (ctx: Context) => string[],
  compute: (ctx: Context) => Promise<T>,
): (ctx: Context) => Promise<T> {
  let cached: { fingerprint: string; computedAt: number; value: Promise<T> } | undefined;
  return (ctx) => {
    const fingerprint = listFiles(ctx).map(getFileFingerprint).join();
    if (cached?.fingerprint !== fingerprint || ctx.now() - cached.computedAt > ttlMs)
      cached = { fingerprint, computedAt: ctx.now(), value: compute(ctx) };
    return cached.value;
  };
}
