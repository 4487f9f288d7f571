// Runs a command in the sandbox that Claude Code uses, for worker code that the user has not accepted yet.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { getMinimalEnv } from "./claude-env";
import { isOnPath } from "./exec";
import type { SandboxPolicy } from "./sandbox-shell";
import { withSandboxShell } from "./sandbox-shell";
import { type ExitStatus, type SuperviseOptions, superviseProcess } from "./supervise";
import { withTempDirectory } from "./temp-directory";

export interface SandboxJob extends SandboxPolicy {
  command: string;
  /** The path of the shell that runs `command`. */
  shell: string;
}

/** The exit code with which sandbox-main.ts reports that the command never started. */
export const SANDBOX_UNAVAILABLE_EXIT_CODE = 213;

const PACKAGES = { bwrap: "bubblewrap", socat: "socat", rg: "ripgrep" };
const INSTALLERS = { "apt-get": "install", dnf: "install", pacman: "-S", zypper: "install", apk: "add" };

/** Returns the sandbox's missing dependencies with the command that installs them, or undefined if there are none. */
export function describeMissingSandboxPrograms(): string | undefined {
  if (process.platform === "darwin") return undefined;
  if (process.platform !== "linux") return "the sandbox needs Linux, WSL 2 or macOS";
  const missingPackages = Object.entries(PACKAGES).flatMap(([program, name]) => (isOnPath(program) ? [] : [name]));
  if (!missingPackages.length) return undefined;
  const installer = Object.entries(INSTALLERS).find(([program]) => isOnPath(program)) ?? ["apt-get", "install"];
  return `the sandbox lacks ${missingPackages.join(", ")}. Run: sudo ${[...installer, ...missingPackages].join(" ")}`;
}

export interface CommandOptions extends Omit<SuperviseOptions, "env" | "input"> {
  /** The plugin's root directory, which contains dist/sandbox.js. */
  plugin: string;
  sandbox?: SandboxPolicy;
  /** Defaults to `getMinimalEnv()`, which contains no credentials. */
  env?: NodeJS.ProcessEnv;
}

/** Returns the exit status and the end of the output of `command`. Sets `unavailable` if the sandbox could not start. */
export async function runCommand(
  command: string,
  options: CommandOptions,
): Promise<ExitStatus & { output: string; unavailable?: string }> {
  return withTempDirectory(async (tempDirectory) => {
    const env = {
      ...(options.env ?? getMinimalEnv()),
      ...options.sandbox?.env,
      CI: "1",
      TMPDIR: tempDirectory,
      CLAUDE_CODE_TMPDIR: tempDirectory,
    };
    const { sandbox } = options;
    const exit = sandbox
      ? await withSandboxShell(sandbox, (shell) =>
          superviseProcess(process.execPath, [join(options.plugin, "dist/sandbox.js")], {
            ...options,
            env,
            input: JSON.stringify({ ...sandbox, command, shell } satisfies SandboxJob),
          }),
        )
      : await superviseProcess("/bin/sh", ["-c", command], { ...options, env });
    const output = readLogTail(options.log);
    if (!options.sandbox || exit.code !== SANDBOX_UNAVAILABLE_EXIT_CODE) return { ...exit, output };
    const hint = /namespace|uid map|not permitted/i.test(output)
      ? ". This system must let bwrap make user namespaces"
      : "";
    return { ...exit, output, unavailable: `the sandbox did not start (${output.slice(-300)})${hint}` };
  });
}

/** Runs a trivial command in the sandbox and returns the failure, if any. The system may forbid user namespaces. */
export async function probeSandbox(plugin: string): Promise<string | undefined> {
  const sandbox = { hidden: [], readable: [], hosts: [] };
  const runProbe = (cwd: string): ReturnType<typeof runCommand> =>
    runCommand("true", { cwd, sandbox, plugin, log: join(cwd, "log"), minutes: 1 });
  return describeMissingSandboxPrograms() ?? (await withTempDirectory(runProbe)).unavailable;
}

export function readLogTail(log: string): string {
  return readFileSync(log).subarray(-4000).toString().trim();
}
