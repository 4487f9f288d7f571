// Shared command infrastructure: the context, `--project` resolution, and text or JSON output.
import { readSync } from "node:fs";
import type { Command } from "commander";
import { assertNotWorker, findCurrentProject, resolveProject, WORKER_COMMANDS } from "../actors/authorization";
import { type Context, createContext } from "../actors/context";
import { parseUserOnlyCommand } from "../guard/user-commands";
import { resolveOrderProject } from "../orders/find";
import { getProjectByName, type Project } from "../projects/registry";
import { MithraError, UsageError } from "../system/errors";
import { writeStdout } from "../system/stdout";
import { stripControlCharacters } from "../system/text";

export interface Output {
  json: unknown;
  /** The text output. A function is evaluated only without `--json`. */
  text: string | (() => string);
  /** Sets the exit code to 1. */
  failed?: boolean;
}

export interface Invocation<Options> {
  ctx: Context;
  /** The positional arguments. */
  args: string[];
  options: Options & { json?: boolean; project?: string };
  /** Returns the project of the order id `order`, of `--project`, or of the working directory. */
  project(order?: string): Promise<Project>;
  /** Returns the project of `--project` or of the working directory, or undefined outside a repository. */
  maybeProject(): Promise<Project | undefined>;
}

export function printText(text: string): void {
  if (text) writeStdout(`${stripControlCharacters(text)}\n`);
}

const MAX_INPUT_BYTES = 4 * 2 ** 20;

/** Returns standard input. Throws `UsageError` as soon as it exceeds `MAX_INPUT_BYTES`. */
function readStandardInput(): Buffer {
  const buffer = Buffer.allocUnsafe(MAX_INPUT_BYTES + 1);
  for (let length = 0; length <= MAX_INPUT_BYTES;) {
    const byteCount = readSync(0, buffer, length, buffer.length - length, null);
    if (!byteCount) return buffer.subarray(0, length);
    length += byteCount;
  }
  throw new UsageError(`Standard input exceeds the limit of ${MAX_INPUT_BYTES / 2 ** 20} MiB. Shorten it.`);
}

/** Returns `value`, or the text of standard input if `value` is `-`. */
export function readTextOption(value: string | undefined): string | undefined {
  if (value !== "-") return value;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readStandardInput());
  } catch (error) {
    if (error instanceof MithraError) throw error;
    throw new MithraError("Standard input must be text in UTF-8.");
  }
}

/** Appends `value` to the previous values of a repeatable option. */
export function collectOptionValues(value: string, previousValues: string[] = []): string[] {
  return [...previousValues, value];
}

/** Appends a quoting hint to an "unknown option" `error`, because the option is often part of a text argument. */
function appendQuotingHint(error: string, usage: string): string {
  return error.replace(/^error: unknown option '(.*)'$/m, (line, option: string) => {
    if (/^[^=]*\s/.test(option)) return `${line}; put -- before a text that starts with a dash`;
    return /(?<!id|rule)\.{3}/.test(usage)
      ? `${line}; if it is part of a text or a value, put all of that in quotes`
      : line;
  });
}

/** Runs a command's operation, then flushes the events that it recorded. */
export async function runAndFlush<T>(ctx: Context, operation: () => T | Promise<T>): Promise<T> {
  try {
    return await operation();
  } finally {
    if (ctx.events.length) (await import("../sync/background")).flushEvents(ctx);
  }
}

/** Registers a subcommand of `parent` and returns it. A `handler` that prints its own output returns undefined. */
export function defineCommand<Options = object>(
  parent: Command,
  usage: string,
  summary: string,
  handler: (invocation: Invocation<Options>) => Output | undefined | Promise<Output | undefined>,
  getContext: () => Context = createContext,
): Command {
  const command = parent.command(usage).description(summary);
  command.configureOutput({ outputError: (error, write) => write(appendQuotingHint(error, usage)) });
  return command.action(async () => {
    const ctx = getContext();
    const name = parent.parent ? `${parent.name()} ${command.name()}` : command.name();
    if (!WORKER_COMMANDS.includes(name)) assertNotWorker(ctx, `use mithra ${name}`);
    const args = process.argv.slice(2);
    if (ctx.actor.kind === "session" && parseUserOnlyCommand(args))
      (await import("../guard/authorize")).authorizeUserCommand(ctx, name, args);
    const options = command.optsWithGlobals() as Invocation<Options>["options"];
    const output = await runAndFlush(ctx, () =>
      handler({
        ctx,
        args: command.args,
        options,
        project: (order) =>
          order ? resolveOrderProject(ctx, order, options.project) : resolveProject(ctx, options.project),
        maybeProject: () => (options.project ? resolveProject(ctx, options.project) : findCurrentProject(ctx)),
      }),
    );
    if (!output) return;
    if (options.json) writeStdout(`${JSON.stringify(output.json ?? null)}\n`);
    else printText(typeof output.text === "string" ? output.text : output.text());
    if (output.failed) process.exitCode = 1;
  });
}

/** Returns the project named by `--project`, or undefined if the command applies to all projects. */
export function findNamedProject({ ctx, options }: Invocation<object>): Project | undefined {
  return options.project === undefined ? undefined : getProjectByName(ctx, options.project);
}

/** Returns a signal that aborts on SIGINT, SIGTERM or SIGHUP for a graceful shutdown. A repeated signal kills the process. */
export function createInterruptSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(name, () => controller.abort());
  return controller.signal;
}
