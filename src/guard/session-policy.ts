// The guard's policy for interactive sessions, and the text of its permission prompts.

import type { Agent } from "../actors/agents";
import { canAccessAllProjects, findAgentProject } from "../actors/authorization";
import type { Context } from "../actors/context";
import { findCheckout } from "../git/repository";
import { findRegisteredProject } from "../projects/registry";
import { getWorktreesPath } from "../storage/home";
import { isWithin, statPath } from "../system/files";
import { joinLines, truncateText } from "../system/text";
import type { Finding } from "../zones/classify";
import { RULES } from "../zones/policy";
import { getAgentId } from "./active-calls";
import type { CheckoutWrite, ToolCallAnalysis } from "./analyze";
import { consumeApprovedReason, isFindingAllowed, recordPrompt } from "./approvals";
import { issueGrant } from "./grants";
import { listApprovalScopes } from "./prompt-choices";
import { describeReferencedOrders } from "./prompt-details";
import { createDenial, type Decision, type ToolCall } from "./types";
import { parseUserOnlyCommand, type UserOnlyCommand } from "./user-commands";
import { acquireLeases, checkClaims, recordWrites } from "./write-conflicts";

const READ_TOOLS = ["Read", "Grep", "Glob"];
const EDIT_TOOLS = ["Edit", "Write", "NotebookEdit"];
const MAX_PROMPTED_COMMANDS = 10;
const MAX_PROMPTED_REASONS = 10;

function describeFinding({ zone, rule, why: description }: Finding): string {
  return `${zone === "red" ? "Red" : "Yellow"} (${rule}): this call ${truncateText(description, 300)}.`;
}

function formatApprovalNote(finding: Finding): string {
  const { rule, zone } = finding;
  const durationNote =
    rule === "sensitive-code"
      ? " Approval allows the rule for this session."
      : zone === "yellow" || finding.isUseOnly
        ? " Approval lasts for this session."
        : " Approval covers an identical retry for ten minutes.";
  const hint = rule === "project" ? `change the list with mithra config ${zone}` : `mithra allow ${rule} [--always]`;
  return `${durationNote} To stop being asked: ${hint}`;
}

/** Returns one line for each of `findings`. Consecutive findings with the same approval note share it. */
function formatFindingPrompts(findings: Finding[]): string[] {
  const notes = findings.map(formatApprovalNote);
  return findings.map(
    (finding, index) => describeFinding(finding) + (notes[index] === notes[index + 1] ? "" : notes[index]),
  );
}

/** Returns one finding for each distinct reason that the prompt shows. Past the limit, only a rule's first is shown. */
function selectShownReasons(findings: Finding[]): { shownReasons: Finding[]; omittedCount: number } {
  const reasons = [...new Map(findings.map((finding) => [describeFinding(finding), finding])).values()];
  const shownReasons = reasons.filter(
    (finding, index) => index < MAX_PROMPTED_REASONS || finding === reasons.find(({ rule }) => rule === finding.rule),
  );
  return { shownReasons, omittedCount: reasons.length - shownReasons.length };
}

function formatProjectScopePrompt(name: string): string {
  return `This call changes files of ${name}, and this session belongs to another project. To stop being asked: mithra config supervisor true`;
}

/** Consecutive commands with the same effect share their first line. */
async function formatUserCommandPrompt(ctx: Context, calls: UserOnlyCommand[]): Promise<string> {
  const prompts = calls.map(async (call, index) =>
    joinLines(
      call.effect !== calls[index - 1]?.effect && `mithra ${call.name} is a user-only command: it ${call.effect}.`,
      await describeReferencedOrders(ctx, call),
      call.hasExpansion &&
        "  An argument contains a shell expansion ($… or backticks), so the guard assumes the worst case.",
    ),
  );
  return joinLines(await Promise.all(prompts));
}

export function isNeverAllowed({ rule, isUseOnly }: Finding): boolean {
  return rule !== "project" && !isUseOnly && RULES[rule].session === "deny";
}

/** Returns the name of another project that `changes` write to, if `session` may not access it. */
export function findForeignProjectWrite(ctx: Context, session: Agent, changes: CheckoutWrite[]): string | undefined {
  const ownCheckout = changes.length ? findCheckout(session.cwd) : undefined;
  const isOwn = ({ checkout, project }: CheckoutWrite): boolean => {
    if (checkout.commonDir === ownCheckout?.commonDir || (project && project.id === findAgentProject(ctx, session)?.id))
      return true;
    // A submodule is part of the project, and an unregistered repository that the session created belongs to it.
    const isNested =
      !!ownCheckout &&
      (isWithin(checkout.commonDir, ownCheckout.commonDir) || (!project && isWithin(checkout.root, ownCheckout.root)));
    return isNested || (!project && (statPath(checkout.commonDir)?.birthtimeMs ?? 0) > session.since);
  };
  const foreignWrite = changes.find((change) => !isOwn(change));
  return foreignWrite && !canAccessAllProjects(ctx)
    ? (foreignWrite.project?.name ?? foreignWrite.checkout.root)
    : undefined;
}

/** Returns whether `call` accesses a project worktree. Claude Code would prompt for it, as it is outside the session's directory. */
function isInOwnWorktree(ctx: Context, session: Agent, call: ToolCall, { reads, writes }: ToolCallAnalysis): boolean {
  const isPermitted = READ_TOOLS.includes(call.tool) || (call.mode === "acceptEdits" && EDIT_TOOLS.includes(call.tool));
  const [path] = [...writes, ...reads];
  const checkout = isPermitted && path && isWithin(path, getWorktreesPath(ctx)) && findCheckout(path);
  // Claude Code prompts for dotfiles even in acceptEdits mode.
  if (!checkout || (writes.length && path.slice(checkout.root.length).includes("/."))) return false;
  const project = findRegisteredProject(ctx, checkout);
  return !!project && (project.id === findAgentProject(ctx, session)?.id || canAccessAllProjects(ctx));
}

export async function decideForSession(
  ctx: Context,
  session: Agent,
  call: ToolCall,
  analysis: ToolCallAnalysis,
): Promise<Decision> {
  const findings = analysis.findings.filter((finding) => !isFindingAllowed(ctx, analysis.project, finding));
  const deniedFinding = findings.find(isNeverAllowed);
  if (deniedFinding)
    return createDenial(
      deniedFinding.rule,
      `${describeFinding(deniedFinding)} Ask the user to run it, or to allow the rule: mithra allow ${deniedFinding.rule}`,
    );
  const conflict = checkClaims(ctx, analysis.changes) ?? acquireLeases(ctx, analysis.changes);
  if (conflict) return conflict;

  const foreignProject = findForeignProjectWrite(ctx, session, analysis.changes);
  const userCommands = analysis.mithra.flatMap((args) => parseUserOnlyCommand(args) ?? []);
  const approvedReason = call.id && consumeApprovedReason(ctx, call.id);
  if (findings.length || foreignProject || userCommands.length) {
    const { shownReasons, omittedCount } = selectShownReasons(findings);
    const omissionNote = omittedCount > 0 && `… and ${omittedCount} more under the same rules.`;
    const otherCauses = joinLines(
      foreignProject && formatProjectScopePrompt(foreignProject),
      await formatUserCommandPrompt(ctx, userCommands.slice(0, MAX_PROMPTED_COMMANDS)),
      userCommands.length > MAX_PROMPTED_COMMANDS &&
        `… and ${userCommands.length - MAX_PROMPTED_COMMANDS} more calls of mithra.`,
    );
    const reason = joinLines(formatFindingPrompts(shownReasons), omissionNote, otherCauses);
    const rule = findings[0]?.rule ?? (foreignProject ? "wall" : "person");
    if (call.isInline)
      return createDenial(rule, `${reason}\nA skill's inline command cannot prompt. Run it as a Bash call.`);
    for (const args of analysis.mithra.filter(parseUserOnlyCommand))
      issueGrant(ctx, session.key, { args, agentId: getAgentId(call.subagent), callId: call.id });
    if (reason !== approvedReason) {
      const project = analysis.project?.id;
      const scopes = listApprovalScopes({ findings, exceedsAuthority: !!otherCauses, hasProject: !!project });
      const descriptions = shownReasons.map(describeFinding);
      const summary = joinLines(descriptions, omissionNote, otherCauses);
      const shownFindings = findings.filter((finding) => descriptions.includes(describeFinding(finding)));
      if (call.id) recordPrompt(ctx, call.id, shownFindings, { reason, summary, scopes, project });
      return { permission: "ask", rule, reason };
    }
  }
  recordWrites(ctx, analysis.changes);
  const isAllowed = approvedReason || analysis.plainMithra || isInOwnWorktree(ctx, session, call, analysis);
  return isAllowed ? { permission: "allow" } : {};
}
