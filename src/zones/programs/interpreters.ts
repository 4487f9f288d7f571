// Handlers for shells and interpreters: they locate the code to execute and classify it if it is statically known.
import { basename } from "node:path";
import {
  type Call,
  createSubshellScope,
  createUnknownOutput,
  flagRule,
  type Handler,
  isKnown,
  parseFileReference,
  type Runner,
  UNKNOWN,
} from "../analysis";
import { analyzeRead, analyzeWrite, loadFile, resolveWordPath } from "../file-access";
import { flagChange, hasProductionName, listContextNames } from "../production";
import { getOperands, getOptionValues, hasOption, isHelpOrDryRun, splitOptions } from "../shell/arguments";
import { isOneOf } from "../wildcard";
import { classifyOperands } from "./files";
import { classifyInlineCode, findPrintedVariables } from "./inline-code";
import { classifyScriptFile } from "./names";
import { flagPayment } from "./payments";

const SETUP_TOOLS =
  "ssh-agent direnv pyenv rbenv nodenv goenv jenv fnm nvm brew mise rtx asdf conda mamba micromamba starship zoxide opam luarocks " +
  "dircolors minikube docker-machine keychain atuin fzf pyenv-virtualenv-init register-python-argcomplete dbus-launch oh-my-posh gpg-agent thefuck perlbrew plenv swiftenv devbox";

function isShellSetupCode(code: string): boolean {
  const [, program, rest] = /^\uE000\((?:[\w.-]*_bin_)?([a-z-]+)([\w.:-]*)\)$/.exec(code.trim().slice(0, 500)) ?? [];
  return (
    isOneOf(program, SETUP_TOOLS) ||
    (/[_-]completions?_|_env_activate|_shell-?(hook|env)/.test(rest ?? "") && !isOneOf(program, "curl wget"))
  );
}

function flagUnknownCode({ scope }: Call): string {
  flagRule(scope, "unreadable", "runs code that is known only at run time");
  return UNKNOWN;
}

function classifyShellCode(call: Call, code: string, runner: Runner, input?: string): string {
  if (isShellSetupCode(code)) return "";
  return code.trimStart().startsWith(UNKNOWN) ? flagUnknownCode(call) : runner.classifyScript(call.scope, code, input);
}

function classifyInterpretedCode(call: Call, code: string, runner: Runner): string {
  if (code.trimStart().startsWith(UNKNOWN)) return flagUnknownCode(call);
  classifyInlineCode(call, code, runner);
  return findPrintedVariables(code) || UNKNOWN;
}

/** Classifies `code` that is supplied through a pipe, a here-document or `<(…)`. Returns the predicted stdout. */
function classifyPipedCode(
  call: Call,
  code: string | undefined,
  runner: Runner,
  classifyCode: (code: string) => string,
): string {
  const file = code && parseFileReference(code);
  if (file) classifyScriptFile(call, file, runner);
  return code === undefined || file ? UNKNOWN : classifyCode(code);
}

const classifyShellCall: Handler = (call, runner) => {
  const isSourced = isOneOf(call.program, "source .");
  const [options, [first, ...rest]] = splitOptions(call.args, "-o -O --rcfile");
  if (hasOption(options, "-n --version --help")) return "";
  const isInline = hasOption(options, "-c");
  const innerCall = {
    ...call,
    args: rest,
    scope: isSourced ? call.scope : createSubshellScope(call.scope, { parameters: rest.slice(isInline ? 1 : 0) }),
  };
  if (isInline) return classifyShellCode(innerCall, first ?? "", runner, call.input);
  const classifyCode = (code: string): string => classifyShellCode(innerCall, code, runner);
  if (first?.startsWith("/dev/fd/")) return classifyPipedCode(innerCall, first.slice(8), runner, classifyCode);
  if (first === undefined || isOneOf(first, "- /dev/stdin") || hasOption(options, "-s"))
    return classifyPipedCode(innerCall, call.input, runner, classifyCode);
  if (basename(first) === "mithra") return runner.classifyWords(call.scope, [first, ...rest]);
  if (isSourced) loadFile(call.scope, first);
  classifyScriptFile(innerCall, first, runner);
  return UNKNOWN;
};

const VALUE_OPTIONS =
  "-r --require --import --loader --env-file --experimental-loader -W -X -I -d --config --project --tsconfig";

const classifyInterpreterCall: Handler = (call, runner) => {
  const { program, scope, input } = call;
  if (program === "deno" && call.args[0] === "eval")
    return classifyInterpretedCode(call, call.args.at(-1) ?? "", runner);
  const args = isOneOf(program, "deno go tsx") && isOneOf(call.args[0], "run watch") ? call.args.slice(1) : call.args;
  if (isOneOf(program, "deno go") && args === call.args) return undefined;
  const inlineOptions = { python: "-c", php: "-r", perl: "-e -E", ruby: "-e" }[program] ?? "-e -p --eval --print";
  const moduleIndex = program === "python" ? args.findIndex((arg) => arg.startsWith("-m")) : -1;
  if (moduleIndex >= 0 && !getOperands(args.slice(0, moduleIndex), VALUE_OPTIONS).length)
    return runner.classifyWords(
      scope,
      [args[moduleIndex]?.slice(2) ?? "", ...args.slice(moduleIndex + 1)].filter(Boolean),
      input,
    );
  const [options, [file, ...rest]] = splitOptions(args, `${inlineOptions} ${VALUE_OPTIONS}`);
  const [code] = getOptionValues(options, inlineOptions);
  if (hasOption(options, "--test --check --version") || (program === "php" && hasOption(options, "-l -S")))
    return UNKNOWN;
  if (isOneOf(program, "ruby perl") && options.some((option) => /^-w?cw?$/.test(option))) return UNKNOWN;
  if (code !== undefined && file && /\bexec\b[ (]*(\{[^}]*\} *)?[@*]ARGV/.test(code)) {
    // Each `shift` consumes one argument before the command, such as a timeout.
    return runner.classifyWords(
      createSubshellScope(scope),
      [file, ...rest].slice(code.match(/\bshift\b/g)?.length ?? 0),
      input,
    );
  }
  if (code !== undefined) {
    const inPlace = options.some((option) => /^-[0alnpsw]{0,4}i/.test(option));
    if (isOneOf(program, "perl ruby"))
      for (const path of file ? [file, ...rest] : []) (inPlace ? analyzeWrite : analyzeRead)(scope, path);
    else classifyOperands({ ...call, args: args.filter((arg) => arg !== code) });
    const isPrinted = program === "node" && hasOption(options, "-p --print");
    return classifyInterpretedCode(call, code, runner) + (isPrinted ? findPrintedVariables(`print(${code})`) : "");
  }
  if (file === undefined || file === "-")
    return classifyPipedCode(call, input, runner, (text) => classifyInterpretedCode(call, text, runner));
  if (/^(https?:|\/dev\/fd\/)/.test(file)) return flagUnknownCode(call);
  classifyOperands({ ...call, args: options });
  const isFetched = scope.state.written.has(resolveWordPath(scope, file));
  if (isFetched) classifyScriptFile({ ...call, args: rest }, file, runner);
  // A script is dispatched as a program: manage.py, artisan, or one that is classified by name.
  const name =
    /node_modules\/(?!\.bin)(?:@[^/]+\/)?([^/]+)\//.exec(file)?.[1] ?? (file.includes("/") ? file : `./${file}`);
  return isKnown(basename(file))
    ? runner.classifyWords(scope, [file.endsWith("dist/cli.js") ? file : name, ...rest], input)
    : createUnknownOutput([file]);
};

const RECORD_MUTATION =
  /(\.|::|->)(delete|destroy|update|create|save|truncate|insert|upsert|bulk_create|bulk_update|forceDelete)(_all|_by|Many|_columns?)?\b/;

export const INTERPRETERS: Record<string, Handler> = {
  "sh bash zsh dash ksh ash fish csh tcsh source .": classifyShellCall,
  "pwsh powershell lua osascript bun at batch crontab nu xonsh julia": (call) => {
    const isPiped =
      getOperands(call.args).every((arg) => isOneOf(arg, "- run now")) && !parseFileReference(call.input ?? "");
    return isPiped && call.input?.startsWith(call.program === "crontab" ? `${UNKNOWN}(curl` : UNKNOWN)
      ? flagUnknownCode(call)
      : undefined;
  },
  eval: (call, runner) => {
    const code = call.args.join(" ");
    if (!isKnown(code) && !isShellSetupCode(code)) flagUnknownCode(call);
    return classifyShellCode(call, code, runner, call.input);
  },
  "node tsx ts-node deno python ruby perl php go": classifyInterpreterCall,
  "rails django-admin artisan": ({ args, input, scope }) => {
    if (!isOneOf(args[0], "runner r console c shell shell_plus tinker") || isHelpOrDryRun(args)) return undefined;
    const code = [...args, input ?? ""].join("\n");
    const names = args.filter((arg) => !/[\s(]/.test(arg));
    const paymentCall =
      /\b(?:Stripe|Braintree|PayPal)(?:::|\.|\\)\w{1,40}(?:::|\.)(?:create|update|modify|cancel|delete|refund|capture)\b/i.exec(
        code,
      );
    if (paymentCall && hasProductionName([...names, ...listContextNames(scope, "migration")]))
      flagPayment(scope, paymentCall[0], true);
    else if (/Flipper(\.|\[.{1,80}\]\.)(enable|disable)|Feature::(de)?activate/.test(code))
      flagChange(scope, "flags", "changes a feature flag", names);
    else if (
      RECORD_MUTATION.test(code) ||
      (args.some((arg) => /^\S+\.rb$/.test(arg)) &&
        hasProductionName([...names, ...listContextNames(scope, "migration")]))
    )
      flagChange(scope, "data", "changes a database's data", names);
    return undefined;
  },
};
