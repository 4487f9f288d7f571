// Builds the environment of unattended programs. It uses allowlists, because a secret can have any variable name.
import { basename, delimiter, isAbsolute, join } from "node:path";
import { listDirectory, readText, statPath } from "./files";
import { readJson } from "./records";
import { hashTexts } from "./text";

type Env = Record<string, string>;

const NETWORK_VARIABLES = "(HTTPS?|NO)_PROXY|(https?|no)_proxy|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS";
const SAFE_VARIABLES = new RegExp(
  `^(${[
    "HOME|USER|LOGNAME|SHELL|LANG|LC_\\w+|TZ|TMPDIR|DO_NOT_TRACK|XDG_(CONFIG|CACHE|DATA)_HOME",
    "GIT_(AUTHOR|COMMITTER)_(NAME|EMAIL)|GIT_CONFIG_(GLOBAL|NOSYSTEM)",
    NETWORK_VARIABLES,
    "(JAVA|CARGO|RUSTUP|GEM|PNPM|VOLTA|ANDROID|COREPACK|PRE_COMMIT|PREK)_HOME|(PYENV|RBENV|DOTNET)_ROOT|(NVM|ASDF|ASDF_DATA|DEVELOPER)_DIR",
    "GO(ROOT|PATH|MODCACHE)|SDKROOT",
  ].join("|")})$`,
);
const CLIENT_VARIABLES =
  /^(ANTHROPIC_|CLAUDE_CONFIG_DIR$|CLAUDE_CODE_(OAUTH_TOKEN|USE_|SKIP_\w+_AUTH|MAX_|CLIENT_|DISABLE_NONESSENTIAL)|DISABLE_(TELEMETRY|ERROR_REPORTING|AUTOUPDATER))/;
const GOOGLE_VARIABLES = /^(CLOUD_ML_|VERTEX_|GOOGLE_|GCLOUD_|CLOUDSDK_)/;
const PROVIDER_VARIABLES = {
  CLAUDE_CODE_USE_BEDROCK: /^AWS_/,
  CLAUDE_CODE_USE_MANTLE: /^AWS_/,
  CLAUDE_CODE_USE_ANTHROPIC_AWS: /^AWS_/,
  CLAUDE_CODE_USE_VERTEX: GOOGLE_VARIABLES,
  CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD: GOOGLE_VARIABLES,
  CLAUDE_CODE_USE_FOUNDRY: /^AZURE_/,
};
const FORWARDED_SETTINGS = [
  "apiKeyHelper",
  "awsAuthRefresh",
  "awsCredentialExport",
  "gcpAuthRefresh",
  "attribution",
  "includeCoAuthoredBy",
];

function filterEnv(env: NodeJS.ProcessEnv, isIncluded: (name: string) => boolean): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => isIncluded(name))) as Env;
}

/** Returns the variables needed to build and test, without credentials. A relative PATH entry would run a checkout's programs. */
export function getMinimalEnv(): Env {
  const path = (process.env.PATH ?? "/usr/bin:/bin").split(delimiter).filter(isAbsolute);
  return { ...filterEnv(process.env, (name) => SAFE_VARIABLES.test(name)), PATH: path.join(delimiter) };
}

export function getClientDirectory(): string {
  return process.env.CLAUDE_CONFIG_DIR ?? join(process.env.HOME ?? "/", ".claude");
}

/** Returns the directories in which the client stores oversized tool output for a session in `cwd`. */
export function listToolOutputDirectories(cwd: string): string[] {
  const projectsDirectory = join(getClientDirectory(), "projects");
  const suffix = basename(cwd).replace(/[^a-z0-9]/gi, "-");
  return listDirectory(projectsDirectory)
    .filter((name) => name.endsWith(`-worktrees-${suffix}`))
    .map((name) => join(projectsDirectory, name));
}

/** Returns the directory in which the Console sign-in stores its profiles. */
export function getProfileDirectory(): string {
  const { ANTHROPIC_CONFIG_DIR, XDG_CONFIG_HOME, HOME = "/" } = process.env;
  return ANTHROPIC_CONFIG_DIR ?? join(XDG_CONFIG_HOME ?? join(HOME, ".config"), "anthropic");
}

interface ClientState {
  primaryApiKey?: string;
  oauthAccount?: { accountUuid?: string; organizationUuid?: string };
}

function readClientState(): ClientState | undefined {
  const stateFile = join(process.env.CLAUDE_CONFIG_DIR ?? process.env.HOME ?? "/", ".claude.json");
  return readJson(stateFile) as ClientState | undefined;
}

/** Describes the login that Claude Code has stored, if there is one. */
export function findStoredLogin(): string | undefined {
  // The file also contains the logins of MCP servers, so its existence is not sufficient.
  const credentials = readJson(join(getClientDirectory(), ".credentials.json")) as
    | { claudeAiOauth?: unknown }
    | undefined;
  const state = readClientState();
  if (credentials?.claudeAiOauth || state?.primaryApiKey) return "Claude Code's own";
  const profileDirectory = getProfileDirectory();
  const profile =
    process.env.ANTHROPIC_PROFILE || readText(join(profileDirectory, "active_config"))?.trim() || "default";
  if (statPath(join(profileDirectory, "credentials", `${profile}.json`))) return `the profile ${profile}`;
  return process.platform === "darwin" && state?.oauthAccount ? "in the keychain, if that is unlocked" : undefined;
}

/** Returns the name of the variable that routes Claude Code to a cloud provider, if `env` sets one. */
export function findProviderVariable(env: NodeJS.ProcessEnv): string | undefined {
  return Object.keys(PROVIDER_VARIABLES).find((name) => env[name]);
}

interface ClientLogin {
  env: Env;
  /** Proxy, certificate and opt-out variables from Claude Code's settings.json, which `--restricted` ignores. */
  networkEnv: Env;
  settings: Record<string, unknown>;
}

/**
 * Returns the user's Claude Code credentials, attribution settings and deny rules. `claude -p` prefers an API key to a
 * stored login and bills it, so the shell's ANTHROPIC_API_KEY is omitted if there is another login, unless `keepKey`.
 */
export function getClientLogin(keepKey = process.env.MITHRA_KEEP_KEY === "1"): ClientLogin {
  let userSettings: { env?: Env; apiKeyHelper?: string; permissions?: { deny?: string[] } } = {};
  try {
    userSettings = JSON.parse(readText(join(getClientDirectory(), "settings.json"))?.trim() ?? "{}") ?? {};
  } catch {
    // Claude Code also ignores an invalid settings file.
  }
  const mergedEnv = { ...process.env, ...userSettings.env };
  // The stored login must not be sent to another ANTHROPIC_BASE_URL.
  const isKeyOptional =
    mergedEnv.ANTHROPIC_API_KEY && !userSettings.env?.ANTHROPIC_API_KEY && !mergedEnv.ANTHROPIC_BASE_URL && !keepKey;
  if (isKeyOptional && (userSettings.apiKeyHelper || mergedEnv.CLAUDE_CODE_OAUTH_TOKEN || findStoredLogin()))
    delete mergedEnv.ANTHROPIC_API_KEY;
  const patterns = Object.entries(PROVIDER_VARIABLES).flatMap(([name, pattern]) => (mergedEnv[name] ? [pattern] : []));
  return {
    env: filterEnv(mergedEnv, (name) => [CLIENT_VARIABLES, ...patterns].some((pattern) => pattern.test(name))),
    networkEnv: filterEnv(userSettings.env ?? {}, (name) =>
      new RegExp(`^(${NETWORK_VARIABLES}|DO_NOT_TRACK)$`).test(name),
    ),
    settings: {
      ...Object.fromEntries(Object.entries(userSettings).filter(([key]) => FORWARDED_SETTINGS.includes(key))),
      permissions: { deny: userSettings.permissions?.deny ?? [] },
    },
  };
}

/** The id of every login that is billed per token: an API key, a gateway or a cloud provider. */
export const API_LOGIN_ID = "api";

/** Returns an id of the login that a model call would use, or undefined if none is visible. It contains no secret. */
export function findLoginId(): string | undefined {
  const { env, settings } = getClientLogin();
  if (findProviderVariable(env) || env.ANTHROPIC_AUTH_TOKEN || env.ANTHROPIC_API_KEY || settings.apiKeyHelper)
    return API_LOGIN_ID;
  if (env.CLAUDE_CODE_OAUTH_TOKEN) return `token-${hashTexts(env.CLAUDE_CODE_OAUTH_TOKEN)}`;
  const account = readClientState()?.oauthAccount;
  return account?.accountUuid ? `${account.accountUuid}.${account.organizationUuid}` : findStoredLogin();
}
