// The guard's policy for unattended workers. The sandbox confines their shell; this denies a call earlier, with a reason.
import { relative } from "node:path";
import type { Agent } from "../actors/agents";
import { WORKER_COMMANDS } from "../actors/authorization";
import type { Context } from "../actors/context";
import { readLocations } from "../projects/registry";
import { listToolOutputDirectories } from "../system/claude-env";
import { isWithin, resolveRealPath } from "../system/files";
import { truncateText } from "../system/text";
import type { Finding } from "../zones/classify";
import type { ToolCallAnalysis } from "./analyze";
import { createDenial, type Decision, type ToolCall } from "./types";
import { parseUserOnlyCommand } from "./user-commands";
import { recordWorkerCall } from "./worker-state";
import { checkClaims, recordWrites } from "./write-conflicts";

function findCommandViolation({ input }: ToolCall, { mithra, plainMithra }: ToolCallAnalysis): string | undefined {
  for (const args of mithra) {
    const userCommand = parseUserOnlyCommand(args);
    if (userCommand) return `runs mithra ${userCommand.name}, a user-only command`;
    const commandName = args.find((word, index) => !word?.startsWith("-") && args[index - 1] !== "--project");
    if (commandName && !WORKER_COMMANDS.includes(commandName))
      return `runs mithra ${commandName}. A worker may run only: ${WORKER_COMMANDS.join(", ")}`;
  }
  // Only a standalone call runs outside the sandbox, where the board is accessible.
  const isStandalone =
    plainMithra && /^\s*mithra\s/.test(`${input.command} `) && !/<<-?\s*['"]?\w+['"]?\s*\n/.test(`${input.command}`);
  return mithra.length && !isStandalone
    ? "must call mithra alone, with quoted arguments and no pipe, chain or here-document. Put backticks and $ in single quotes"
    : undefined;
}

function findPathViolation(
  ctx: Context,
  checkout: string,
  call: ToolCall,
  { writes, reads }: ToolCallAnalysis,
): string | undefined {
  const isShell = typeof call.input.command === "string";
  const foreignDirectories = [ctx.home, ...readLocations(ctx).map(({ root }) => root)].filter(
    (directory) => !isWithin(resolveRealPath(ctx.userHome), directory),
  );
  const isForeign = (path: string): boolean => foreignDirectories.some((directory) => isWithin(path, directory));
  const isTemporary = (path: string): boolean =>
    !isForeign(path) &&
    !isWithin(path, resolveRealPath(ctx.userHome)) &&
    ["/dev", "/tmp", ctx.env.TMPDIR ?? "/tmp"].some((directory) => isWithin(path, resolveRealPath(directory)));
  const writtenPath = writes.find((path) => !isWithin(path, checkout) && !(isShell && isTemporary(path)));
  if (writtenPath) return `writes to ${writtenPath}, outside the worker's checkout`;
  // File tools run outside the sandbox, which protects git's configuration only from the shell.
  const gitPath = !isShell && writes.find((path) => /(^|\/)\.git(\/|$)/i.test(relative(checkout, path)));
  if (gitPath) return `changes ${gitPath}, which is git metadata`;
  const isOwn = (path: string): boolean =>
    isWithin(path, checkout) ||
    listToolOutputDirectories(checkout).some((directory) => isWithin(path, resolveRealPath(directory)));
  const readPath = reads.find((path) => (!isShell || isForeign(path)) && !isOwn(path));
  return readPath && `reads ${readPath}, outside the worker's checkout`;
}

interface WorkerLimitResult {
  denial?: Decision;
  /** The command or path restriction that caused `denial`, as a predicate of "This call". */
  violation?: string;
  /** The findings that the user could approve. */
  findings: Finding[];
}

function createFinalDenial(rule: string, violation: string): Decision {
  return createDenial(rule, `This call ${violation}.\nThat is final: continue without it, or report blocked.`);
}

/** Checks `call` against the restrictions of a worker in `checkout`. */
export function applyWorkerLimits(
  ctx: Context,
  checkout: string,
  call: ToolCall,
  analysis: ToolCallAnalysis,
): WorkerLimitResult {
  const findings = analysis.findings.filter(
    (finding) => !(finding.rule === "discard" && finding.checkout && isWithin(finding.checkout, checkout)),
  );
  const [mostSevere] = findings;
  if (mostSevere?.zone === "red")
    return {
      denial: createFinalDenial(mostSevere.rule, truncateText(`${mostSevere.why} (red: ${mostSevere.rule})`, 300)),
      findings,
    };
  const commandViolation = findCommandViolation(call, analysis);
  const violation = truncateText(commandViolation ?? findPathViolation(ctx, checkout, call, analysis) ?? "", 300);
  if (!violation) return { findings };
  const denial = commandViolation
    ? createDenial("worker", `This call ${violation}.`)
    : createFinalDenial("worker", violation);
  return { denial, violation, findings };
}

async function findDenial(
  ctx: Context,
  worker: Agent,
  call: ToolCall,
  analysis: ToolCallAnalysis,
): Promise<Decision | undefined> {
  const { denial, findings } = applyWorkerLimits(ctx, resolveRealPath(worker.cwd), call, analysis);
  const [mostSevere] = findings;
  const immediateDenial = denial ?? checkClaims(ctx, analysis.changes);
  if (immediateDenial || !mostSevere) return immediateDenial;
  const reason = await (await import("./worker-approval")).waitForUserApproval(ctx, worker, call, findings);
  return reason ? createDenial(mostSevere.rule, reason) : undefined;
}

/** Returns the decision for a worker's call. For a yellow call it waits for the user's answer. */
export async function decideForWorker(
  ctx: Context,
  worker: Agent,
  call: ToolCall,
  analysis: ToolCallAnalysis,
): Promise<Decision> {
  recordWorkerCall(ctx, worker.key);
  const denial = await findDenial(ctx, worker, call, analysis);
  // The command may contain secrets, so only the worker's own log has it.
  if (denial) recordWorkerCall(ctx, worker.key, { denied: `${call.tool}: ${denial.reason?.split("\n")[0]}` });
  else recordWrites(ctx, analysis.changes);
  return denial ?? {};
}
