// Programs that run the rest of their arguments as a command.

import { type Call, createSubshellScope, flagRule, type Handler, UNKNOWN } from "../analysis";
import { analyzeRead, loadFile, recordOpaqueWrite, resolveWordPath } from "../file-access";
import { isEnvFile } from "../paths";
import { getOperands, getOptionValues, hasOption, isAssignment, splitOptions } from "../shell/arguments";
import { isOneOf } from "../wildcard";
import { analyzeEnvironmentDump } from "./builtins";
import { classifyByName } from "./names";

interface Wrapper {
  /** The subcommand that makes it a wrapper. */
  subcommand?: string;
  /** Options that take a value. */
  valueOptions?: string;
  /** The number of operands before the wrapped command. */
  operandCount?: number;
  /** Whether the wrapper's arguments select an environment. */
  selectsEnvironment?: boolean;
}

const ENV_FILE_OPTIONS = "-e -f --env-file --file";

// biome-ignore format: a table
const WRAPPER_DEFINITIONS: Record<string, Wrapper> = {
  "nohup setsid builtin exec caffeinate unbuffer chronic busybox corepack cross-env sail xvfb-run proxychains nyc c8 shx": {},
  "sudo doas": { valueOptions: "-u -g -h -p -C -D -R -T -U --user --group" },
  "env command time nice ionice stdbuf strace ltrace": { valueOptions: "-u -C -n -c -o -e -f --unset --chdir --adjustment" },
  "timeout gtimeout taskset chroot": { valueOptions: "-s -k --signal --kill-after", operandCount: 1 },
  flock: { valueOptions: "-w -E", operandCount: 1 },
  uvx: { valueOptions: "--from --with -p --python" },
  "bundle rbenv pyenv asdf fnm composer stack cabal opam": { subcommand: "exec", valueOptions: "--using" },
  "uv poetry pipenv pdm hatch rye pipx pixi conda mamba micromamba volta devbox": {
    subcommand: "run",
    valueOptions: "--with --python -p --project --directory --package --extra --group --env-file -n --name --spec --node -e",
  },
  "direnv nvm": { subcommand: "exec", operandCount: 1 },
  "aws-vault chamber": { subcommand: "exec", operandCount: 1, selectsEnvironment: true },
  envchain: { operandCount: 1, selectsEnvironment: true },
  "esc berglas teller bws phase": { subcommand: "run exec", selectsEnvironment: true },
  "dotenv env-cmd": { valueOptions: `${ENV_FILE_OPTIONS} -c -v`, selectsEnvironment: true },
  "dotenvx doppler infisical op railway foreman honcho": { subcommand: "run", valueOptions: `${ENV_FILE_OPTIONS} -c -p -s --config --project --env --environment --service --path --command`, selectsEnvironment: true },
  mise: { subcommand: "exec x" },
  "ddev lando": {},
  "microk8s k3s k0s": {},
  terramate: { subcommand: "run", valueOptions: "-C", selectsEnvironment: true },
};

/** Records the findings for an env loader that prints the values of its env files or secret manager. */
function flagPrintedValues({ program, scope }: Call, options: string[]): void {
  if (isOneOf(program, "doppler infisical op railway chamber aws-vault envchain esc berglas teller bws phase vercel")) {
    flagRule(scope, "secret", "prints a secret manager's values");
    return;
  }
  const stages = program === "dotenv" ? getOptionValues(options, "-c").filter((stage) => stage[0] !== "-") : [];
  const files = [...getOptionValues(options, ENV_FILE_OPTIONS), ...stages.map((stage) => `.env.${stage}`)];
  for (const file of files.length ? files : [".env"]) analyzeRead(scope, file);
}

function createWrapperHandler({ subcommand, valueOptions, operandCount = 0, selectsEnvironment }: Wrapper): Handler {
  return (call, runner) => {
    const { program, args, input, scope } = call;
    if (program === "command" && hasOption(args.slice(0, 1), "-v -V")) return getOperands(args)[0] ?? "";
    const subcommandArgs = subcommand ? splitOptions(args, valueOptions)[1] : args;
    if (subcommand && !isOneOf(subcommandArgs[0], subcommand)) return undefined;
    const remainingArgs = subcommandArgs.slice(subcommand ? 1 : 0);
    const separatorIndex = selectsEnvironment || program === "mise" ? remainingArgs.indexOf("--") : -1;
    const rest =
      separatorIndex < 0
        ? splitOptions(remainingArgs, isOneOf(program, "time") ? "-o -f" : valueOptions)[1].slice(operandCount)
        : remainingArgs.slice(separatorIndex + 1);
    const wrapperArgs = args.slice(0, args.length - rest.length);
    for (const file of getOptionValues(wrapperArgs, selectsEnvironment ? ENV_FILE_OPTIONS : "--env-file"))
      if (/env/.test(file) && !isEnvFile(file)) loadFile(scope, file);
    if (
      (selectsEnvironment || program === "direnv") &&
      isOneOf(rest[0], "env printenv") &&
      !rest.slice(1).some(isAssignment)
    )
      flagPrintedValues(call, wrapperArgs);
    if (program === "env" && !args.length) return analyzeEnvironmentDump(scope);
    // These also run the project's own scripts, by name.
    if (
      isOneOf(program, "poetry pipenv pdm hatch rye pixi devbox uv") &&
      rest.length < 4 &&
      /^(deploy|migrate|seed|publish|release|db)(?![a-z])[\w:-]*$/.test(rest[0] ?? "")
    )
      classifyByName(scope, rest[0] ?? "", rest.slice(1));
    const directory = isOneOf(program, "env uv") && getOptionValues(wrapperArgs, "-C --chdir --directory")[0];
    const innerScope = {
      ...(directory ? createSubshellScope(scope, { cwd: resolveWordPath(scope, directory) }) : scope),
      context: [...scope.context, ...(selectsEnvironment ? wrapperArgs : [])],
    };
    const [script] = selectsEnvironment ? getOptionValues(args, "--command") : [];
    if (script && !rest.length) return runner.classifyScript(createSubshellScope(innerScope), script, input);
    if (rest[0] === "-c" || hasOption(wrapperArgs, "-S"))
      return runner.classifyScript(
        createSubshellScope(innerScope),
        rest.slice(rest[0] === "-c" ? 1 : 0).join(" "),
        input,
      );
    return rest.length ? runner.classifyWords(innerScope, rest, input) : UNKNOWN;
  };
}

export const WRAPPERS: Record<string, Handler> = {
  "dotenv dotenvx": (call) => {
    const [options, [subcommand]] = splitOptions(call.args, `${ENV_FILE_OPTIONS} -c -v -p`);
    if (!hasOption(options, "-p") && !isOneOf(subcommand, "get list set unset decrypt encrypt")) return undefined;
    flagPrintedValues(call, call.args);
    if (isOneOf(subcommand, "set unset decrypt encrypt")) recordOpaqueWrite(call.scope);
    return UNKNOWN;
  },
  ...Object.fromEntries(
    Object.entries(WRAPPER_DEFINITIONS).map(([names, wrapper]) => [names, createWrapperHandler(wrapper)]),
  ),
  vercel: (call, runner) =>
    call.args[0] === "env"
      ? createWrapperHandler({ subcommand: "run", selectsEnvironment: true })(
          { ...call, args: call.args.slice(1) },
          runner,
        )
      : undefined,
  minikube: ({ args, input, scope }, runner) =>
    args[0] === "kubectl"
      ? runner.classifyWords(
          scope,
          args.filter((arg, index) => arg !== "--" || index > 1),
          input,
        )
      : undefined,
  dotnet: ({ args, input, scope }, runner) =>
    args[0] === "tool" && args[1] === "run" ? runner.classifyWords(scope, args.slice(2), input) : undefined,
  sops: ({ args, scope }, runner) =>
    isOneOf(args[0], "exec-env exec-file")
      ? runner.classifyScript(
          { ...createSubshellScope(scope), context: [...scope.context, ...args.slice(1, -1)] },
          args.at(-1) ?? "",
        )
      : undefined,
  watch: ({ args, scope }, runner) =>
    runner.classifyScript(createSubshellScope(scope), splitOptions(args, "-n --interval")[1].join(" ")),
  // On macOS the command follows the output file.
  script: ({ args, input, scope }, runner) => {
    const [, [, ...command]] = splitOptions(args, "-t -T -c --command");
    return command.length && !command[0]?.startsWith("-")
      ? runner.classifyWords(createSubshellScope(scope), command, input)
      : undefined;
  },
  "su runuser script nix-shell": ({ args, input, scope }, runner) =>
    runner.classifyScript(createSubshellScope(scope), getOptionValues(args, "-c --command --run")[0] ?? "", input),
  "concurrently hyperfine": ({ args, scope }, runner) =>
    getOperands(args, "-n --names -c -w --warmup -r --runs")
      .map((source) => runner.classifyScript(createSubshellScope(scope), source.replace(/^npm:/, "npm run ")))
      .join(""),
  "tmux screen": ({ program, args, scope }, runner) => {
    const words = program === "tmux" ? args.slice(1) : args;
    if (program === "tmux" && !/^(new|split|send)/.test(args[0] ?? "")) return UNKNOWN;
    const command = splitOptions(words, "-s -t -n -c -x -y -S")[1].filter((word) => !isOneOf(word, "Enter C-m"));
    return runner.classifyScript(createSubshellScope(scope), command.join(" "));
  },
};
