// The shell of workers and sandboxed commands. It reads no start-up file, and connects the sandbox to the allowed ports.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream";
import { withTempDirectory } from "./temp-directory";
import { quoteShellWord } from "./text";

/** Forwards connections on `socketPath` to `port` on the host's loopback interface. */
async function startPortBridge(socketPath: string, port: number): Promise<Disposable> {
  const clients = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, (client) => {
    clients.add(client.once("close", () => clients.delete(client)));
    pipeline(client, connect({ host: "localhost", port, allowHalfOpen: true }), client, () => {});
  });
  await once(server.listen(socketPath), "listening");
  return {
    [Symbol.dispose]() {
      server.close();
      for (const client of clients) client.destroy();
    },
  };
}

/** Reports each connection on `socketPath`, and closes it. */
async function startPortProbe(socketPath: string, onConnect: () => void): Promise<Disposable> {
  const server = createServer((client) => {
    client.destroy();
    onConnect();
  });
  await once(server.listen(socketPath), "listening");
  return { [Symbol.dispose]: () => void server.close() };
}

/** Shell code that listens on `port` in the sandbox's network namespace, and waits up to five seconds for the listener. */
function buildRelayScript(socketPath: string, port: number, halfCloseSeconds = 3600): string {
  const buildRelayCommand = (address: string): string =>
    `socat -t ${halfCloseSeconds} ${address},fork,reuseaddr,backlog=4096 UNIX-CONNECT:${socketPath}`;
  const hexPort = port.toString(16).toUpperCase().padStart(4, "0");
  return `( { ${buildRelayCommand(`TCP6-LISTEN:${port},ipv6only=0`)} || ${buildRelayCommand(`TCP4-LISTEN:${port}`)}; } </dev/null >/dev/null 2>&1 & )
  for _ in $(seq 500); do grep -qs ':${hexPort} 0*:0000 0A' /proc/net/tcp6 /proc/net/tcp && break; sleep 0.01; done`;
}

/** On Linux a hidden directory is an empty temporary file system, in which its links can be recreated. */
function buildLinkScripts(sandbox: SandboxPolicy | undefined): string[] {
  return Object.entries((process.platform === "linux" && sandbox?.links) || {}).map(
    ([path, target]) =>
      `[ -e ${quoteShellWord(path)} ] || { mkdir -p ${quoteShellWord(dirname(path))} && ln -s ${quoteShellWord(target)} ${quoteShellWord(path)}; } 2>/dev/null`,
  );
}

/** Linux only: on macOS the sandbox shares the host's network interfaces. */
function listBridgedPorts(sandbox: SandboxPolicy | undefined): number[] {
  return process.platform === "linux" ? [...new Set(sandbox?.ports?.map(Number))].filter(Number.isInteger) : [];
}

/**
 * Calls `callback` with the path of a bash wrapper. Claude Code also runs it outside the sandbox, so its directory must be
 * readable in the sandbox but never writable.
 */
export function withSandboxShell<T>(
  sandbox: SandboxPolicy | undefined,
  callback: (shell: string) => Promise<T>,
): Promise<T> {
  return withTempDirectory(async (directory) => {
    using bridges = new DisposableStack();
    const setupLines = buildLinkScripts(sandbox);
    for (const port of listBridgedPorts(sandbox)) {
      const socketPath = join(directory, `${port}.sock`);
      bridges.use(await startPortBridge(socketPath, port));
      setupLines.push(buildRelayScript(socketPath, port));
    }
    for (const port of sandbox?.probe?.ports ?? []) {
      const socketPath = join(directory, `${port}.sock`);
      bridges.use(await startPortProbe(socketPath, () => sandbox?.probe?.onConnect(port)));
      setupLines.push(buildRelayScript(socketPath, port, 0));
    }
    writeFileSync(join(directory, "gitconfig"), sandbox?.gitConfig ?? "");
    // Claude Code creates its shell snapshot by sourcing ~/.bashrc, and runs commands without one if that fails.
    const script = `#!/bin/sh
case "$SANDBOX_RUNTIME:$*" in :*"--- claude-code-snapshot-started ---"*) exit 1 ;; esac
if [ -n "$SANDBOX_RUNTIME" ] && [ -z "$MITHRA_SANDBOX_READY" ]; then
  export MITHRA_SANDBOX_READY=1 GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=${directory}/gitconfig
  ${setupLines.join("\n  ")}
fi
exec bash --noprofile --norc "$@"
`;
    const shell = join(directory, "bash");
    writeFileSync(shell, script, { mode: 0o700 });
    return await callback(shell);
  });
}

/** In addition to these restrictions, a command may write only to its working directory and a temporary directory. */
export interface SandboxPolicy {
  hidden: string[];
  /** Exceptions within `hidden`. */
  readable: string[];
  /** Symbolic links within `hidden` that must still resolve, with their targets. */
  links?: Record<string, string>;
  hosts: string[];
  /** Reachable ports of localhost: numbers on Linux, `all` on macOS. */
  ports?: string[];
  /** Linux only: blocked ports on which connection attempts are reported. */
  probe?: { ports: number[]; onConnect(port: number): void };
  /** The content of git's global configuration file. */
  gitConfig?: string;
  /** Points tools at caches that they can write to. */
  env?: Record<string, string>;
}
