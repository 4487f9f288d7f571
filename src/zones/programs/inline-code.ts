// Finds direct calls that open files, spawn commands or send SQL in inline Python, JavaScript, Ruby or PHP code.

import {
  type Call,
  consumeSteps,
  createSubshellScope,
  flagRule,
  isKnown,
  type Runner,
  type Scope,
  UNKNOWN,
} from "../analysis";
import { classifyComputedWrite } from "../computed-paths";
import { flagEffect, getSqlEffect } from "../database-queries";
import { analyzeRead, analyzeWrite, loadFile } from "../file-access";
import { isEnvFile } from "../paths";
import { ENVIRONMENT } from "../secret-flow";
import { isOneOf } from "../wildcard";
import { flagPayment } from "./payments";

/** The placeholder for a string literal, followed by its index. It prevents string content from matching as a call. */
const STRING_PLACEHOLDER = "\uE002";

interface Code {
  scope: Scope;
  text: string;
  strings: string[];
  variables: Map<string, string[]>;
}

function extractStringLiterals({ program, scope }: Call, source: string): Code {
  const strings: string[] = [];
  const comment = isOneOf(program, "python ruby perl") ? "#" : "//";
  // An unterminated string ends at the end of its line, so no text is scanned twice.
  const tokenPattern = new RegExp(
    String.raw`${comment}.*|(?:\b[rbfRBF]{1,2})?(?:("""|'''|\x60)((?:\\[^]|[^])*?)(?:\1|$)|(["'])((?:\\.|.)*?)(?:\3|(?=\n)|$))`,
    "g",
  );
  const text = source.replace(tokenPattern, (_all, _long, long, _short, short) =>
    (long ?? short) === undefined ? "" : STRING_PLACEHOLDER + (strings.push(long ?? short) - 1),
  );
  return { scope, text, strings, variables: new Map() };
}

/** Returns the comma-separated expressions from `offset` to the closing bracket or a character in `terminators`. */
function parseExpressions({ scope }: Code, text: string, offset: number, terminators = ""): string[] {
  const expressions = [""];
  let depth = 0;
  for (const char of text.slice(offset, offset + 400)) {
    if ("([{".includes(char)) depth++;
    if (")]}".includes(char) ? --depth < 0 : !depth && terminators.includes(char)) break;
    if (char === "," && !depth) expressions.push("");
    else expressions[expressions.length - 1] += char;
  }
  consumeSteps(scope, expressions.join().length / 25);
  return expressions.map((expression) => expression.trim());
}

/** Returns the receiver expression of the method call whose dot is at `dotIndex`. */
function getReceiver(text: string, dotIndex: number): string {
  let index = dotIndex;
  let depth = 0;
  for (; index > Math.max(0, dotIndex - 200); index--) {
    const char = text[index - 1] ?? "";
    if (char === ")") depth++;
    else if (depth ? char === "(" && --depth < 0 : !/[\w.]/.test(char)) break;
  }
  return text.slice(index, dotIndex);
}

const PATH_FUNCTIONS = "Path join resolve str expanduser expand_path abspath env environ ENV getenv";

/** Returns the possible path values of `expression`, by joining its string literals, variables and the home directory. */
function evaluatePaths({ scope, strings, variables }: Code, expression = ""): string[] {
  const { userHome } = scope.state.hostEnv;
  const words = expression.replace(/require\(\uE002\d+\)/g, "").match(/\uE002\d+|[\w.]+/g) ?? [];
  consumeSteps(scope, 0.2 + words.length / 2);
  const segments = words.flatMap((word) => {
    const string = word[0] === STRING_PLACEHOLDER ? strings[Number(word.slice(1))]?.slice(0, 500) : undefined;
    const last = word.slice(word.lastIndexOf(".") + 1);
    if (variables.has(word)) return [variables.get(word) ?? []];
    if (string === "HOME" || isOneOf(last, "HOME home homedir")) return [[userHome]];
    if (isOneOf(last, "cwd getcwd")) return [[scope.shell.cwd]];
    if (string !== undefined) return [[string.replace(/^~(?=\/|$)/, userHome).replace(/[$#]?\{[^{}]*\}/g, UNKNOWN)]];
    return isOneOf(last, PATH_FUNCTIONS) ? [] : [[UNKNOWN]];
  });
  const separator = expression.includes("+") ? "" : "/";
  const [first = [], ...rest] = segments;
  return rest.reduce(
    (paths, segment) =>
      paths.flatMap((path) => segment.map((end) => (path + separator + end).slice(0, 1000))).slice(0, 20),
    first,
  );
}

const evaluateList = (code: Code, list = ""): string[] =>
  parseExpressions(code, list, 1).flatMap((expression) => evaluatePaths(code, expression).slice(0, 1));

const READ_FUNCTIONS = /(^|\.)(read(Text)?File(Sync)?|createReadStream|file_get_contents|readfile|read|readlines)$/;
const WRITE_FUNCTIONS =
  /(^|\.)((write|append)File(Sync)?|writeTextFile|createWriteStream|file_put_contents)$|^(File|IO|Bun)\.write$/;
const SPAWN_FUNCTIONS = /(^|\.)(system|execSync|popen|shell_exec|execFileSync|spawnSync)$|^subprocess\./;

const SQL = /\b(from|into|set|table|truncate|index|schema|database)\b/i;

/** Library functions with the equivalent shell command. */
const COMMAND_EQUIVALENTS: [RegExp, operands: number, ...words: string[]][] = [
  [
    /(^|\.)(rmtree|rmSync|rmdirSync|removeSync|rm_rf|rm_r|remove_tree|remove_dir)$|(^|\.)(fs|fsp|promises)\.rm$|^Deno\.remove$/,
    1,
    "rm",
    "-r",
  ],
  [/^(os\.(remove|unlink)|File\.delete|unlink)$|(^|\.)unlinkSync$/, 1, "rm"],
  [/^(shutil\.copy\w*|FileUtils\.cp\w*)$|(^|\.)(copyFile|cp)Sync$/, 2, "cp"],
  [/^(shutil\.move|os\.(rename|replace)|FileUtils\.mv)$|(^|\.)renameSync$/, 2, "mv"],
  [/(^|\.)chdir$/, 1, "cd"],
];

function classifyFunctionCall(code: Code, name: string, nameEnd: number, runner: Runner): void {
  const { scope, text, strings } = code;
  const [first = "", ...otherArgs] = parseExpressions(code, text, nameEnd + 1);
  const method = name.slice(name.lastIndexOf(".") + 1);
  const getReceiverPaths = (): string[] => evaluatePaths(code, getReceiver(text, nameEnd - method.length - 1));
  const analyzePaths = (paths: string[], analyzePath: typeof analyzeRead): void => {
    for (const path of paths) {
      if (/[^\uE000/]/.test(path)) analyzePath(scope, path);
      else if (analyzePath === analyzeWrite) classifyComputedWrite(scope, path);
    }
  };
  const string = /^\uE002\d+$/.test(first) ? strings[Number(first.slice(1))] : undefined;
  const equivalent = COMMAND_EQUIVALENTS.find(([pattern]) => pattern.test(name));
  if (isOneOf(method, "open fopen")) {
    const isMethod = name.includes(".") && !/^(File|io|codecs|gzip|fs)\./.test(name);
    const [mode = ""] = evaluatePaths(code, (isMethod ? first : otherArgs[0])?.replace(/^mode ?=/, ""));
    analyzePaths(
      isMethod ? getReceiverPaths() : evaluatePaths(code, first),
      /^([wax][bt]?\+?|r[bt]?\+)$/.test(mode) ? analyzeWrite : analyzeRead,
    );
  } else if (READ_FUNCTIONS.test(name)) analyzePaths(evaluatePaths(code, first), analyzeRead);
  else if (name === "require" && string?.endsWith(".json")) analyzeRead(scope, string);
  else if (WRITE_FUNCTIONS.test(name)) analyzePaths(evaluatePaths(code, first), analyzeWrite);
  else if (equivalent) {
    const [, operandCount, ...words] = equivalent;
    const target = operandCount === 2 ? evaluatePaths(code, otherArgs[0]).slice(0, 1) : [];
    for (const path of evaluatePaths(code, first))
      if (isKnown(path)) runner.classifyWords(scope, [...words, path, ...target]);
  } else if (isOneOf(method, "read_text read_bytes")) analyzePaths(getReceiverPaths(), analyzeRead);
  else if (isOneOf(method, "write_text write_bytes unlink")) analyzePaths(getReceiverPaths(), analyzeWrite);
  else if (isOneOf(method, "load_dotenv dotenv_values") || (method === "config" && /^\{ ?path:/.test(first))) {
    analyzePaths(
      evaluatePaths(code, first).filter((path) => !isEnvFile(path)),
      loadFile,
    );
  } else if (method === "call_command" && string) runner.classifyWords(scope, ["django-admin", string]);
  else if (SPAWN_FUNCTIONS.test(name)) {
    const list = [first, otherArgs[0]].find((arg) => arg?.startsWith("["));
    const words = list ? [...(string ? [string] : []), ...evaluateList(code, list)] : [];
    if (words[0] && isKnown(words[0])) runner.classifyWords(createSubshellScope(scope), words);
    else if (string) runner.classifyScript(createSubshellScope(scope), string);
  } else if (
    isOneOf(
      method,
      "flushall flushdb flushAll flushDb deleteMany updateMany delete_many update_many drop_all drop_database dropDatabase",
    )
  ) {
    flagEffect(
      scope,
      "change",
      strings.slice(0, 50).filter((word) => !/\s/.test(word)),
    );
  } else if (string && isOneOf(method, "execute executemany executescript query") && SQL.test(string)) {
    if (strings.includes(":memory:")) return;
    consumeSteps(scope, strings.length / 10);
    const names = strings.filter((word) => !/\s/.test(word) || word.includes("host="));
    flagEffect(scope, getSqlEffect(string), names);
  }
}

export function classifyInlineCode(call: Call, source: string, runner: Runner): void {
  consumeSteps(call.scope, source.length / 50);
  const code = extractStringLiterals({ ...call, scope: createSubshellScope(call.scope) }, source);
  const { scope, text, strings, variables } = code;
  const hasDynamicSource = /urlopen|requests\.get|b64decode|fetch\(|atob\(/.test(text) || strings.includes("base64");
  if (hasDynamicSource && /(?<![.\w])(exec|eval)\(/.test(text))
    flagRule(scope, "unreadable", "runs code that it downloads or decodes");
  if (strings.some((string) => /^[sr]k_live_/.test(string)) || /STRIPE\w{0,20}_(LIVE|PROD)/.test(source)) {
    const mutationCall = /\w{1,40}\.(create|update|modify|cancel|del|delete|capture|pay)\(/.exec(text);
    if (mutationCall) flagPayment(scope, mutationCall[0], true);
  }
  const statementPattern = /(?<![\w.])(?:([\w.]{1,80})\(|(\w{1,80}) ?=(?![=>])|(\w{1,80}) (?:in|of) (?=[\w[(]))/g;
  for (const { 0: matchText, 1: functionName, 2: assignedVariable, 3: loopVariable, index } of text.matchAll(
    statementPattern,
  )) {
    const matchEnd = index + matchText.length;
    consumeSteps(scope, 2);
    if (functionName) classifyFunctionCall(code, functionName, matchEnd - 1, runner);
    else if (assignedVariable)
      variables.set(assignedVariable, evaluatePaths(code, parseExpressions(code, text, matchEnd, ";\n")[0]));
    else if (loopVariable) {
      const list = text.slice(matchEnd, matchEnd + 400);
      variables.set(loopVariable, /^[[(]/.test(list) ? evaluateList(code, list) : [UNKNOWN]);
    }
  }
}

const PRINTED_VARIABLE =
  /\b(?:print|puts|log|write|echo)[( ] ?(?:["'][^"'\n]{0,80}["'] ?[,+] ?)?(?:process\.env|os\.environ(?:\.get)?|(?:os\.)?getenv|\$?ENV)(?:\.(\w+)|[[({]["']?(\w+)["']?(?:, ?["'][^"'\n]{0,80}["'])?[\])}])? ?(?=[),;\n]|\|\||\?\?|or |$)/g;

/** Returns the environment variables that `source` passes directly to a print call, as unknown output. */
export function findPrintedVariables(source: string): string {
  return Array.from(source.matchAll(PRINTED_VARIABLE), ([, property, key]) =>
    (property ?? key) ? `${UNKNOWN}${property ?? key}\n` : ENVIRONMENT,
  ).join("");
}
