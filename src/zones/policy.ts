interface Rule {
  zone: "yellow" | "red";
  /** The permission for an interactive session. */
  session: "ask" | "deny";
  /** The permission for an unattended worker. */
  worker: "wait" | "deny";
}

const YELLOW: Rule = { zone: "yellow", session: "ask", worker: "wait" };
const RED: Rule = { zone: "red", session: "ask", worker: "deny" };
const ALWAYS_DENIED: Rule = { zone: "red", session: "deny", worker: "deny" };

/** The rules by name, most severe first. */
export const RULES = {
  secret: ALWAYS_DENIED,
  money: ALWAYS_DENIED,
  destroy: RED,
  guard: RED,
  production: RED,
  publish: RED,
  "default-branch": RED,
  discard: RED,
  "sensitive-code": RED,
  migration: YELLOW,
  data: YELLOW,
  flags: YELLOW,
  deploy: YELLOW,
  "env-file": YELLOW,
  unreadable: YELLOW,
};

export type RuleName = keyof typeof RULES;

/** A zone and the rule that assigned it. The rule `project` denotes an entry of the project's lists. */
export interface Verdict {
  rule: RuleName | "project";
  zone: "yellow" | "red";
  /** Completes the sentence "This call …". It contains no value from the command other than a path or a name. */
  why: string;
}

export function createVerdict(rule: RuleName, reason: string): Verdict {
  return { rule, zone: RULES[rule].zone, why: reason };
}

/** Compares verdicts `a` and `b` so that the more severe one sorts first. */
export function compareSeverity(a: Verdict, b: Verdict): number {
  const names = Object.keys(RULES);
  const getRank = ({ rule, zone }: Verdict): number =>
    rule !== "project" ? names.indexOf(rule) : zone === "red" ? names.indexOf("migration") - 0.5 : names.length;
  return getRank(a) - getRank(b);
}
