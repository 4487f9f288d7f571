import type { Command } from "commander";
import { readAuditLog } from "../guard/audit-log";
import { allowRules } from "../operations/configure";
import { joinLines, quoteShellWord } from "../system/text";
import { defineCommand, readTextOption } from "./command";

const PERMISSION_DESCRIPTIONS = {
  pass: "passes",
  allow: "passes without a prompt",
  ask: "is asked",
  wait: "waits for the user",
  deny: "is denied",
};

export function registerCommands(program: Command): void {
  defineCommand(
    program,
    "check [command...]",
    "Show the guard's decision for a command; without one, list recently blocked calls",
    async ({ ctx, args, maybeProject }) => {
      const project = await maybeProject();
      if (!args.length) {
        const auditEntries = readAuditLog(ctx).slice(-20);
        const lines = auditEntries.map(
          ({ at, agent, project, tool, permission, rule, what: callSummary }) =>
            `${at} ${agent} ${project ?? "-"} ${tool} ${permission} (${rule})${callSummary ? `: ${callSummary}` : ""}`,
        );
        return { json: auditEntries, text: joinLines(lines) || "The guard has blocked no calls." };
      }
      const command =
        args.length === 1
          ? (readTextOption(args[0]) ?? "")
          : args.map((word, index) => (index || !/^\w+=/.test(word) ? quoteShellWord(word) : word)).join(" ");
      const { explainCommand } = await import("../guard/explain");
      const explanation = explainCommand(
        program.opts().project && project?.root ? { ...ctx, cwd: project.root } : ctx,
        command,
      );
      const text = joinLines(
        explanation.findings.length
          ? explanation.findings.slice(0, 5).map(({ zone, rule, why: reason }) => `${zone} (${rule}): it ${reason}.`)
          : `green: it ${explanation.reason}.`,
        `A session ${PERMISSION_DESCRIPTIONS[explanation.session]}; a worker ${PERMISSION_DESCRIPTIONS[explanation.worker]}.`,
        explanation.stops,
        explanation.writes.length > 0 && `It writes to ${explanation.writes.join(", ")}.`,
      );
      return { json: explanation, text };
    },
  ).allowUnknownOption();

  defineCommand<{ always?: boolean; global?: boolean }>(
    program,
    "allow <rule...>",
    "Allow calls that match these guard rules in this session",
    async ({ ctx, args: rules, options, project }) => {
      const scope = options.global ? "global" : options.always ? await project() : "session";
      await allowRules(ctx, rules, scope);
      const scopeDescription =
        scope === "session" ? "this session" : scope === "global" ? "all sessions" : `the sessions of ${scope.name}`;
      const undoHint =
        scope === "session" ? "" : ` To undo it: mithra config allow --unset${scope === "global" ? " --global" : ""}`;
      return {
        json: { rules, scope: typeof scope === "string" ? scope : scope.name },
        text: `Allowed ${rules.join(", ")} for ${scopeDescription}, never for workers.${undoHint}`,
      };
    },
  )
    .option("--always", "for this project's sessions")
    .option("--global", "for all sessions");
}
