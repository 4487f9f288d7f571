// Saves the user's environment for scheduled ticks, which start with a minimal one, and checks their dependencies.

import { readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import type { Context } from "../actors/context";
import { getProjectCommands } from "../config/infer-commands";
import { isSandboxEnabled } from "../config/settings";
import { listProjects } from "../projects/registry";
import type { Home } from "../storage/home";
import { registerProcess } from "../storage/liveness";
import { findProviderVariable, findStoredLogin, getClientLogin, getMinimalEnv } from "../system/claude-env";
import { getErrorCode, getErrorMessage } from "../system/errors";
import { isOnPath } from "../system/exec";
import { ignoreMissingFile, resolveRealPath, statPath, writeAtomic } from "../system/files";
import { writeRecord } from "../system/records";
import { collapseWhitespace, truncateText } from "../system/text";
import { getSchedulePath, readLastScheduledTick, type ScheduledTick } from "./state";

type DependencyCheck = Pick<ScheduledTick, "reached" | "missed">;

/** The variables that the mail password command and sync need. A value set by the scheduler takes precedence. */
const KEYRING_VARIABLES = [
  "DBUS_SESSION_BUS_ADDRESS",
  "XDG_RUNTIME_DIR",
  "SSH_AUTH_SOCK",
  "GNUPGHOME",
  "PASSWORD_STORE_DIR",
];
const LOGIN_VARIABLES = /^(ANTHROPIC_(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN)$/;
const SHELL_BUILTINS = /^(cd|export|source|set|exec|test|true|echo|if|for|none)$/;

/** Returns the path of the saved environment. The guard classifies this file name as a secret. */
export function getEnvironmentFilePath(ctx: Home): string {
  return getSchedulePath(ctx, ".secrets");
}

/** Saves the environment. Returns the names of the saved secrets, and whether an API key was omitted. */
export function saveEnvironment(ctx: Context, keepKey: boolean): { secrets: string[]; keyLeftOut: boolean } {
  const { TMPDIR: _, PATH = "", ...minimalEnv } = getMinimalEnv();
  const directories = [...PATH.split(delimiter), dirname(process.execPath)].filter(Boolean);
  // Version managers add symlinks to PATH that are deleted when the shell exits, so their targets are appended.
  const path = [...new Set([...directories, ...directories.map(resolveRealPath)])].join(delimiter);
  const login = getClientLogin(keepKey).env;
  const keyLeftOut = Boolean(process.env.ANTHROPIC_API_KEY) && !login.ANTHROPIC_API_KEY;
  const names = [...Object.keys(login), ...KEYRING_VARIABLES].filter(
    (name) => process.env[name] && !name.startsWith("ANTHROPIC_ADMIN"),
  );
  const env = { ...minimalEnv, PATH: path, ...Object.fromEntries(names.map((name) => [name, process.env[name]])) };
  // With NUL separators, a search of the home directory treats the file as binary and prints none of it.
  const entries = Object.entries(env).map(([name, value]) => `\0${name}=${value}`);
  writeAtomic(getEnvironmentFilePath(ctx), entries.join(""), { mode: 0o600 });
  return { secrets: names.filter((name) => /KEY$|TOKEN|SECRET|HEADERS/.test(name)), keyLeftOut };
}

function findLogin(): string | undefined {
  const { env, settings } = getClientLogin();
  const variable =
    findProviderVariable(env) ?? Object.keys(env).find((name) => LOGIN_VARIABLES.test(name) && env[name]);
  return variable ?? (settings.apiKeyHelper ? "apiKeyHelper" : findStoredLogin());
}

function listProjectDependencies(ctx: Context): { programs: string[]; unreadable: string[] } {
  const dependencies = { programs: [] as string[], unreadable: [] as string[] };
  for (const project of listProjects(ctx)) {
    try {
      if (!project.root || !statPath(project.root)) continue;
      // macOS denies background jobs access to Documents and Desktop, which only a read detects.
      readdirSync(project.root);
      const { test, setup } = getProjectCommands(ctx, project);
      const commandNames = [test, setup].flatMap(
        (command) => command?.match(/^(?:\w+=\S* +)*([\w.+-]+)(?: |$)/)?.[1] ?? [],
      );
      dependencies.programs.push(...commandNames.filter((word) => !SHELL_BUILTINS.test(word)));
    } catch (error) {
      dependencies.unreadable.push(`the directory of ${project.name} (${getErrorCode(error) ?? "unreadable"})`);
    }
  }
  return dependencies;
}

/** Returns the dependencies that this process finds and those that are missing. Only reads files, to keep an idle tick fast. */
export function checkDependencies(ctx: Context): DependencyCheck {
  const { programs, unreadable } = listProjectDependencies(ctx);
  const sandboxPrograms =
    process.platform === "linux" && listProjects(ctx).some((project) => isSandboxEnabled(ctx, project))
      ? ["bwrap", "socat"]
      : [];
  const check: DependencyCheck = { reached: [], missed: unreadable };
  for (const program of new Set(["node", "git", "claude", ...sandboxPrograms, ...programs])) {
    check[isOnPath(program) ? "reached" : "missed"].push(program);
  }
  const login = findLogin();
  check[login ? "reached" : "missed"].push(login ? `a login (${login})` : "a Claude Code login");
  return check;
}

/** Runs `tick` in the saved environment, and records its time and result for `mithra schedule status`. */
export async function withScheduledEnvironment<T extends { problems: string[] }>(
  ctx: Context,
  tick: () => Promise<T>,
): Promise<T> {
  if (ctx.actor.kind !== "person") return tick();
  const savedEnv = ignoreMissingFile(() => readFileSync(getEnvironmentFilePath(ctx), "utf8")) ?? "";
  for (const [, name = "", value] of savedEnv.matchAll(/\0(\w+)=([^\0]*)/g)) {
    if (!KEYRING_VARIABLES.includes(name) || !process.env[name]) process.env[name] = value;
  }
  // `schedule install` has already decided to use the key that it stored.
  if (savedEnv.includes("\0ANTHROPIC_API_KEY=")) process.env.MITHRA_KEEP_KEY = "1";
  const record = { ...registerProcess(ctx), ...checkDependencies(ctx) };
  const recordTick = (failure?: string): void =>
    writeRecord(getSchedulePath(ctx, "tick.json"), { ...record, at: ctx.now(), failure }, { durable: false });
  // The previous failure stays in force until this tick has a result.
  recordTick(readLastScheduledTick(ctx)?.failure);
  try {
    const result = await tick();
    recordTick(truncateText(collapseWhitespace(result.problems.join("; ")), 1000) || undefined);
    return result;
  } catch (error) {
    recordTick(getErrorMessage(error));
    throw error;
  }
}
