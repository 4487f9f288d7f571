// Traverses the syntax tree of a command through lists, pipelines, loops and functions to each simple command.

import {
  type Assignment,
  type Command,
  forEachChild,
  type ParsedScript,
  parse,
  type Redirection,
  type SyntaxNode,
} from "unbash";
import {
  AnalysisLimitError,
  consumeSteps,
  createFileReference,
  createSubshellScope,
  flagRule,
  type Runner,
  type Scope,
  UNKNOWN,
} from "../analysis";
import { analyzeRead, analyzeWrite, resolveWordPath } from "../file-access";
import { classifyOutput, isRedactingFilter, isTainted } from "../secret-flow";
import { isOneOf } from "../wildcard";
import { hasOption } from "./arguments";
import { classifyWords } from "./command";
import { expandParts, expandToFields, expandToString, ITEM_SEPARATOR } from "./words";

const MAX_DEPTH = 150;

function expandAssignment(scope: Scope, { name, value, append }: Assignment): string {
  const previousValue = append ? (scope.shell.variables[name] ?? UNKNOWN + name) : "";
  if (value.type === "Word") return `${name}=${previousValue}${expandToString(scope, value, visitNode)}`;
  return `${name}=${[previousValue, ...value.elements.flatMap((word) => expandToFields(scope, word, visitNode))].filter(Boolean).join(ITEM_SEPARATOR)}`;
}

function applyAssignments(scope: Scope, assignments: string[]): void {
  for (const assignment of assignments)
    scope.shell.variables[assignment.slice(0, assignment.indexOf("="))] = assignment.slice(assignment.indexOf("=") + 1);
}

const isRedirectedToStderr = (redirect: Redirection): boolean =>
  redirect.type !== "HereDoc" && redirect.operator === ">&" && redirect.target?.text === "2";

/** Returns the number of leading pipeline steps whose lines reach only a filter that removes their values. */
function countRedactedSteps(steps: readonly SyntaxNode[]): number {
  for (const [index, step] of steps.entries()) {
    if (step.type !== "Command") break;
    const program = step.name?.value ?? "";
    const args = step.args.map((arg) => (arg.type === "Word" ? arg.value : ""));
    if (isRedactingFilter(program, args)) return index;
    const preservesLines =
      isOneOf(program, "cat grep egrep rg sort head tail uniq") &&
      !hasOption(args, "-o -r -c --only-matching --replace");
    const preservesStdout = step.redirects.every(
      (redirect) =>
        redirect.type !== "HereDoc" &&
        redirect.descriptor?.type === "FileDescriptor" &&
        redirect.descriptor.value === 2,
    );
    if (!preservesLines || !preservesStdout) break;
  }
  return 0;
}

/** Applies `redirects` and calls `body` with the resulting stdin. Returns the output that is not redirected to a file. */
function applyRedirects(
  scope: Scope,
  redirects: readonly Redirection[],
  pipedInput: string | undefined,
  body: (input?: string) => string,
): string {
  let input = pipedInput;
  let file: string | undefined;
  for (const redirect of redirects) {
    if (redirect.type === "HereDoc") {
      input = redirect.body.parts ? expandParts(scope, redirect.body.parts, visitNode) : redirect.body.text;
      continue;
    }
    if (!redirect.target) continue;
    const target =
      redirect.type === "HereString"
        ? expandToString(scope, redirect.target, visitNode)
        : expandToFields(scope, redirect.target, visitNode).join(" ");
    if (redirect.operator === "<<<") input = target;
    else if (redirect.operator === "<") {
      analyzeRead(scope, target);
      input = target.startsWith("/dev/fd/")
        ? target.slice(8)
        : target === "/dev/null"
          ? undefined
          : createFileReference(target);
    } else if (!(redirect.operator.endsWith("&") && /^(\d+-?|-)$/.test(target))) {
      analyzeWrite(scope, target);
      if (redirect.descriptor?.type !== "FileDescriptor" || redirect.descriptor.value === 1)
        file = resolveWordPath(scope, target);
    }
  }
  const output = body(input);
  if (file && !file.startsWith("/dev/")) scope.state.written.set(file, output);
  if (isTainted(output) && (file ? file !== "/dev/null" : redirects.some(isRedirectedToStderr)))
    scope.state.isSecretExposed = true;
  return file ? "" : output;
}

function visitSimpleCommand(outerScope: Scope, node: Command, pipedInput?: string): string {
  const assignments = node.prefix.flatMap((child) =>
    child.type === "Assignment" ? [expandAssignment(outerScope, child)] : [],
  );
  const nodes = node.name ? [node.name, ...node.args] : [];
  const words = nodes.flatMap((child) =>
    child.type === "Word" ? expandToFields(outerScope, child, visitNode) : [expandAssignment(outerScope, child)],
  );
  if (!node.name) applyAssignments(outerScope, assignments);
  const [testStart, testEnd] = outerScope.testSpan ?? [0, 0];
  const isTest = node.pos >= testStart && (nodes.at(-1) ?? node).end <= testEnd;
  return applyRedirects(
    { ...outerScope, subject: outerScope.subject ?? words.join(" ") },
    node.redirects,
    pipedInput,
    (input) => {
      if (!words.length) return "";
      const line = [...outerScope.shell.exported, ...assignments, ...words].join(" ");
      const subject = outerScope.subject ?? (input === undefined ? line : `${line} < ${input}`);
      const scope = {
        ...outerScope,
        subject,
        suppressedZone: outerScope.suppressedZone ?? (isTest ? "yellow" : undefined),
      } satisfies Scope;
      return classifyWords(scope, [...assignments, ...words], input, runner);
    },
  );
}

function visitNodes(scope: Scope, nodes: readonly (SyntaxNode | undefined)[], input?: string): string {
  let output = "";
  for (const node of nodes) {
    const nodeOutput = node ? visitNode(scope, node, input) : "";
    // Without a separator, the text after an unknown output would be read as the name of a variable.
    output += nodeOutput && output.endsWith(UNKNOWN) ? `\n${nodeOutput}` : nodeOutput;
  }
  return output;
}

function visitNode(outerScope: Scope, node: SyntaxNode | ParsedScript, input?: string): string {
  const scope = { ...outerScope, depth: outerScope.depth + 1 };
  if (scope.depth > MAX_DEPTH) throw new AnalysisLimitError();
  consumeSteps(scope, 0.5);
  switch (node.type) {
    case "Command":
      return visitSimpleCommand(scope, node, input);
    case "Script":
      if ((node as ParsedScript).errors?.length) {
        flagRule(scope, "unreadable", "does not parse as a shell command");
      }
      return visitNodes(scope, node.commands, input);
    case "Statement":
      return visitNode(node.background ? createSubshellScope(scope) : scope, node.command, input);
    case "CompoundList":
    case "AndOr":
      return visitNodes(scope, node.commands, input);
    case "Pipeline": {
      const isSingleCommand = node.commands.length === 1;
      const redactedCount = isSingleCommand ? 0 : countRedactedSteps(node.commands);
      const getStepScope = (index: number): Scope => ({
        ...createSubshellScope(scope),
        stdout: index < redactedCount ? "redacted" : index < node.commands.length - 1 ? "captured" : scope.stdout,
      });
      return (
        node.commands.reduce(
          (pipedInput: string | undefined, step, index) =>
            visitNode(isSingleCommand ? scope : getStepScope(index), step, pipedInput),
          input,
        ) ?? ""
      );
    }
    case "Subshell":
      return visitNode(createSubshellScope(scope), node.body, input);
    case "CommandExpansion":
    case "ProcessSubstitution":
    case "ArithmeticCommandExpansion":
      if (node.script) return visitNode({ ...createSubshellScope(scope), stdout: "captured" }, node.script);
      throw new AnalysisLimitError();
    case "Redirected":
      return applyRedirects(scope, node.redirects, input, (stdin) => visitNode(scope, node.command, stdin));
    case "Function": {
      const name = node.name.value;
      const body = (caller: Scope, stdin?: string): string => {
        // Prevents infinite recursion: the body is already being classified when it calls itself.
        scope.state.functions.set(name, () => "");
        const output = visitNode(caller, node.body, stdin);
        scope.state.functions.set(name, body);
        return output;
      };
      scope.state.functions.set(name, body);
      return "";
    }
    case "For":
    case "Select": {
      const values =
        node.wordlist?.flatMap((word) => expandToFields(scope, word, visitNode)) ?? scope.shell.parameters ?? [];
      let output = "";
      for (const value of values.length ? new Set(values) : [UNKNOWN + node.name.value]) {
        scope.shell.variables[node.name.value] = value;
        output += visitNode(scope, node.body, input);
      }
      return output;
    }
    default: {
      const children: SyntaxNode[] = [];
      forEachChild(node, (child) => children.push(child));
      return visitNodes(scope, children, input);
    }
  }
}

function parseAndVisit(scope: Scope, source: string, input?: string): { script: ParsedScript; output: string } {
  // The parser rescans the remaining text for each unclosed substitution, so that cost is deducted before parsing.
  const substitutionCount = source.match(/[$<>]\((?![^()'"\\#]{0,200}\))|\$\{(?![^{}]{0,200}\})/g)?.length ?? 0;
  const hereDocCount = source.match(/<</g)?.length ?? 0;
  const operatorCount = source.match(/[|&;]/g)?.length ?? 0;
  consumeSteps(
    scope,
    5 + (source.length * (1 + substitutionCount / 2)) / 25 + operatorCount / 4 + hereDocCount ** 2 / 50,
  );
  const script = parse(source);
  const testCommand = scope.state.hostEnv.settings.test?.trim() ?? "";
  const testOffset = testCommand ? source.indexOf(testCommand) : -1;
  const output = visitNode(
    { ...scope, testSpan: testOffset < 0 ? undefined : [testOffset, testOffset + testCommand.length] },
    script,
    input,
  );
  return { script, output };
}

const runner: Runner = {
  classifyWords: (scope, words, input) => {
    if (scope.depth > MAX_DEPTH) throw new AnalysisLimitError();
    return classifyWords({ ...scope, depth: scope.depth + 3 }, words, input, runner);
  },
  classifyScript: (scope, source, input) => parseAndVisit(scope, source, input).output,
};

function isLiteral(node: SyntaxNode): boolean {
  if (node.type === "Word" || node.type === "DoubleQuoted") return node.parts?.every(isLiteral) ?? true;
  return isOneOf(node.type, "Literal SingleQuoted AnsiCQuoted");
}

function isPlainMithra({ commands: [first, second], errors }: ParsedScript): boolean {
  const command = first?.command;
  if (second || errors?.length || first?.background || command?.type !== "Command") return false;
  const isHarmless = (redirect: Redirection): boolean =>
    redirect.type === "HereDoc"
      ? Boolean(redirect.delimiter?.quoted)
      : redirect.operator === ">&" && /^[12]$/.test(redirect.target?.text ?? "");
  return (
    command.name?.text === "mithra" &&
    !command.prefix.length &&
    command.args.every(isLiteral) &&
    command.redirects.every(isHarmless)
  );
}

/** Classifies the shell command `source`. Returns whether it is a single mithra call with literal arguments. */
export function classifyCommand(scope: Scope, source: string): boolean {
  const { script, output } = parseAndVisit(scope, source);
  classifyOutput(scope, output);
  return isPlainMithra(script);
}
