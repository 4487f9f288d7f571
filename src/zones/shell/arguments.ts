// Parses getopt-style options. Option names are passed as one space-separated string: "-f --force".
import { isOneOf } from "../wildcard";

const isOption = (arg: string): boolean => arg.length > 1 && arg.startsWith("-");
const isCluster = (arg: string): boolean => /^-[a-zA-Z\d]{1,8}$/.test(arg);

function getArgsBeforeSeparator(args: string[]): string[] {
  const end = args.indexOf("--");
  return end < 0 ? args : args.slice(0, end);
}

/** Returns whether `args` enables one of the options in `names`, alone or in a cluster such as `-rf`. */
export function hasOption(args: string[], names: string): boolean {
  return getArgsBeforeSeparator(args).some((arg) => {
    if (!isOption(arg)) return false;
    const [name, value] = arg.split("=", 2);
    if (isOneOf(name, names)) return !isOneOf(value, "false none 0");
    return isCluster(arg) && [...arg.slice(1)].some((letter) => isOneOf(`-${letter}`, names));
  });
}

function takesValue(arg: string, names: string): boolean {
  return (
    isOption(arg) && (isOneOf(arg, names) || (arg.length < 7 && isCluster(arg) && isOneOf(`-${arg.at(-1)}`, names)))
  );
}

/** Returns the values of the options in `names`, written as `-c x`, `-cx`, `-Atc x` or `--command=x`. */
export function getOptionValues(args: string[], names: string): string[] {
  return args.flatMap((arg, index) => {
    if (!isOption(arg)) return [];
    if (takesValue(arg, names)) return args.slice(index + 1, index + 2);
    const equalsIndex = arg.indexOf("=");
    if (equalsIndex > 0 && isOneOf(arg.slice(0, equalsIndex), names)) return [arg.slice(equalsIndex + 1)];
    return isOneOf(arg.slice(0, 2), names) ? [arg.slice(2)] : [];
  });
}

/** Returns the arguments that are neither options nor values of `valueOptions`. */
export function getOperands(args: string[], valueOptions = ""): string[] {
  const operands: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? "";
    if (arg === "--") return operands.concat(args.slice(index + 1));
    if (takesValue(arg, valueOptions)) index++;
    else if (!isOption(arg)) operands.push(arg);
  }
  return operands;
}

/** Splits `args` at the first operand into the leading options and the remaining arguments. */
export function splitOptions(args: string[], valueOptions = ""): [options: string[], rest: string[]] {
  let index = 0;
  while (args[index] !== "--" && isOption(args[index] ?? ""))
    index += takesValue(args[index] ?? "", valueOptions) ? 2 : 1;
  return [args.slice(0, index), args.slice(args[index] === "--" ? index + 1 : index)];
}

export function isAssignment(word: string): boolean {
  return /^[A-Za-z_]\w*=/.test(word);
}

/** Returns whether `args` request help, the version or a dry run. */
export function isHelpOrDryRun(args: string[]): boolean {
  return (
    args[0] === "help" ||
    args.at(-1) === "-h" ||
    (args.length === 1 && isOneOf(args[0], "--version -v -V version")) ||
    hasOption(args, "--help -help --dry-run --dryrun --dryRun -dry-run --dry --what-if --preview-only --pretend --noop")
  );
}

/** Splits `-bname` into `-b name` for the short options in `letters`, so that a value is not read as a cluster. */
export function splitAttachedValues(args: string[], letters: string): string[] {
  const optionCount = getArgsBeforeSeparator(args).length;
  return args.flatMap((arg, index) => {
    const cluster = index < optionCount ? (/^-[a-zA-Z]+/.exec(arg)?.[0] ?? "") : "";
    const end = [...cluster].findIndex((letter) => letters.includes(letter)) + 1;
    return end > 0 && end < arg.length ? [arg.slice(0, end), arg.slice(end)] : [arg];
  });
}
