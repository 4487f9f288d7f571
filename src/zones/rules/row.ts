import type { RuleName } from "../policy";

/**
 * A rule with its reason and the commands that it applies to. Each program has patterns, separated by ", ". In a pattern:
 *
 *     deploy|up    the next operand is one of these; `*` is any text
 *     **           any operands may come first
 *     $            no operand is left
 *     --force      the option is present; `--access=public` with this value
 *     !--check     the option is absent; `!status` no argument is this word
 */
export interface Row {
  rule: RuleName | "green";
  why: string;
  /** By default a yellow rule becomes red if a production name is present. This overrides the result without such a name. */
  where?: "production" | "production by default" | "production only" | "production host";
  commands: Record<string, string>;
}
