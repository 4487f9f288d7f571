// The home directory on a small disk of its own, for one command.
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "../support/scratch";

/** Returns the reason that no tmpfs can be mounted, or undefined. */
export function findMountBlocker() {
  const { status, stderr, error } = spawnSync("unshare", [
    "-rm",
    "mount",
    "-t",
    "tmpfs",
    "month",
    createTempDirectory(),
  ]);
  return status === 0 ? undefined : `needs to mount a tmpfs: ${error?.message ?? stderr}`;
}

/** Returns the arguments that run a command on a nearly full disk. */
export function getFullDiskPrefix(environment, freeKb) {
  const mountPoint = join(environment.dir, "underneath");
  mkdirSync(mountPoint, { recursive: true });
  return ["unshare", "-rm", "sh", join(__dirname, "full-disk.sh"), environment.mithra, mountPoint, `${freeKb}`];
}

/** While that command runs, something else takes all but `leftKb` of its disk. */
export function fillDisk(environment, leftKb) {
  const disk = `/proc/${readFileSync(join(environment.dir, "underneath.pid"), "utf8").trim()}/root${environment.mithra}`;
  const { bavail, bsize } = statfsSync(disk);
  appendFileSync(join(disk, ".filler"), Buffer.alloc(Math.max(0, bavail * bsize - (leftKb + 4) * 1024)));
}
