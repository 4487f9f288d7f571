// Starts the CLI independently of this process. <home>/bin/mithra is a path that stays valid across plugin updates,
// for the scheduler, the status line and the user's shell.
import { readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../.claude-plugin/plugin.json";
import { ensureHome, getStatePath, type Home } from "../storage/home";
import { ensureDirectory, getTemporaryPath, ignoreMissingFile, resolveRealPath, writeAtomic } from "../system/files";
import { quoteShellWord } from "../system/text";
import type { Context } from "./context";

function getLauncherPath({ home }: Home): string {
  return join(home, "bin", "mithra");
}

function buildLauncherScript(ctx: Context): string {
  return `#!/bin/sh
# Written by Mithra ${version}, and again whenever a session starts.
root=${quoteShellWord(ctx.pluginRoot)}
node=${quoteShellWord(process.execPath)}
# As a shell script, bin/mithra searches for another Node.
[ -x "$node" ] || node=/bin/sh
[ -n "$MITHRA_HOME" ] || export MITHRA_HOME=${quoteShellWord(ctx.home)}
# A git install is in Claude Code's cache, in one directory per version. installed_plugins.json names the current one.
case "$root" in */plugins/cache/*/*/*)
  root=$(grep -F "\\"\${root%/*}/" "\${root%/cache/*}/installed_plugins.json" 2>/dev/null | sed -n 's/.*"installPath": *"\\([^"]*\\)".*/\\1/p' | head -n 1)
esac
[ -f "$root/dist/cli.js" ] && exec "$node" "$root/bin/mithra" "$@"
case "$1" in dispatch | statusline) exit 0 ;; esac
echo "The Mithra plugin is not installed. Your orders are plain Markdown in $MITHRA_HOME/board." >&2
exit 1
`;
}

/** Links run/node to the running Node, which hooks/run-node.sh then prefers to the one on PATH. */
function recordNodePath(ctx: Home): void {
  const link = getStatePath(ctx, "node");
  if (resolveRealPath(link) === process.execPath) return;
  const temporaryLink = getTemporaryPath(link);
  ensureDirectory(getStatePath(ctx));
  symlinkSync(process.execPath, temporaryLink);
  renameSync(temporaryLink, link);
}

export function ensureLauncher(ctx: Context): string {
  const file = getLauncherPath(ctx);
  const text = buildLauncherScript(ctx);
  ensureHome(ctx);
  recordNodePath(ctx);
  if (ignoreMissingFile(() => readFileSync(file, "utf8")) !== text) writeAtomic(file, text, { mode: 0o755 });
  return file;
}

/** Starts `mithra <args>` detached, with its output on the file descriptor `log`. Returns its pid if it started. */
export function spawnDetached(ctx: Context, args: string[], env: NodeJS.ProcessEnv, log?: number): number | undefined {
  const { spawn } = require("node:child_process") as typeof import("node:child_process");
  const child = spawn(process.execPath, [join(ctx.pluginRoot, "bin", "mithra"), ...args], {
    // The caller's directory may be a worktree that is removed while the child runs.
    cwd: ctx.home,
    env: { ...env, MITHRA_HOME: ctx.home },
    detached: true,
    stdio: ["ignore", log ?? "ignore", log ?? "ignore"],
  });
  child.on("error", () => {}).unref();
  return child.pid;
}
