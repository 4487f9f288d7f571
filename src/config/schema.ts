// The settings, with their defaults and parsers. The guard reads settings on every call, so no schema library is used.
import { isValidBranchName } from "../git/repository";
import { splitList } from "../system/globs";
import { MAIL_SETTING_DESCRIPTION, type MailSetting, parseMailSetting } from "./mail";

export interface Setting<T> {
  /** The default value. */
  initial: T;
  /** The expected format. Completes the error message "<key> must be …". */
  expects: string;
  /** Parses a YAML string, list or map. Returns undefined if `raw` is invalid. */
  read(raw: unknown): T | undefined;
}
export type SettingsSchema = Record<string, Setting<unknown>>;
export type SettingValues<T extends SettingsSchema> = { [Key in keyof T]: T[Key]["initial"] };

function defineScalar<T>(initial: T, expects: string, parseText: (text: string) => T | undefined): Setting<T> {
  return { initial, expects, read: (raw) => (typeof raw === "string" ? parseText(raw.trim()) : undefined) };
}

function defineString(expects: string, pattern = /^/): Setting<string | undefined> {
  return defineScalar<string | undefined>(undefined, expects, (value) => (pattern.test(value) ? value : undefined));
}

function defineDecimal(initial: number, expects: string): Setting<number> {
  return defineScalar(initial, expects, (value) =>
    /^\$?(\d+(\.\d+)?|\.\d+)$/.test(value) ? Number(value.replace("$", "")) : undefined,
  );
}

function defineInteger(initial: number, min = 0, max = Number.MAX_SAFE_INTEGER): Setting<number> {
  const expects = `a whole number from ${min}${max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : ""}`;
  return defineScalar(initial, expects, (value) => {
    const integer = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(value) ? Number(value.replace(/\D/g, "")) : Number.NaN;
    return integer >= min && integer <= max ? integer : undefined;
  });
}

function definePercentage(initial: number): Setting<number> {
  const integer = defineInteger(initial, 1, 100);
  return defineScalar(initial, "a percentage from 1 to 100", (value) => integer.read(value.replace(/ *%$/, "")));
}

function defineBoolean(initial: boolean): Setting<boolean> {
  return defineScalar(initial, "true or false", (value) =>
    /^(true|yes|on)$/i.test(value) ? true : /^(false|no|off)$/i.test(value) ? false : undefined,
  );
}

function parseList(raw: unknown): string[] | undefined {
  if (typeof raw === "string") return splitList(raw);
  return Array.isArray(raw) && raw.every((item) => typeof item === "string") ? raw : undefined;
}

function defineList(initial: string[] = []): Setting<string[]> {
  return { initial, expects: "a list, separated by commas", read: parseList };
}

/** Parses a list of host names. A URL is reduced to its host. */
function parseHosts(raw: unknown): string[] | undefined {
  const hosts = parseList(raw)?.map((item) => item.replace(/^\w+:\/\/([^/]*@)?|[/?#].*/g, ""));
  return hosts?.every((host) => /^\S+$/.test(host)) ? hosts : undefined;
}

function defineValidatedList(expects: string, isValid: (item: string) => boolean): Setting<string[]> {
  const parseItems = (raw: unknown): string[] | undefined => {
    const items = parseList(raw);
    return items?.every(isValid) ? items : undefined;
  };
  return { initial: [], expects, read: parseItems };
}

/** The sandbox can't listen below 1024, and its network proxy listens on 1080 and 3128. */
export function isForwardablePort(item: string): boolean {
  return /^(?!1080$|3128$)[1-9]\d{3,4}$/.test(item) && Number(item) >= 1024 && Number(item) <= 65_535;
}

const TIME_PATTERN = "(?:[01]?\\d|2[0-4])(?::[0-5]\\d)?";

const DELIVERY_MODES = ["local", "branch", "pr"] as const;
export type DeliveryMode = (typeof DELIVERY_MODES)[number];

export const PROJECT_SETTINGS = {
  focus: defineInteger(6, 1, 6),
  test: defineString("a shell command"),
  setup: defineString("a shell command"),
  build: defineString("a shell command"),
  typecheck: defineString("a shell command"),
  lint: defineString("a shell command"),
  deploy: defineString("a shell command"),
  defaultBranch: defineScalar<string | undefined>(undefined, "the name of a local branch, such as dev", (value) =>
    isValidBranchName(value) ? value : undefined,
  ),
  delivery: defineScalar<DeliveryMode>("local", "local, branch or pr", (value) =>
    DELIVERY_MODES.find((mode) => mode === value.toLowerCase()),
  ),
  url: defineString("an http or https address", /^https?:\/\/\S+$/i),
  hosts: { ...defineList(), expects: "host names, separated by commas", read: parseHosts },
  ports: defineValidatedList(
    "port numbers from 1024 to 65535 except 1080 and 3128, separated by commas, or all (macOS)",
    (item) => item === "all" || isForwardablePort(item),
  ),
  readable: defineValidatedList("paths that start with / or ~/, without wildcards, separated by commas", (item) =>
    /^~?\/[^*?\n]*$/.test(item),
  ),
  /** If undefined, the machine's `sandbox` setting applies. */
  sandbox: { ...defineBoolean(true), initial: undefined } as Setting<boolean | undefined>,
  supervisor: defineBoolean(false),
  resting: defineBoolean(false),
  dispatcher: defineString("a machine's name"),
  green: defineList(),
  yellow: defineList(),
  red: defineList(),
  allow: defineList(),
} satisfies SettingsSchema;

export const MACHINE_SETTINGS = {
  roots: defineList(),
  hours: {
    ...defineString(
      "a range of local time such as 22-6 or 22:30-06:00, or always",
      new RegExp(`^(always|${TIME_PATTERN} *[-–] *${TIME_PATTERN})$`),
    ),
    initial: "always",
  },
  runUsd: defineDecimal(3, "an amount of dollars"),
  runMinutes: defineDecimal(30, "a number of minutes"),
  dailyUsd: defineDecimal(15, "an amount of dollars"),
  dailyRuns: defineInteger(20),
  dailyTokens: defineInteger(50_000_000),
  dailyLandings: defineInteger(10),
  fiveHourPercent: definePercentage(80),
  weeklyPercent: definePercentage(80),
  overage: defineBoolean(false),
  concurrent: defineInteger(2, 1),
  attempts: defineInteger(3, 1),
  models: defineList(["haiku", "sonnet", "opus"]),
  sandbox: defineBoolean(true),
  notify: defineString("a shell command"),
  mail: { initial: undefined, expects: MAIL_SETTING_DESCRIPTION, read: parseMailSetting } as Setting<
    MailSetting | undefined
  >,
  allow: defineList(),
} satisfies SettingsSchema;
