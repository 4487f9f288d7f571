// Dispatches one simple command to the rules for its program.

import { basename } from "node:path";
import {
  type Call,
  consumeSteps,
  createSubshellScope,
  createUnknownOutput,
  flagRule,
  type Handler,
  isKnown,
  type Runner,
  recordFinding,
  type Scope,
  UNKNOWN,
} from "../analysis";
import { resolveWordPath } from "../file-access";
import { findListedZone, matchesCommandEntry } from "../lists";
import { findHandler } from "../programs";
import { classifyOperands } from "../programs/files";
import { classifyLauncher } from "../programs/launchers";
import { classifyScriptFile } from "../programs/names";
import { classifyUnknownProgram } from "../programs/unknown";
import { classifyByRuleTables } from "../rules/match";
import {
  createTaintedOutput,
  FILTERS,
  isCapturedRead,
  isCopyingSecret,
  isRedactingFilter,
  isTainted,
  removeTaint,
} from "../secret-flow";
import { findTableEntry, isOneOf } from "../wildcard";
import { isAssignment } from "./arguments";

// biome-ignore format: a table
const ALIASES: Record<string, string> = {
  flyctl: "fly", tofu: "terraform", terragrunt: "terraform", tf: "terraform", cdktf: "cdk", "aws-cdk": "cdk", oc: "kubectl", k: "kubectl",
  podman: "docker", nerdctl: "docker", vc: "vercel", ntl: "netlify", sls: "serverless", "firebase-tools": "firebase", rake: "rails",
  "manage.py": "django-admin", django: "django-admin", mariadb: "mysql", mongo: "mongosh", pgcli: "psql", mycli: "mysql", valkey: "redis",
  "valkey-cli": "redis", "keydb-cli": "redis", "huggingface-cli": "hf", "kubectl-argo-rollouts": "argo-rollouts", "podman-compose": "docker-compose",
  flywaydb: "flyway", mvnw: "mvn", gradlew: "gradle", gmake: "make", nodejs: "node", bao: "vault", hub: "git",
  "typeorm-ts-node-commonjs": "typeorm", "typeorm-ts-node-esm": "typeorm", symfony: "console", gsed: "sed", gawk: "awk", "claude-code": "claude",
  neon: "neonctl", semantic_release: "semantic-release", "python-semantic-release": "semantic-release", awscli: "aws", kubecolor: "kubectl", finch: "docker", jfrog: "jf", rw: "redwood",
  "mariadb-admin": "mysqladmin", "mariadb-import": "mysqlimport", iredis: "redis", "dotnet-fm": "fm", gpg2: "gpg", mcli: "mc", gfind: "find", grm: "rm",
};
const TOOL_VARIABLES =
  "python pip node npm cc cxx make go cargo java editor pager browser docker kubectl psql git terraform";

function normalizeProgramName(name: string): string {
  // Fast path: most names contain only letters, and compiling the patterns below is slow.
  if (!/[^a-z]/.test(name)) return findTableEntry(ALIASES, name) ?? name;
  const base = basename(name.replace(/(?<=.)@[^/@]*$/, "")).toLowerCase();
  const normalizedName = base
    .replace(
      /\.(exe|cmd|phar)$|(?<=^(python|pip|ruby|php))[\d.]+$|(?<=^mkfs)\..*|(?<=^kafka-[a-z-]{1,30})\.sh$|(?<=^(docker|git)-credential)-.*/,
      "",
    )
    .replace(
      /(?<=^(netlify|eas|sequelize|redis|dotenv|unleash|twilio|chrome-webstore-upload|hasura|contentful|knex))-cli$/,
      "",
    );
  return findTableEntry(ALIASES, normalizedName) ?? normalizedName;
}

function isMithra(scope: Scope, name: string): boolean {
  if (!name.includes("/")) return normalizeProgramName(name) === "mithra";
  const path = resolveWordPath(scope, name);
  const { hostEnv } = scope.state;
  if (!path.endsWith("/dist/cli.js"))
    return [path, name].some((candidate) => normalizeProgramName(candidate) === "mithra");
  // Many projects have a dist/cli.js of their own.
  return (
    !hostEnv.getPathKind(path) || Boolean(hostEnv.getPathKind(`${path.slice(0, -"dist/cli.js".length)}bin/mithra`))
  );
}

function applyZoneLists(scope: Scope, assignments: string[], words: string[]): Scope {
  const variants = [words, [basename(words[0] ?? ""), ...words.slice(1)]];
  // A prefix assignment can change a command's behaviour, so a green entry must include it.
  const listedZone = findListedZone(scope.state.hostEnv.settings, (entry, zone) =>
    variants.some(
      (variant) =>
        matchesCommandEntry(entry, [...assignments, ...variant]) ||
        (zone !== "green" && matchesCommandEntry(entry, variant)),
    ),
  );
  if (listedZone && listedZone !== "green") recordFinding({ ...scope, suppressedZone: undefined }, listedZone);
  return listedZone === "green" && !scope.context.length ? { ...scope, suppressedZone: "all" } : scope;
}

/** Classifies the words in `line`, which may start with NAME=value assignments. Returns the predicted stdout. */
export function classifyWords(outerScope: Scope, line: string[], input: string | undefined, runner: Runner): string {
  const start = line.findIndex((word) => !isAssignment(word));
  if (start < 0) return "";
  consumeSteps(outerScope, 2 + line.reduce((sum, word) => sum + 0.2 + word.length / 200, (input?.length ?? 0) / 200));
  const assignments = line.slice(0, start);
  const words = line.slice(start);
  const [name = "", ...args] = words;
  let scope = applyZoneLists(outerScope, assignments, words);
  if (assignments.length) {
    scope = { ...createSubshellScope(scope), context: [...scope.context, ...assignments].slice(-50) };
    for (const assignment of assignments)
      scope.shell.variables[assignment.slice(0, assignment.indexOf("="))] = assignment.slice(
        assignment.indexOf("=") + 1,
      );
  }

  const functionBody = scope.state.functions.get(name);
  let functionOutput: string | undefined;
  // The function may be undefined at the call site, so a program of the same name is classified too.
  if (functionBody) {
    const { parameters } = scope.shell;
    scope.shell.parameters = args;
    functionOutput = functionBody({ ...scope, subject: undefined }, input);
    scope.shell.parameters = parameters;
  }
  if (isMithra(scope, name)) {
    scope.state.mithra.push(args.map((arg) => (isKnown(arg) ? arg : undefined)));
    return createUnknownOutput(words);
  }
  if (name.startsWith("/etc/init.d/")) return runner.classifyWords(scope, ["service", basename(name), ...args]);
  let program = normalizeProgramName(name);
  if (!isKnown(program) || name.startsWith(`${UNKNOWN}<`)) {
    program = program.slice(1).replace(/_(bin|cmd|path)$/, "");
    if (program === "shell") program = "sh";
    else if (!isOneOf(program, TOOL_VARIABLES))
      flagRule(scope, "unreadable", "runs a command that is known only at run time");
  }

  const call = { program, args, input, scope };
  classifyLauncher(call);
  const handler = findHandler(program);
  const { state } = scope;
  const useCount = state.secretUseCount;
  const isSecretUse = isCapturedRead(call, Boolean(handler));
  if (isCopyingSecret(call)) state.isSecretExposed = true;
  const output =
    classifyProgram({ ...call, scope: { ...scope, isSecretUse } }, name, handler, runner) ?? functionOutput;
  const isFiltered = isOneOf(program, FILTERS) && [input, ...args].some(isTainted);
  if (isFiltered && isRedactingFilter(program, args)) return UNKNOWN;
  if (isFiltered || (isSecretUse && state.secretUseCount > useCount)) return createTaintedOutput(words);
  return output ?? removeTaint(createUnknownOutput(words));
}

/** Applies the handler, then the tables, then the rules for unknown programs. Returns the output, if it is known. */
function classifyProgram(call: Call, name: string, handler: Handler | undefined, runner: Runner): string | undefined {
  const output = handler?.(call, runner);
  if (output !== undefined) return output;
  const isListed = classifyByRuleTables(call);
  const uncapturedCall = { ...call, scope: { ...call.scope, isSecretUse: false } };
  classifyOperands(uncapturedCall);
  if (!handler && !isListed) {
    if (/[/.]/.test(name)) classifyScriptFile(uncapturedCall, name, runner);
    if (!call.scope.state.functions.has(name)) classifyUnknownProgram(call, runner);
  }
  return undefined;
}
