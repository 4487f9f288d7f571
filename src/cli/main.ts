// The CLI entry point. It loads only the module that defines the invoked command.
import { CommanderError } from "commander";
import { getErrorCode, getErrorMessage, UsageError } from "../system/errors";
import { collapseWhitespace } from "../system/text";
import { createProgram } from "./program";

function formatError(error: unknown): string {
  const message = collapseWhitespace(getErrorMessage(error));
  if (getErrorCode(error) === "ENOSPC") return `The disk is full (${message}). Free disk space and retry.`;
  if ((error as NodeJS.ErrnoException | undefined)?.syscall === "uv_cwd")
    return "The working directory has been removed. Change to another directory.";
  if (["ENOTDIR", "EISDIR", "EEXIST"].includes(getErrorCode(error) ?? "")) return `${message}. See mithra doctor.`;
  if (!["EROFS", "EACCES", "EPERM"].includes(getErrorCode(error) ?? "")) return message;
  if (!process.env.CLAUDE_PID)
    return `${message}. Check its owner and permissions, or set MITHRA_HOME to another directory.`;
  return `${message}. In a sandbox, list "mithra *" under sandbox.excludedCommands, and run mithra without a pipeline or command list.`;
}

/** Inserts `--` before an unquoted command passed to `check`, so that its options, except a final `--json`, are not parsed. */
function insertCheckSeparator(args: string[]): string[] {
  const start = args.findIndex((arg, index) => index && !arg.startsWith("-") && args[index - 1] !== "--project");
  const hasOnlyGlobalOptions = /^(\0--json|\0--project[=\0][^\0]*)*$/.test(["", ...args.slice(start + 1)].join("\0"));
  if (args[0] !== "check" || start < 0 || args.slice(0, start).includes("--") || hasOnlyGlobalOptions) return args;
  const end = args.length - Number(args.at(-1) === "--json");
  return [...args.slice(0, start), ...args.slice(end), "--", ...args.slice(start, end)];
}

async function main(): Promise<void> {
  const program = await createProgram(process.argv[2]);
  if (process.argv.length < 3) program.help();
  await program.parseAsync(insertCheckSeparator(process.argv.slice(2)), { from: "user" });
}

main().catch((error) => {
  if (!(error instanceof CommanderError)) process.stderr.write(`${formatError(error)}\n`);
  process.exitCode = error instanceof CommanderError ? error.exitCode && 2 : error instanceof UsageError ? 2 : 1;
});
