// Determines how long an answer to a guard prompt may last.
import type { Finding } from "../zones/classify";

export const APPROVAL_SCOPES = ["once", "session", "always"] as const;
export type ApprovalScope = (typeof APPROVAL_SCOPES)[number];

const ONCE_ONLY_RULES: Finding["rule"][] = ["production", "destroy", "secret", "money", "guard"];

interface PromptCauses {
  findings: Pick<Finding, "rule" | "zone">[];
  /** True if the call runs a user-only command or writes to another project. */
  exceedsAuthority: boolean;
  hasProject: boolean;
}

/** Returns the scopes that the user can choose from. Each must be valid for every cause of the prompt. */
export function listApprovalScopes({ findings, exceedsAuthority, hasProject }: PromptCauses): ApprovalScope[] {
  const isOnceOnly = findings.some(
    ({ rule, zone }) => ONCE_ONLY_RULES.includes(rule) || (rule === "project" && zone === "red"),
  );
  if (exceedsAuthority || isOnceOnly) return ["once"];
  // `allow` does not apply to the entries of a project's own lists.
  const canPersist = hasProject && findings.every(({ rule }) => rule !== "project");
  return canPersist ? ["once", "session", "always"] : ["once", "session"];
}
