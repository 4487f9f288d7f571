// `mithra check`: reports the guard's decision for a command, without changing any state.
import { type Context, createSessionAgent } from "../actors/context";
import { findCheckout } from "../git/repository";
import { resolveRealPath } from "../system/files";
import type { Finding } from "../zones/classify";
import { analyzeToolCall } from "./analyze";
import { isFindingAllowed } from "./approvals";
import { findForeignProjectWrite, isNeverAllowed } from "./session-policy";
import { parseUserOnlyCommand } from "./user-commands";
import { applyWorkerLimits } from "./worker-policy";
import { checkClaims, checkLeases } from "./write-conflicts";

export interface Explanation {
  zone: "green" | "yellow" | "red";
  rule?: string;
  reason: string;
  session: "pass" | "allow" | "ask" | "deny";
  worker: "pass" | "wait" | "deny";
  /** The reasons for a prompt or denial other than zone findings. */
  stops: string[];
  writes: string[];
  findings: Omit<Finding, "subject">[];
}

export function explainCommand(ctx: Context, command: string): Explanation {
  const call = { tool: "Bash", input: { command } };
  const analysis = analyzeToolCall(ctx, call);
  const { findings, mithra, plainMithra, project, changes } = analysis;
  const [mostSevere] = findings;
  const [userCommand] = mithra.flatMap((args) => parseUserOnlyCommand(args) ?? []);
  const activeFindings = findings.filter((finding) => !isFindingAllowed(ctx, project, finding));
  // For the user, the result describes a new session in this directory and ignores current claims and leases.
  const isSession = ctx.actor.kind === "session";
  const session = ctx.actor.kind === "session" ? ctx.actor : createSessionAgent(ctx, resolveRealPath(ctx.cwd));
  const conflict = isSession ? (checkClaims(ctx, changes) ?? checkLeases(ctx, changes)) : undefined;
  const foreignProject = findForeignProjectWrite({ ...ctx, actor: session }, session, changes);
  const worker = applyWorkerLimits(ctx, findCheckout(ctx.cwd)?.root ?? resolveRealPath(ctx.cwd), call, analysis);
  return {
    zone: mostSevere?.zone ?? "green",
    rule: mostSevere?.rule,
    reason: mostSevere?.why ?? (userCommand ? `is a user-only command: it ${userCommand.effect}` : "is ordinary work"),
    session:
      conflict || activeFindings.some(isNeverAllowed)
        ? "deny"
        : activeFindings.length || userCommand || foreignProject
          ? "ask"
          : plainMithra
            ? "allow"
            : "pass",
    worker: worker.denial ? "deny" : worker.findings.length ? "wait" : "pass",
    stops: [
      conflict?.reason,
      foreignProject && `It changes files of ${foreignProject}, another project.`,
      !userCommand && worker.violation && `For a worker, it ${worker.violation}.`,
    ].flatMap((reason) => (reason ? reason.split("\n", 1) : [])),
    writes: [...new Set(changes.map(({ checkout }) => checkout.root))],
    findings: findings.map(({ subject: _, ...finding }) => finding),
  };
}
