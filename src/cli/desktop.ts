// Access to the user's browser and terminal.

import { spawn } from "node:child_process";
import { runProgram } from "../system/exec";

/** Opens `url` in the default browser. `url` must contain no secret, because process arguments are world-readable. */
export function openBrowser(url: string, env: NodeJS.ProcessEnv): void {
  const linuxOpener = env.WSL_DISTRO_NAME ? "explorer.exe" : (env.DISPLAY || env.WAYLAND_DISPLAY) && "xdg-open";
  const opener = process.platform === "darwin" ? "open" : linuxOpener;
  if (opener)
    spawn(opener, [url], { env, detached: true, stdio: "ignore" })
      .on("error", () => {})
      .unref();
}

/** Returns whether this process is in the terminal's foreground group. A background job that reads stdin gets SIGTTIN. */
export function isForegroundTerminal(): boolean {
  if (!process.stdin.isTTY) return false;
  const { ok, out } = runProgram("ps", ["-o", "stat=", "-p", `${process.pid}`]);
  return !ok || out.includes("+");
}
