// Performs shell word expansion statically, with placeholders for values that are known only at run time.

import type { ParameterExpansionPart, ParsedScript, SyntaxNode, Word, WordPart } from "unbash";
import { consumeSteps, isKnown, type Scope, UNKNOWN } from "../analysis";
import { resolveWordPath } from "../file-access";
import { isSecretName, isTainted } from "../secret-flow";
import { expandBraces, isOneOf, matchesWildcard } from "../wildcard";

/** Classifies the commands in `node` and returns their predicted stdout. */
export type NodeVisitor = (scope: Scope, node: SyntaxNode | ParsedScript) => string;

// The only variables that have the same value in the guard's environment and in the shell's.
const INHERITED_VARIABLES =
  "USER MITHRA_HOME CLAUDE_CONFIG_DIR CLAUDE_PLUGIN_ROOT CLAUDE_PROJECT_DIR CLAUDE_JOB_DIR XDG_CONFIG_HOME";
/** Separates the items of `"$@"` and of arrays. */
export const ITEM_SEPARATOR = "\uE001";

function getVariable({ shell, state: { hostEnv }, remoteTarget }: Scope, name: string): string | undefined {
  if (name === "@" || name === "*") return shell.parameters?.join(ITEM_SEPARATOR);
  if (/^[1-9]$/.test(name)) return shell.parameters && (shell.parameters[Number(name) - 1] ?? "");
  const assignedValue = shell.variables[name];
  if (assignedValue !== undefined || remoteTarget) return assignedValue;
  if (name === "HOME") return hostEnv.userHome;
  if (name === "PWD") return shell.cwd;
  if (name === "OLDPWD") return shell.previous;
  if (name === "TMPDIR") return hostEnv.tempDirectories.at(-1);
  if (name === "MITHRA_HOME") return hostEnv.mithraHome;
  return isOneOf(name, INHERITED_VARIABLES) ? hostEnv.env[name] : undefined;
}

function expandParameter(scope: Scope, part: ParameterExpansionPart, visitNode: NodeVisitor): string {
  const { operation, prefix, index } = part;
  const value = getVariable(scope, part.parameter);
  if (index) visitNode(scope, index);
  if (operation?.type === "Default" && !prefix) {
    const operand = expandToString(scope, operation.operand, visitNode);
    if (operation.operator.endsWith("+")) return operand;
    if (operation.operator.endsWith("?")) return value ?? UNKNOWN + part.parameter;
    // The default replaces only an empty value, so the expansion may be the secret itself.
    if (value === undefined && isSecretName(part.parameter)) return `${UNKNOWN}${part.parameter}:${operand}`;
    return value || operand || UNKNOWN + part.parameter;
  }
  if (!operation && !prefix) return value ?? UNKNOWN + part.parameter;
  if (operation) visitNode(scope, operation);
  if (isTainted(value) && !prefix) return value ?? "";
  // Removing a suffix from a path preserves its directory prefix.
  return value && operation?.type === "Remove" && operation.operator[0] === "%"
    ? value + UNKNOWN
    : `${UNKNOWN}(${part.parameter})`;
}

function expandPart(scope: Scope, part: WordPart, visitNode: NodeVisitor): string {
  switch (part.type) {
    case "DoubleQuoted":
    case "LocaleString":
      return expandParts(scope, part.parts, visitNode);
    case "SimpleExpansion":
      return getVariable(scope, part.text.slice(1)) ?? UNKNOWN + part.text.slice(1);
    case "ParameterExpansion":
      return expandParameter(scope, part, visitNode);
    case "CommandExpansion":
      return visitNode(scope, part).trimEnd();
    case "ProcessSubstitution":
      return `/dev/fd/${visitNode(scope, part)}`;
    case "ArithmeticExpansion":
      visitNode(scope, part);
      return "0";
    case "BraceExpansion":
    case "ExtendedGlob":
      return part.parts ? expandParts(scope, part.parts, visitNode) : part.text;
    default:
      return part.value;
  }
}

export function expandParts(scope: Scope, parts: readonly WordPart[], visitNode: NodeVisitor): string {
  let text = "";
  for (const part of parts) {
    const expandedPart = expandPart(scope, part, visitNode);
    consumeSteps(scope, 0.1 + expandedPart.length / 200);
    text += expandedPart;
  }
  return text;
}

function expandTilde(scope: Scope, word: Word, text: string): string {
  const user = scope.remoteTarget ? undefined : /^~([a-z_][\w-]*|)(?=\/|$)/.exec(word.text)?.[1];
  if (user === undefined) return text;
  const isCurrentUser = !user || user === scope.state.hostEnv.env.USER;
  return (isCurrentUser ? getVariable(scope, "HOME") : `/home/${user}`) + text.slice(1 + user.length);
}

/** Expands `word` to one string without field splitting, as in an assignment. */
export function expandToString(scope: Scope, word: Word, visitNode: NodeVisitor): string {
  return expandTilde(scope, word, word.parts ? expandParts(scope, word.parts, visitNode) : word.value);
}

/** Returns the paths that match `glob`, or `glob` itself if none do. `?` and `[…]` are over-approximated as `*`. */
function expandGlob(scope: Scope, glob: string): string[] {
  if (scope.remoteTarget || !isKnown(glob) || glob.length > 1024) return [glob];
  const { hostEnv } = scope.state;
  let paths = [""];
  for (const [index, segment] of glob.split("/").entries()) {
    const pattern = segment.replace(/\?|\[[^[\]]*\]/g, "*");
    paths = paths.slice(0, 200).flatMap((path) => {
      const directory = index ? `${path}/` : "";
      if (!pattern.includes("*")) return [directory + segment];
      const entries = hostEnv.list(resolveWordPath(scope, directory || "."));
      consumeSteps(scope, Math.min(entries.length, 5000) / 50);
      const matches = entries.filter(
        ({ name }) => matchesWildcard(name, pattern) && (name[0] !== "." || pattern[0] === "."),
      );
      return matches.map(({ name }) => directory + name);
    });
  }
  const existingPaths = paths
    .slice(0, 200)
    .filter((path) => glob.at(-1) === "*" || hostEnv.getPathKind(resolveWordPath(scope, path)));
  return existingPaths.length ? existingPaths : [glob];
}

/** Returns the arguments that `word` expands to. */
export function expandToFields(scope: Scope, word: Word, visitNode: NodeVisitor): string[] {
  consumeSteps(scope, 0.5);
  if (!word.parts) return [expandTilde(scope, word, word.value)];
  let text = "";
  for (const part of word.parts) {
    const expandedPart = expandParts(scope, [part], visitNode);
    const isFieldSplit = isOneOf(part.type, "SimpleExpansion ParameterExpansion CommandExpansion");
    text += isFieldSplit ? expandedPart.replace(/\s+/g, ITEM_SEPARATOR) : expandedPart;
  }
  const hasPartType = (type: string): boolean => word.parts?.some((part) => part.type === type) ?? false;
  let fields = expandTilde(scope, word, text).split(ITEM_SEPARATOR);
  if (fields.length > 1 || !/^["']/.test(word.text) || word.text === '"$@"') fields = fields.filter(Boolean);
  consumeSteps(scope, fields.length / 2);
  if (hasPartType("BraceExpansion")) {
    fields = fields.flatMap((field) => {
      consumeSteps(scope, 10 + field.length / 10);
      return expandBraces(field);
    });
  }
  return hasPartType("Glob") ? fields.flatMap((field) => expandGlob(scope, field)) : fields;
}
