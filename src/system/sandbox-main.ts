// Runs one sandboxed command in a separate process: the library has process-wide configuration and signal handlers.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { SandboxManager } from "@anthropic-ai/sandbox-runtime";
import { getErrorMessage } from "./errors";
import { statPath } from "./files";
import { SANDBOX_UNAVAILABLE_EXIT_CODE, type SandboxJob } from "./sandbox";
import { buildNetworkSettings } from "./sandbox-network";

const MAX_PRINTED_HOSTS = 8;

const toLiteralPath = (path: string): { path: string; literal: true } => ({ path, literal: true });

/** Most programs report only the proxy's status code, not the host. sandbox/diagnose.ts parses these lines. */
function printBlockedHosts(): void {
  const violations = SandboxManager.getSandboxViolationStore().getViolations();
  const addresses = violations.flatMap(({ line }) => line.match(/^deny network-outbound (\S+:\d+)/)?.[1] ?? []);
  for (const address of [...new Set(addresses)].slice(0, MAX_PRINTED_HOSTS))
    console.error(`\nThe sandbox blocked a connection to ${address}`);
}

async function main(): Promise<number> {
  const job = (await json(process.stdin)) as SandboxJob;
  const { command, hidden, readable, shell } = job;
  const runDirectory = process.env.CLAUDE_CODE_TMPDIR as string;
  const tempDirectory = join(runDirectory, "t");
  // The library creates its proxy's sockets in TMPDIR. A readable parent of `tempDirectory` would make it read-only.
  const proxyDirectory = join(runDirectory, "p");
  for (const directory of [tempDirectory, proxyDirectory]) mkdirSync(directory);
  process.env.TMPDIR = proxyDirectory;
  process.env.CLAUDE_CODE_TMPDIR = tempDirectory;
  await SandboxManager.initialize({
    network: { ...buildNetworkSettings(job, tempDirectory), deniedDomains: [] },
    filesystem: {
      denyRead: hidden.map(toLiteralPath),
      allowRead: [...readable, proxyDirectory, dirname(shell), join(__dirname, "vendor")].map(toLiteralPath),
      allowWrite: [process.cwd(), tempDirectory].map(toLiteralPath),
      denyWrite: [],
    },
  });
  // The marker file distinguishes a sandbox that could not start from a command that failed.
  const wrappedCommand = await SandboxManager.wrapWithSandbox(`: > "$TMPDIR/.started"\n${command}`, shell);
  const [code] = await once(spawn(wrappedCommand, { shell: true, stdio: ["ignore", "inherit", "inherit"] }), "exit");
  SandboxManager.cleanupAfterCommand();
  if (code !== 0 && !statPath(join(tempDirectory, ".started"))) return SANDBOX_UNAVAILABLE_EXIT_CODE;
  if (code !== 0) printBlockedHosts();
  return code === SANDBOX_UNAVAILABLE_EXIT_CODE ? 1 : (code ?? 1);
}

main().then(process.exit, (error) => {
  console.error(getErrorMessage(error));
  process.exit(SANDBOX_UNAVAILABLE_EXIT_CODE);
});
