// Runs a shell command in a pseudo-terminal created by `script`. Unlike tmux, it exposes no socket for injecting input.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { MithraError } from "../system/errors";
import { isOnPath } from "../system/exec";
import { quoteShellWord } from "../system/text";

export interface TerminalSize {
  cols: number;
  rows: number;
}

export interface Pty {
  output: Readable;
  ended: Promise<unknown>;
  write(bytes: Uint8Array | string): void;
  resize(size: TerminalSize): Promise<void>;
  end(): void;
}

const IS_MAC = process.platform === "darwin";
// util-linux runs the command with $SHELL, which may not be POSIX-compatible.
const SCRIPT = IS_MAC ? 'script -q /dev/null /bin/sh -c "$1"' : 'SHELL=/bin/sh script -qfc "$1" /dev/null';
// `cat` exits when this process exits for any reason. Killing `script` then sends SIGHUP to the terminal's processes.
const WRAPPER = `{ cat; kill -KILL 0; } 3>&- | { ${SCRIPT}; kill -KILL 0; }`;

export function startPty(
  command: string,
  { cwd, env, cols, rows }: TerminalSize & { cwd: string; env: NodeJS.ProcessEnv },
): Pty {
  if (!isOnPath("script"))
    throw new MithraError("The terminal needs the program script. Install util-linux (on Fedora, util-linux-script).");
  const shellCommand = `stty rows ${rows} cols ${cols}; tty >&3; exec 3>&-; export SHELL=${quoteShellWord(env.SHELL || "/bin/sh")}; ${command}`;
  const child = spawn("/bin/sh", ["-c", WRAPPER, "sh", shellCommand], {
    cwd,
    env: { ...env, TERM: "xterm-256color", COLORTERM: "truecolor" },
    detached: true,
    stdio: ["pipe", "pipe", "ignore", "pipe"],
  });
  const input = child.stdin?.on("error", () => {});
  const ended = once(child, "close").catch(() => {});
  const device = new Promise<string>((resolve) => child.stdio[3]?.once("data", (name) => resolve(`${name}`.trim())));
  let pendingResize: Promise<unknown> = device;
  return {
    output: child.stdout as Readable,
    ended,
    write: (bytes) => void input?.write(bytes),
    async resize(size) {
      const args = [IS_MAC ? "-f" : "-F", await device, "rows", `${size.rows}`, "cols", `${size.cols}`];
      // Resizes are serialized, so that the last requested size takes effect.
      pendingResize = pendingResize.then(() => new Promise((resolve) => execFile("stty", args, resolve)));
      await pendingResize;
    },
    end: () => void input?.destroy(),
  };
}
