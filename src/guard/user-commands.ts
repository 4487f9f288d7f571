// Identifies the mithra commands that only the user may run, and describes the effect of each.

/** An argument; undefined if the shell expands it at run time. */
type Word = string | undefined;

interface CommandRule {
  name: string;
  /** The command is user-only only with one of these subcommands or flags. */
  with?: string[];
  /** Alternatively, the command is user-only with at least this many operands. */
  minOperands?: number;
  /** Arguments that together exempt the command. */
  unless?: string[];
  effect: string;
}

const COMMAND_RULES: CommandRule[] = [
  {
    name: "approve",
    effect: "approves orders; an autonomous one may then run unattended, spend money and land on the default branch",
  },
  {
    name: "add",
    with: ["--approve"],
    effect:
      "creates an order as approved; if autonomous, it may run unattended, spend money and land on the default branch",
  },
  {
    name: "done",
    with: ["--force"],
    effect: "closes an order although it is your decision, is claimed, or its work has not landed",
  },
  { name: "drop", with: ["--force"], effect: "drops an order although it is your decision or is claimed" },
  { name: "release", with: ["--force"], effect: "revokes another agent's claim or lease" },
  { name: "answer", effect: "answers a question on your behalf, which unblocks the order or its worker" },
  { name: "allow", effect: "allows rules of the guard, so that matching calls are no longer prompted for or denied" },
  {
    name: "config",
    minOperands: 2,
    with: ["--unset"],
    effect: "changes a setting; settings define budgets, zones and commands that run on this machine",
  },
  {
    name: "tidy",
    unless: ["--dry-run"],
    effect: "removes finished worktrees and their branches; with --force, their untracked files too",
  },
  { name: "run", effect: "starts an unattended run now, which spends money and may land on the default branch" },
  { name: "resume", effect: "lets unattended runs start again" },
  {
    name: "land",
    unless: ["--dry-run"],
    effect:
      "runs a branch's code on this machine and merges it into the default branch, or pushes it if delivery is pr",
  },
  {
    name: "revert",
    effect: "reverts an order's commits on the default branch, or pushes the revert if delivery is pr",
  },
  {
    name: "schedule",
    with: ["install"],
    effect:
      "lets this machine start approved orders unattended every 15 minutes, and saves the login that they need, such as an API key, in a private file",
  },
  {
    name: "goal",
    with: ["start"],
    unless: ["start", "--dry-run"],
    effect: "approves the plan's pieces and starts workers on them, which spends money",
  },
  { name: "goal", with: ["drop"], effect: "cancels a goal: its workers stop, and its pieces are dropped" },
  { name: "statusline", with: ["install", "remove"], effect: "changes the status line in your Claude Code settings" },
  {
    name: "projects",
    with: ["relink"],
    effect: "links a project to another repository, where its approved orders then run",
  },
  { name: "projects", with: ["wake"], effect: "reactivates a resting project, with its approved orders" },
  { name: "ui", effect: "must run in your own terminal, since the dashboard acts with your permissions" },
  { name: "inbox", with: ["file"], effect: "creates an order from an untrusted note" },
  {
    name: "sync",
    with: ["--accept"],
    effect: "activates commands and relaxed zones that another machine configured",
  },
  {
    name: "sync",
    minOperands: 1,
    with: ["--name", "--off"],
    effect: "changes the board's sync remote, or this machine's name, which determines the orders that it runs",
  },
];

/** Returns `args` without the options that match `takesValue` and their values. Nothing after `--` is an option. */
function removeOptions(args: Word[], takesValue: RegExp): Word[] {
  const remainingArgs: Word[] = [];
  for (let index = 0; index < args.length; index++) {
    if (args[index] === "--") return [...remainingArgs, ...args.slice(index)];
    if (takesValue.test(args[index] ?? "")) index++;
    else remainingArgs.push(args[index]);
  }
  return remainingArgs;
}

export interface UserOnlyCommand {
  name: string;
  effect: string;
  operands: string[];
  /** Whether an argument contains a shell expansion. */
  hasExpansion: boolean;
  hasOption(name: string): boolean;
  /** Returns the value of the option `name`, if it is a literal. */
  getOption(name: string): string | undefined;
}

/** Returns the user-only command that `args` run, if any. An expanded argument is assumed to make the command user-only. */
export function parseUserOnlyCommand(args: Word[]): UserOnlyCommand | undefined {
  const words = removeOptions(
    removeOptions(args, /^--project$/),
    /^--(body|title|art|priority|files|done-when|after|epic|due|start|repeat|note)$/,
  );
  const optionsEndIndex = words.includes("--") ? words.indexOf("--") : words.length;
  // To the parser, a lone dash and a negative number are values.
  const [commandName, ...operands] = words.filter(
    (word, index) => index > optionsEndIndex || !/^-[^\d.]/.test(word ?? ""),
  );
  const getOption = (name: string): Word =>
    args.find((word) => word?.startsWith(`${name}=`))?.slice(name.length + 1) ??
    (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);
  const hasOption = (name: string): boolean => args.some((argument) => argument?.split("=")[0] === name);
  const command = {
    hasOption,
    name: commandName ?? "…",
    operands: operands.flatMap((word) => word ?? []),
    hasExpansion: words.includes(undefined),
    getOption,
  };
  if (commandName === undefined)
    return words.includes(undefined)
      ? { ...command, effect: "may be any command, because the shell expands its name" }
      : undefined;
  if (
    args.length === words.length &&
    /^(--help|-h)$/.test(args.at(-1) ?? "") &&
    args.slice(0, -1).every((word) => word && !word.startsWith("-"))
  )
    return undefined;
  // An unknown word could be `--`, or an option that takes the next one as its value.
  const literalWords = words.slice(
    0,
    words.includes(undefined) ? Math.min(words.indexOf(undefined), optionsEndIndex) : optionsEndIndex,
  );
  const matchesRule = (rule: CommandRule): boolean => {
    if (rule.unless?.every((word) => literalWords.includes(word))) return false;
    if (!rule.with && !rule.minOperands) return true;
    // A subcommand must be the first operand, so that `inbox add file` does not match `inbox file`.
    const isPresent = (word: string): boolean =>
      word.startsWith("-")
        ? hasOption(word) || words.includes(undefined)
        : operands.length > 0 && (operands[0] ?? word) === word;
    return !!rule.with?.some(isPresent) || operands.length >= (rule.minOperands ?? Infinity);
  };
  const rule = COMMAND_RULES.find((candidate) => candidate.name === commandName && matchesRule(candidate));
  return rule && { ...command, effect: rule.effect };
}
