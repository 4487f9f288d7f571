// Locates external programs and runs them synchronously.
import { delimiter, join } from "node:path";
import { getMinimalEnv } from "./claude-env";
import { getErrorCode, MithraError } from "./errors";
import { statPath } from "./files";

interface ProgramResult {
  ok: boolean;
  missing: boolean;
  out: Buffer;
  err: string;
}

export function runProgram(
  program: string,
  args: string[],
  {
    input,
    timeout = 30_000,
    env: baseEnv = process.env,
  }: { input?: Buffer; timeout?: number; env?: NodeJS.ProcessEnv } = {},
): ProgramResult {
  const { spawnSync } = require("node:child_process") as typeof import("node:child_process");
  const env = { ...baseEnv, LC_ALL: "C" };
  const { status, stdout, stderr, error } = spawnSync(program, args, { input, env, timeout });
  const err = `${stderr ?? ""}`.trim().replace(/\s+/g, " ") || (error?.message ?? `exit ${status}`);
  return { ok: status === 0, missing: getErrorCode(error) === "ENOENT", out: stdout ?? Buffer.alloc(0), err };
}

export function runProgramOrThrow(program: string, args: string[], input?: Buffer): void {
  const { ok, err } = runProgram(program, args, { input });
  if (!ok) throw new MithraError(`\`${program} ${args.join(" ")}\` failed: ${err}`);
}

export function isOnPath(program: string): boolean {
  return (getMinimalEnv().PATH ?? "")
    .split(delimiter)
    .some((directory) => statPath(join(directory, program))?.isFile());
}
