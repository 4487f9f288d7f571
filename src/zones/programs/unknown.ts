// Heuristics for programs without a rule: they may wrap a known program, or have a recognizable subcommand.

import type { Call, Runner } from "../analysis";
import { resolveWordPath } from "../file-access";
import { splitIdentifier } from "../paths";
import { hasNonProductionName, hasProductionName } from "../production";
import { applyRow, matchesAnyPattern } from "../rules/match";
import { UNKNOWN_PROGRAM_RULES } from "../rules/unknown-programs";
import { isHelpOrDryRun } from "../shell/arguments";
import { isOneOf } from "../wildcard";

/** Programs whose operands are always names, patterns or free text, never commands. */
const NON_WRAPPER_PROGRAMS =
  "pytest mocha ava rspec phpunit pest ctest playwright cypress tsc mypy pyright pylint flake8 shellcheck hadolint yamllint tflint " +
  "pgrep pidof ps lsof id groups getent passwd adduser last finger journalctl dig host nslookup ping whois locate mdfind apropos whatis info help " +
  "history hash compgen complete unalias code cursor subl open xdg-open say figlet cowsay banner logger wall notify-send yes tr seq expr z " +
  "brew port snap pacman winget scoop apt-cache dpkg rpm cheat explainshell howdoi llm codex gemini aider ack cloc tokei act " +
  "serve http-server ncdu dust kubeconform kubeval tfsec espeak";
const READ_ONLY_WORDS =
  "test tests spec check lint status plan list diff log logs help validate verify explain docs search find";
const HARMLESS_SUBCOMMANDS = `${READ_ONLY_WORDS} show info init describe history install uninstall add remove upgrade update which why view`;

/** Program names that are not common words, so their presence among the arguments indicates a wrapped command. */
const UNAMBIGUOUS_PROGRAMS =
  "git gh rm sh bash sudo npm npx pnpm yarn bunx node python python3 php bundle rails rake make psql mysql mongosh redis-cli sqlite3 dropdb kubectl helm " +
  "terraform tofu terragrunt pulumi cdk aws gcloud az docker vercel netlify wrangler flyctl fly heroku firebase serverless ansible-playbook prisma knex " +
  "alembic flyway liquibase cargo twine mvn gradle curl ssh stripe";

/** Returns the index of a wrapped command in `args` (after `--`, or a known program after at most two operands), or -1. */
function findWrappedCommandIndex(args: string[]): number {
  const separatorIndex = args.indexOf("--");
  const programIndex = args.findIndex((arg, index) => index < args.length - 1 && isOneOf(arg, UNAMBIGUOUS_PROGRAMS));
  if (separatorIndex >= 0 && (programIndex < 0 || separatorIndex < programIndex)) return separatorIndex + 1;
  const operands = args
    .slice(0, Math.max(programIndex, 0))
    .filter((arg, index) => arg[0] !== "-" && args[index - 1]?.[0] !== "-");
  return operands.length <= 2 ? programIndex : -1;
}

export function classifyUnknownProgram(call: Call, runner: Runner): void {
  const { program, args, input, scope } = call;
  if (!args.length || isOneOf(program, NON_WRAPPER_PROGRAMS) || isOneOf(args[0], HARMLESS_SUBCOMMANDS)) return;
  if (splitIdentifier(program).some((word) => isOneOf(word, READ_ONLY_WORDS))) return;
  const start = findWrappedCommandIndex(args);
  if (start >= 0) {
    const context = [...scope.context, ...args.slice(0, start)].slice(-50);
    runner.classifyWords({ ...scope, context }, args.slice(start), input);
  }
  const wrapperCall = { ...call, args: start < 0 ? args : args.slice(0, start) };
  const row = UNKNOWN_PROGRAM_RULES.find(({ patterns }) => matchesAnyPattern(wrapperCall, patterns));
  const isReadOnly = args
    .slice(1, 3)
    .some((arg) => arg !== "test" && isOneOf(arg, `${READ_ONLY_WORDS} show info history --check --plan`));
  if (!row || isReadOnly || isHelpOrDryRun(args)) return;
  // The argument of a linter or server may be a directory named deploy.
  const [first = ""] = args;
  const mayBePath =
    first[0] === "-" || (!scope.remoteTarget && scope.state.hostEnv.getPathKind(resolveWordPath(scope, first)));
  if (
    !mayBePath ||
    !isOneOf(row.rule, "deploy destroy publish") ||
    hasProductionName(args) ||
    hasNonProductionName(args)
  )
    applyRow(wrapperCall, row);
}
