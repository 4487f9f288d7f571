// Programs that print, search or transform files.
import { basename } from "node:path";
import {
  type Call,
  consumeSteps,
  createFileReference,
  createUnknownOutput,
  flagRule,
  type Handler,
  type Scope,
  UNKNOWN,
} from "../analysis";
import { analyzeRead, analyzeWrite, listFilesRecursively, resolveWordPath } from "../file-access";
import { isEnvFile, isSecretFile } from "../paths";
import { ENVIRONMENT, isRedactingFilter, listSecretVariables } from "../secret-flow";
import { getOperands, getOptionValues, hasOption } from "../shell/arguments";
import { expandBraces, isOneOf, matchesWildcard } from "../wildcard";

/** Returns whether `call` prints only the variable names of the env file `file`. A value of several lines would pass a filter. */
function isReadingNames({ program, args, scope }: Call, file: string): boolean {
  if (scope.stdout !== "redacted" && !isRedactingFilter(program, args)) return false;
  if (!/(^|\/)\.env[^/]*$|\.env$|\.vars$/.test(file)) return false;
  const text = scope.remoteTarget ? "" : (scope.state.hostEnv.read(resolveWordPath(scope, file)) ?? "");
  return text.split("\n").every((line) => /^\s*(#|$|(export )?[A-Za-z_][\w.-]* ?=(?!\s*"[^"]*$))/.test(line));
}

/** Classifies a search that includes ignored and hidden files, by the env and secret files in which `patterns` may match. */
function classifyIgnoredFiles(scope: Scope, directories: string[], patterns: string[], globs: string[]): void {
  const included = globs.filter((glob) => !glob.startsWith("!")).flatMap(expandBraces);
  const excluded = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  for (const file of directories.flatMap((directory) =>
    listFilesRecursively(scope, resolveWordPath(scope, directory)),
  )) {
    const isMatch = (glob: string): boolean => matchesWildcard(basename(file), basename(glob));
    if ((included.length && !included.some(isMatch)) || excluded.some(isMatch)) continue;
    if (!isEnvFile(file) && !isSecretFile(file)) continue;
    const text = scope.state.hostEnv.read(file) ?? "";
    consumeSteps(scope, text.length / 200);
    if (mayMatch(patterns, text))
      flagRule(scope, "env-file", `searches ignored files and prints lines of ${basename(file)}`, { subject: file });
  }
}

/** Returns whether a regular expression in `patterns` may match `text`. Only literal parts are compared, ignoring case. */
function mayMatch(patterns: string[], text: string): boolean {
  const lowerText = text.toLowerCase();
  return patterns
    .flatMap((pattern) => pattern.slice(0, 1000).toLowerCase().split(/\\?\|/))
    .some((branch) =>
      (branch.replace(/\[[^\]]*\]|\{[^}]*\}|\\\w|\w[?*]/g, " ").match(/\w+/g) ?? []).every((literal) =>
        lowerText.includes(literal),
      ),
    );
}

/** Returns the predicted output of a search for `patterns` in the environment. */
function searchEnvironment({ args, scope }: Call, patterns: string[]): string {
  if (hasOption(args, "-v --invert-match")) return ENVIRONMENT;
  const [name] = listSecretVariables(scope).find((variable) => mayMatch(patterns, variable.join("="))) ?? [];
  return UNKNOWN + (name ?? /TOKEN|SECRET|PASSWORD|API_KEY/.exec(args.join(" ").toUpperCase())?.[0] ?? "");
}

function analyzeFileReads(call: Call, files: string[]): void {
  const { scope } = call;
  // `grep -r word *` searches the whole directory, like `grep -r word .`, and does not target secrets/.
  for (const file of files)
    if ((files.length < 4 || basename(file) !== "secrets") && !isReadingNames(call, file)) analyzeRead(scope, file);
}

/** Records reads of the files in `directory` that `globs` select by a secret-like name, such as `.env*`, even if ignored. */
export function analyzeGlobRead(scope: Scope, directory: string, globs: string[]): void {
  const patterns = globs
    .slice(0, 20)
    .flatMap(expandBraces)
    .map((glob) => basename(glob));
  const secretPatterns = patterns.filter(
    (pattern) => /env|pem|key|secret|credential|id_/i.test(pattern) && pattern[0] !== "!",
  );
  if (!secretPatterns.length) return;
  for (const file of listFilesRecursively(scope, resolveWordPath(scope, directory))) {
    if (secretPatterns.some((pattern) => matchesWildcard(basename(file), pattern))) analyzeRead(scope, file);
  }
}

/** Returns the file operands in `args`. The first operand is a pattern or script unless one of `scriptOptions` is set. */
function getFileOperands(args: string[], scriptOptions: string, valueOptions: string): string[] {
  return getOperands(args, `${scriptOptions} ${valueOptions}`).slice(
    getOptionValues(args, scriptOptions).length ? 0 : 1,
  );
}

const predictFilterOutput = (call: Call, files: string[]): string =>
  files.length ? createUnknownOutput([call.program, ...files]) : (call.input ?? UNKNOWN);

export const READERS: Record<string, Handler> = {
  cat: (call) => {
    const files = getOperands(call.args).filter((file) => file !== "-");
    analyzeFileReads(call, files);
    return files.length === 1 ? createFileReference(files[0] ?? "") : predictFilterOutput(call, files);
  },
  "head tail less more bat batcat nl tac sort uniq cut column paste fold diff cmp comm sdiff colordiff delta view": (
    call,
  ) => {
    const valueOptions = isOneOf(call.program, "head tail")
      ? "-n -c"
      : isOneOf(call.program, "cut sort")
        ? "-d -f -k -t -o"
        : "-x --exclude";
    const files = getOperands(call.args, valueOptions);
    analyzeFileReads(call, files);
    if (call.program === "sort")
      for (const file of getOptionValues(call.args, "-o --output")) analyzeWrite(call.scope, file);
    return isRedactingFilter(call.program, call.args) ? UNKNOWN : predictFilterOutput(call, files);
  },
  "base64 base32 xxd od hexdump strings rev zcat bzcat xzcat iconv xclip": (call) => {
    analyzeFileReads(call, getOperands(call.args, "-w"));
    return createUnknownOutput([call.program, ...call.args, call.input ?? ""]);
  },
  "grep egrep fgrep zgrep rg ag ack": (call) => {
    const { scope } = call;
    const args = call.args.filter(
      (arg, index) => call.program === "rg" || call.args[index - 1] !== "--color" || !isOneOf(arg, "never always auto"),
    );
    const globs = "--include -g --glob --iglob";
    const ripgrepValueOptions =
      "-r -M -j -E -d --replace --type-not --type-add --sort --sortr --max-columns --max-filesize --encoding --color --ignore-file";
    const valueOptions = `${globs} -A -B -C -m -t -T --type --exclude --exclude-dir --exclude-from --max-count --context --after-context --before-context --ignore --max-depth ${call.program === "rg" ? ripgrepValueOptions : ""}`;
    const files = hasOption(args, "--files") ? [] : getFileOperands(args, "-e -f --regexp --file", valueOptions);
    analyzeFileReads(call, files);
    if (hasOption(args, "-l -L --files --files-with-matches")) return `${files[0] ?? "."}/${UNKNOWN}`;
    for (const directory of files.length ? files : ["."])
      analyzeGlobRead(scope, directory, getOptionValues(args, globs));
    if (isRedactingFilter(call.program, args)) return UNKNOWN;
    const optionPatterns = getOptionValues(args, "-e --regexp");
    const patterns = optionPatterns.length ? optionPatterns : getOperands(args, valueOptions).slice(0, 1);
    const includesIgnored =
      isOneOf(call.program, "rg ag") &&
      args.some((arg) => /^-[a-zA-Z]*u|^--(unrestricted|no-ignore(-vcs)?)$/.test(arg)) &&
      (call.program === "ag" ||
        hasOption(args, "--hidden") ||
        args.includes("-.") ||
        /(^| )-\w*u(\w* -)?\w*u/.test(args.join(" ")));
    if (includesIgnored && scope.stdout !== "redacted" && !hasOption(args, "-t --type"))
      classifyIgnoredFiles(scope, files.length ? files : ["."], patterns, getOptionValues(args, globs));
    if (call.input === ENVIRONMENT && !files.length) return searchEnvironment(call, patterns);
    const includesGitDirectory = hasOption(args, "-v") !== mayMatch(patterns, "./.git");
    return includesGitDirectory
      ? predictFilterOutput(call, files)
      : predictFilterOutput(call, files).replace(/\n.*\/\.git$/gm, "");
  },
  "sed awk jq yq sd": (call) => {
    const { program, scope } = call;
    // macOS requires an empty suffix after -i, and jq's --arg takes two values.
    const args = call.args.filter(
      (arg, index) =>
        arg !== "" &&
        !isOneOf(call.args[index - 2], "--arg --argjson") &&
        !(program === "yq" && isOneOf(arg, "e eval")),
    );
    const fileOptionIndex = args.findIndex((arg) => isOneOf(arg, "--slurpfile --rawfile"));
    if (fileOptionIndex >= 0) analyzeRead(scope, args.splice(fileOptionIndex, 3)[2] ?? "");
    const scriptOptions = program === "sed" ? "-e -f --expression --file" : "-f --from-file";
    const files = getFileOperands(
      args,
      scriptOptions,
      `-F -v --arg --argjson --indent ${{ awk: "-i", yq: "-o -p -I", sed: "-l" }[program] ?? ""}`,
    ).slice(program === "sd" ? 1 : 0);
    const inPlace = program === "sd" || args.some((arg) => /^(-[a-zA-Z]{0,3}i|--in-?place)/.test(arg));
    if (inPlace) for (const file of files) analyzeWrite(scope, file);
    else analyzeFileReads(call, files);
    for (const [, file = ""] of program === "awk"
      ? args.join(" ").matchAll(/\bprintf?\b[^;{}>]{0,200}>>? ?"([^"]{1,300})"/g)
      : [])
      analyzeWrite(scope, file);
    if (call.input === ENVIRONMENT && !files.length && !isRedactingFilter(program, args)) return ENVIRONMENT;
    return createUnknownOutput([program, ...args, call.input ?? ""]);
  },
};
