// The cron backend: one line in the user's crontab.
import { MithraError } from "../system/errors";
import { runProgram, runProgramOrThrow } from "../system/exec";
import { type Scheduler, TICK_MINUTES } from "./state";

const MAX_COMMAND_LENGTH = 990;

/** Quotes `word` for every cron: a bare % ends a command, and some implementations collapse a doubled backslash. */
function quoteArgument(word: string): string {
  const escapes: Record<string, string> = { "'": `'"'"'`, "%": "'\\%'", "\\": "\\''" };
  return /^[\w/.-]+$/.test(word)
    ? word
    : `'${word.replace(/['%\\]/g, (character) => escapes[character] ?? character)}'`;
}

/** Returns the crontab's lines with their terminators, decoded as latin1 to preserve every byte. */
function readCrontab(): string[] {
  const { ok, missing, out, err } = runProgram("crontab", ["-l"]);
  if (ok) return out.toString("latin1").match(/[^\n]*\n|[^\n]+/g) ?? [];
  if (missing || /no crontab|no such file/i.test(err)) return [];
  throw new MithraError(`Your crontab can't be read, so it was not changed: ${err}`);
}

function writeCrontab(lines: string[]): void {
  const terminatedLines = lines.map((line) => (line.endsWith("\n") ? line : `${line}\n`));
  runProgramOrThrow("crontab", ["-"], Buffer.from(terminatedLines.join(""), "latin1"));
}

function isJobLine(line: string, name: string): boolean {
  return line.trimEnd().endsWith(` # ${name}`);
}

export const cron: Scheduler = {
  findUnavailableReason: () => (runProgram("crontab", ["-l"]).missing ? "crontab is not on the PATH" : undefined),
  install(name, command) {
    const text = Buffer.from(`${command.map(quoteArgument).join(" ")} # ${name}`).toString("latin1");
    if (text.length > MAX_COMMAND_LENGTH)
      throw new MithraError("The paths are too long for cron. Use a shorter MITHRA_HOME.");
    writeCrontab([...readCrontab().filter((line) => !isJobLine(line, name)), `*/${TICK_MINUTES} * * * * ${text}`]);
  },
  remove(name) {
    const lines = readCrontab();
    const otherLines = lines.filter((line) => !isJobLine(line, name));
    if (otherLines.length < lines.length) writeCrontab(otherLines);
    return otherLines.length < lines.length;
  },
  isActive: (name) => readCrontab().some((line) => isJobLine(line, name) && !line.trimStart().startsWith("#")),
};
