// Creates and removes temporary directories in which other programs may have created arbitrary files.
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { resolveRealPath } from "./files";

/** Never throws: a directory that cannot be removed must not cause the loss of a run's result. */
export async function removeScratchDirectory(directory: string): Promise<void> {
  const removeDirectory = (): Promise<void> => rm(directory, { recursive: true, force: true, maxRetries: 2 });
  try {
    await removeDirectory();
  } catch {
    // Some tools, such as Go, create read-only directories.
    (await import("node:child_process")).spawnSync("chmod", ["-R", "u+rwX", directory]);
    await removeDirectory().catch(() => {});
  }
}

export async function withTempDirectory<T>(callback: (directory: string) => Promise<T>): Promise<T> {
  // The path is short, because the sandbox creates sockets in it and their paths are limited to about 100 bytes.
  const directory = resolveRealPath(mkdtempSync("/tmp/mithra-run-"));
  try {
    return await callback(directory);
  } finally {
    await removeScratchDirectory(directory);
  }
}
