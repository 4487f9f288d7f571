// Runs many short read-only git commands through a pool of shells, which spawn processes faster than Node does.
import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { createRandomId, quoteShellWord } from "../system/text";
import { getGitEnvironment } from "./exec";

export interface GitRequest {
  /** The root of a working tree. */
  root: string;
  args: string[];
}

/** `out` contains both stdout and stderr, so it may include warnings. */
export type GitResponse = { out: string; error?: undefined } | { out?: undefined; error: string };

const GIT_COMMAND =
  "git -c core.fsmonitor=false -c core.hooksPath=/dev/null -c log.showSignature=false -c color.ui=false";
/** A request that takes longer than this adds a shell to the pool, so that a slow repository does not block others. */
const SLOW_REQUEST_MS = 300;
const MAX_SHELLS = 32;

interface Shell {
  sendRequest(request: GitRequest, timeoutMs: number): Promise<GitResponse>;
  hasExited: boolean;
  close(): void;
}

function openShell(): Shell {
  const child = spawn("/bin/sh", [], {
    cwd: "/",
    env: getGitEnvironment(),
    detached: true,
    stdio: ["pipe", "pipe", "ignore"],
  });
  const delimiter = createRandomId(16);
  const trailerPattern = new RegExp(`\n${delimiter} (\\d+)\n$`);
  let output = "";
  let outputTail = "";
  let resolveRequest: (response: GitResponse) => void = () => {};
  const failRequest = (error: string): void => {
    shell.hasExited = true;
    resolveRequest({ error });
  };
  child.on("error", (error) => failRequest(`git could not run: ${error.message}`));
  child.on("exit", () => failRequest("git was terminated"));
  child.stdin.on("error", () => failRequest("git was terminated"));
  child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    output += chunk;
    outputTail = (outputTail + chunk).slice(-40);
    const [trailer, exitCode] = outputTail.match(trailerPattern) ?? [];
    if (!trailer) return;
    const text = output.slice(0, -trailer.length);
    output = "";
    outputTail = "";
    resolveRequest(
      exitCode === "0" ? { out: text } : { error: text.trim().split("\n")[0] || `git failed with code ${exitCode}` },
    );
  });
  const shell: Shell = {
    hasExited: false,
    close: () => child.stdin.end(),
    sendRequest: ({ root, args }, timeoutMs) =>
      new Promise((resolve) => {
        const timer = setTimeout(() => {
          failRequest(`git timed out after ${timeoutMs / 1000} s`);
          child.stdout.destroy();
          child.unref();
          if (child.pid) process.kill(-child.pid, "SIGKILL");
        }, timeoutMs);
        resolveRequest = (response) => {
          clearTimeout(timer);
          resolve(response);
        };
        // GIT_CEILING_DIRECTORIES prevents git from using an enclosing repository when `root` is corrupt.
        const command = `GIT_CEILING_DIRECTORIES=${quoteShellWord(dirname(root))} ${GIT_COMMAND} -C ${[root, ...args].map(quoteShellWord).join(" ")}`;
        child.stdin.write(`${command} </dev/null 2>&1; printf '\\n${delimiter} %s\\n' $?\n`);
      }),
  };
  return shell;
}

/** Returns the responses in the order of `requests`. A request that fails or exceeds `timeoutMs` affects no other. */
export async function runGitBatch(requests: GitRequest[], timeoutMs: number): Promise<GitResponse[]> {
  const responses: GitResponse[] = [];
  const queue = [...requests.entries()].reverse();
  const consumers: Promise<void>[] = [];
  const addConsumer = (): void => {
    if (queue.length && consumers.length < MAX_SHELLS) consumers.push(consumeQueue());
  };
  async function consumeQueue(): Promise<void> {
    let shell = openShell();
    for (let entry = queue.pop(); entry; entry = queue.pop()) {
      const [index, request] = entry;
      if (shell.hasExited) shell = openShell();
      const slowRequestTimer = setTimeout(addConsumer, SLOW_REQUEST_MS);
      responses[index] = await shell.sendRequest(request, timeoutMs);
      clearTimeout(slowRequestTimer);
    }
    shell.close();
  }
  for (let count = 0; count <= Math.min(availableParallelism(), 8); count++) addConsumer();
  for (const consumer of consumers) await consumer;
  return responses;
}
