import { createScope, type Finding, flagRule } from "./analysis";
import type { HostEnvironment } from "./environment";
import { compareSeverity } from "./policy";
import { classifyCommand } from "./shell/walk";
import { classifyTool } from "./tools";

export type { Finding };

export interface Classification {
  /** The yellow and red findings, most severe first. Empty means green. */
  findings: Finding[];
  /** The real paths that the call modifies, as far as static analysis can determine. */
  writes: string[];
  reads: string[];
  /** The arguments of each call of the mithra program; undefined where a value is unknown. */
  mithra: (string | undefined)[][];
  /** Whether the entire command is a single mithra call with literal arguments. */
  plainMithra: boolean;
}

/** Returns the findings of a tool call and the paths that it reads and writes. The call is not executed. */
export function classifyToolCall(
  { tool, input }: { tool: string; input: Record<string, unknown> },
  hostEnv: HostEnvironment,
): Classification {
  const scope = createScope(hostEnv);
  const command =
    (tool === "Bash" || tool === "Monitor") && typeof input.command === "string" ? input.command : undefined;
  scope.state.callText = command ?? `${tool} ${JSON.stringify(input)}`;
  let plainMithra = false;
  try {
    if (command === undefined) classifyTool(scope, tool, input);
    else plainMithra = classifyCommand(scope, command);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    scope.state.remainingSteps = Number.POSITIVE_INFINITY;
    flagRule(scope, "unreadable", "is too long or too deeply nested to analyze; split it into several commands");
  }
  const { findings, writes, reads, mithra } = scope.state;
  // A grant for a red finding applies only to an identical call, except for sensitive code and the use of a secret.
  const keyByCall = (finding: Finding): Finding =>
    finding.zone === "red" && !finding.isUseOnly && finding.rule !== "sensitive-code"
      ? { ...finding, subject: `${hostEnv.cwd} ${finding.why} ${scope.state.callText}` }
      : finding;
  return {
    findings: [...findings.values()].map(keyByCall).sort(compareSeverity),
    writes: [...writes],
    reads: [...reads],
    mithra,
    plainMithra,
  };
}
