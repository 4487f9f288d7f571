export interface ToolCall {
  tool: string;
  input: Record<string, unknown>;
  /** The client's id for this call. */
  id?: string;
  /** Claude Code's permission mode. */
  mode?: string;
  /** Set when a subagent calls. */
  subagent?: string;
  /** Set for a skill's inline shell command, for which the client shows no prompt and passes on no context. */
  isInline?: boolean;
}

/** Without a `permission`, Claude Code's own rules decide. */
export interface Decision {
  permission?: "allow" | "ask" | "deny";
  reason?: string;
  /** The rule name for the audit log. */
  rule?: string;
  /** Mailbox messages and notices that the model receives with the decision. */
  context?: string;
  /** Set if the call is undecided, because it may have to wait for the user and the caller cannot wait. */
  isDeferred?: boolean;
}

export function createDenial(rule: string, reason: string): Decision {
  return { permission: "deny", rule, reason };
}
