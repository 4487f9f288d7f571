// Classifies Claude Code's tools other than Bash. A tool without a rule is classified by the command or paths in its input.

import { flagRule, recordFinding, type Scope } from "./analysis";
import { analyzeRead, analyzeWrite, isDisposableCheckout } from "./file-access";
import { isMergedOrPushed } from "./git-state";
import { findListedZone, matchesCommandEntry } from "./lists";
import { classifyMcpCall } from "./mcp";
import { splitIdentifier } from "./paths";
import { analyzeGlobRead } from "./programs/readers";
import { classifyCommand } from "./shell/walk";
import { isOneOf } from "./wildcard";

type ToolInput = Record<string, unknown>;

/** Tools that read no file. Their inputs are free text, patterns or names. */
const TOOLS_WITHOUT_FILES =
  "Glob Agent Task Skill SlashCommand TodoWrite EnterWorktree WebFetch WebSearch AskUserQuestion";
const PATH_KEY = /^((file|local|notebook|source|absolute)_?)?paths?$|^(files?|attachments?)$/i;

/** Returns the strings in `value` that are stored under a key that matches `keyPattern`, up to three levels deep. */
function findStrings(value: unknown, keyPattern: RegExp, key = "", depth = 0): string[] {
  if (typeof value === "string") return keyPattern.test(key) ? [value] : [];
  if (typeof value !== "object" || value === null || depth > 3) return [];
  return Object.entries(value).flatMap(([name, child]) =>
    findStrings(child, keyPattern, Array.isArray(value) ? key : name, depth + 1),
  );
}

const expandHome = (scope: Scope, path: string): string => path.replace(/^~(?=\/|$)/, scope.state.hostEnv.userHome);

function classifyWorktreeRemoval(scope: Scope): void {
  const { hostEnv } = scope.state;
  const root = hostEnv.findContainingCheckout(hostEnv.cwd)?.root;
  const isLinked = root && hostEnv.getPathKind(`${root}/.git`) === "file";
  if (!isLinked || !isDisposableCheckout(scope, root) || !isMergedOrPushed(hostEnv, root, "HEAD"))
    flagRule(scope, "discard", "deletes a worktree with its changes and its branch", { checkout: root });
}

function classifyMcpTool(outerScope: Scope, tool: string, input: ToolInput): void {
  const listedZone = findListedZone(outerScope.state.hostEnv.settings, (entry) => matchesCommandEntry(entry, [tool]));
  if (listedZone && listedZone !== "green") recordFinding(outerScope, listedZone);
  const scope: Scope = listedZone === "green" ? { ...outerScope, suppressedZone: "all" } : outerScope;
  classifyMcpCall(scope, tool, input);
  // Mithra's own tools take paths as claims, and a relative path may be one on the server's side.
  if (
    /^mcp__(plugin_mithra_)?mithra__/.test(tool) ||
    splitIdentifier(tool).some((word) => isOneOf(word, "list info stat tree"))
  )
    return;
  for (const path of findStrings(input, PATH_KEY).map((rawValue) => expandHome(scope, rawValue)))
    if (path.startsWith("/") && scope.state.hostEnv.getPathKind(path) === "file") analyzeRead(scope, path);
}

function classifyUnknownTool(scope: Scope, tool: string, input: ToolInput): void {
  const isWriting = splitIdentifier(tool).some((word) => isOneOf(word, "write edit save patch delete"));
  for (const command of findStrings(input, /^(command|cmd)$/)) classifyCommand(scope, command);
  for (const path of findStrings(input, PATH_KEY))
    (isWriting ? analyzeWrite : analyzeRead)(scope, expandHome(scope, path));
}

export function classifyTool(scope: Scope, tool: string, input: ToolInput): void {
  const rawPath = input.file_path ?? input.notebook_path ?? input.path;
  const path = typeof rawPath === "string" ? expandHome(scope, rawPath) : "";
  if (tool === "Read") analyzeRead(scope, path);
  else if (isOneOf(tool, "Edit MultiEdit Write NotebookEdit")) analyzeWrite(scope, path);
  else if (tool === "Grep") {
    analyzeRead(scope, path || ".");
    if (typeof input.glob === "string") analyzeGlobRead(scope, path || ".", input.glob.split(" "));
  } else if (tool.startsWith("mcp__")) classifyMcpTool(scope, tool, input);
  else if (tool === "CodeHost") classifyMcpCall(scope, "mcp__github__call", input);
  else if (tool === "ExitWorktree") {
    if (input.discard_changes && input.action !== "keep") classifyWorktreeRemoval(scope);
  } else if (tool === "CronCreate") {
    if (input.durable) flagRule(scope, "guard", "schedules a prompt that persists after the session");
  } else if (tool === "PublishPlugin") flagRule(scope, "publish", "publishes a plugin");
  else if (tool === "SavePlugin") flagRule(scope, "guard", "changes Claude Code's plugins");
  else if (tool === "RemoteTrigger") {
    if (!/^(list|get)/.test(`${input.action}`))
      flagRule(scope, "unreadable", "starts or changes a remote agent, which has no guard");
  } else if (!isOneOf(tool, TOOLS_WITHOUT_FILES)) {
    if (tool === "PowerShell") flagRule(scope, "unreadable", "runs PowerShell, which the guard cannot parse");
    classifyUnknownTool(scope, tool, input);
  }
}
