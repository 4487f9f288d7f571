// Classifies MCP tool calls by server name, tool name, and the inputs that specify the operation and its target.
import { quoteShellWord } from "../system/text";
import { flagRule, type Scope } from "./analysis";
import { flagEffect, getCypherEffect, getRedisEffect, getSqlEffect } from "./database-queries";
import { analyzeRead, analyzeRemoval, analyzeWrite } from "./file-access";
import { splitIdentifier } from "./paths";
import type { RuleName } from "./policy";
import { flagChange, hasProductionName } from "./production";
import { classifyCommentText } from "./programs/comments";
import { flagPayment, isTestMode } from "./programs/payments";
import { classifyCommand } from "./shell/walk";
import { isOneOf } from "./wildcard";

const GIT_FLAGS = "force tags hard delete";

/** Returns the git command equivalent to a git server's tool call, so that the git rules classify it. */
function toGitCommand(toolWords: string[], input: Record<string, unknown>): string {
  const getFirstString = (...keys: string[]): string[] =>
    keys
      .map((key) => input[key])
      .filter((value): value is string => typeof value === "string" && value !== "")
      .slice(0, 1);
  const words = toolWords.filter((word) => word !== "git");
  const verb = words.includes("branch") ? "branch" : (words[0] ?? "");
  const modes = [...words, ...getFirstString("mode"), ...Object.keys(input).filter((key) => input[key] === true)];
  const options = modes.filter((word) => isOneOf(word, GIT_FLAGS)).map((word) => `--${word}`);
  const remote = isOneOf(verb, "push pull") ? [getFirstString("remote")[0] ?? "origin"] : [];
  const directory = getFirstString("repo_path", "repoPath", "path")[0] ?? ".";
  const ref = getFirstString("branch", "branch_name", "branchName", "target", "ref");
  return ["git", "-C", directory, verb, ...options, ...remote, ...ref].map(quoteShellWord).join(" ");
}

const READ_VERBS =
  "get list search read fetch retrieve describe show find view check status logs log count explain inspect preview plan validate diff " +
  "reader recommender docs documentation lookup analyze generate download whoami history health";
const DELETE_VERBS = "delete destroy drop remove terminate purge uninstall";
const WRITE_VERBS = `${DELETE_VERBS} create update set put add edit patch write upsert insert toggle enable disable change modify cancel`;
const PAYMENT_SERVERS =
  "stripe paypal square adyen braintree paddle mollie chargebee razorpay recurly lemonsqueezy gocardless klarna payments billing";
const DATABASE_SERVERS =
  "postgres postgresql pg mysql mariadb sqlite mongo mongodb redis supabase neon planetscale turso db database dynamodb firestore bigquery snowflake clickhouse d1 elasticsearch mssql oracle duckdb cockroach cockroachdb neo4j upstash dbhub";
const SHELL_SERVERS =
  "shell bash terminal tmux iterm commander process cli aws gcloud azure serena ssh kubernetes k8s kubectl docker";
const CLOUD_SERVERS =
  "aws gcp gcloud azure cloudflare vercel netlify heroku fly render railway digitalocean kubernetes k8s kubectl helm terraform pulumi firebase argocd s3 hetzner linode vultr scaleway coolify dokploy koyeb nomad openshift";

/** A rule matches if the tool name contains one of `verbs`, and the tool or server name a word from each of `topics`. */
// biome-ignore format: a table
const MCP_RULES: { rule: RuleName; why: string; verbs: string; topics: string[] }[] = [
  { rule: "default-branch", why: "merges a pull request", verbs: "merge accept", topics: ["pull pr mr request pullrequest"] },
  { rule: "publish", why: "buys a domain or changes DNS", verbs: `${WRITE_VERBS} buy purchase register transfer`, topics: ["dns domain domains route53 nameservers"] },
  { rule: "publish", why: "publishes a package, image or release", verbs: "publish create push", topics: ["release package image crate npm pypi tag", "github gitlab gitea npm pypi docker registry package crate"] },
  { rule: "destroy", why: "destroys a repository", verbs: DELETE_VERBS, topics: ["repo repository"] },
  { rule: "discard", why: "deletes a remote branch", verbs: DELETE_VERBS, topics: ["branch", "github gitlab gitea bitbucket"] },
  { rule: "flags", why: "changes a feature flag", verbs: `${WRITE_VERBS} archive kill rollout turn`, topics: ["launchdarkly unleash flagsmith statsig growthbook configcat devcycle flipt posthog split feature", "flag flags gate feature toggle targeting"] },
  { rule: "migration", why: "migrates, resets or seeds a database", verbs: "apply run migrate rollback reset seed push complete merge", topics: ["migration migrations migrate seed schema prisma supabase neon", "migration migrations migrate seed reset push merge"] },
  { rule: "destroy", why: "destroys infrastructure or a whole database", verbs: DELETE_VERBS, topics: [`${CLOUD_SERVERS} ${DATABASE_SERVERS} docker`, "bucket volume database project cluster instance stack namespace app site service droplet server destroy worker"] },
  { rule: "data", why: "changes a database's data or schema", verbs: `${WRITE_VERBS} truncate flush flushall flushdb del hset rename alter`, topics: [DATABASE_SERVERS] },
  { rule: "deploy", why: "deploys", verbs: "deploy redeploy promote", topics: [] },
  { rule: "deploy", why: "changes infrastructure", verbs: `${WRITE_VERBS} maintenance apply scale restart rollback rollout upgrade install sync stop pause reboot up trigger`, topics: [CLOUD_SERVERS] },
];

/** Returns the primitive values in `input` with their keys, limited in depth and in entries per object. */
function flattenInput(input: unknown, key = "", depth = 0): [key: string, value: string][] {
  if (typeof input !== "object" || input === null) return [[key, String(input)]];
  const entries = depth > 3 ? [] : Object.entries(input).slice(0, 30);
  return entries.flatMap(([name, value]) => flattenInput(value, Array.isArray(input) ? key : name, depth + 1));
}

function classifyFileOperations(scope: Scope, words: string[], paths: string[]): void {
  const hasWord = (choices: string): boolean => words.some((word) => isOneOf(word, choices));
  for (const path of paths) {
    if (hasWord(`${DELETE_VERBS} move`)) analyzeRemoval(scope, path, hasWord("move") ? "move" : "tree");
    else if (hasWord(`${WRITE_VERBS} replace`)) analyzeWrite(scope, path);
    else if (hasWord("read")) analyzeRead(scope, path);
  }
}

export function classifyMcpCall(scope: Scope, tool: string, input: Record<string, unknown>): void {
  const [, server = "", ...rest] = tool.slice(0, 300).split("__");
  const values = flattenInput(input);
  const getValuesByKey = (keys: RegExp): string[] => values.flatMap(([key, value]) => (keys.test(key) ? [value] : []));
  // Some servers expose a single tool that takes the operation as an input.
  const verbs = getValuesByKey(/^(operation|action|command)$/).filter((verb) => /^[\w-]{1,60}$/.test(verb));
  const words = splitIdentifier([...rest, ...verbs].join("_"));
  const serverAndToolWords = [...splitIdentifier(server), ...words];
  const hasWord = (choices: string, candidates = words): boolean => candidates.some((word) => isOneOf(word, choices));
  // A "database" in a notes app is a page, and selecting an account modifies nothing.
  if (
    hasWord("notion obsidian coda", serverAndToolWords) ||
    (hasWord("set use switch") && hasWord("active current context"))
  )
    return;
  if (hasWord("comment comments"))
    for (const text of getValuesByKey(/body|comment|text|content|message/i)) classifyCommentText(scope, text);
  if (
    hasWord("comment comments diagram") ||
    (hasWord("devops", serverAndToolWords) && hasWord("wit work wiki request") && !hasWord("merge complete"))
  )
    return;
  const targets = getValuesByKey(
    /env|target|stage|project|app|service|database|^db|host|context|namespace|cluster|workspace|stack|site|instance|connection|^ur[li]|mode|branch|profile/i,
  );
  const names = [
    server,
    ...words,
    ...targets.map((target) => target.slice(0, 500)),
    ...values.flatMap(([key, value]) => (value === "true" ? [key.replace(/mode/i, "")] : [])),
  ];
  // For other servers `name` is a title, which may contain any word.
  if (hasWord(CLOUD_SERVERS, splitIdentifier(server)))
    names.push(...getValuesByKey(/^name$/).map((name) => name.slice(0, 200)));
  const firstVerb = words.find((word) => isOneOf(word, `${READ_VERBS} ${WRITE_VERBS}`));
  const isReadOnly = isOneOf(firstVerb, READ_VERBS) || getValuesByKey(/^dry_?run$/i).includes("true");

  if (splitIdentifier(server).at(-1) === "git") {
    classifyCommand(scope, toGitCommand(words, input));
    return;
  }
  const commands =
    !isReadOnly &&
    (hasWord(SHELL_SERVERS, serverAndToolWords) || !hasWord(`${DATABASE_SERVERS} sql mithra`, serverAndToolWords))
      ? getValuesByKey(/^(cli_?)?(command|cmd)$/i).filter((text) => text.includes(" "))
      : [];
  const remoteTarget = hasWord("ssh kubernetes k8s kubectl", serverAndToolWords)
    ? "host"
    : hasWord("docker", serverAndToolWords)
      ? "container"
      : undefined;
  for (const command of commands)
    classifyCommand({ ...scope, remoteTarget, context: remoteTarget ? names : [] }, command);
  if (commands.length && hasWord(SHELL_SERVERS, serverAndToolWords)) return;
  if (hasWord("filesystem fs files desktop serena", serverAndToolWords))
    classifyFileOperations(scope, words, getValuesByKey(/^(paths?|file_?path|relative_path|source|destination)$/i));
  const isVault = hasWord(
    "vault 1password onepassword doppler infisical bitwarden keychain secretsmanager keyvault",
    serverAndToolWords,
  );
  if (
    (hasWord("secret secrets password credential credentials") || (isVault && hasWord("item value kv read"))) &&
    !hasWord("list search scanning scan describe metadata")
  ) {
    flagRule(scope, "secret", "reads or changes a secret manager's values");
  }
  const statements =
    hasWord(`${DATABASE_SERVERS} sql`, serverAndToolWords) &&
    !hasWord("search docs migration explain") &&
    !hasWord("mongo mongodb elasticsearch", serverAndToolWords)
      ? getValuesByKey(/^(sql|query|statements?|sql_?statements?|commands?)$/i)
      : [];
  const isRedis = hasWord("redis", serverAndToolWords);
  const getEffect = isRedis
    ? getRedisEffect
    : hasWord("neo4j cypher", serverAndToolWords)
      ? getCypherEffect
      : getSqlEffect;
  for (const text of isRedis && statements.length ? [statements.join(" ")] : statements)
    flagEffect(scope, getEffect(text.slice(0, 2 ** 20)), names, hasWord("local sqlite", serverAndToolWords));
  if (isReadOnly || statements.length) return;

  if (hasWord(PAYMENT_SERVERS, splitIdentifier(server)) || (hasWord("refund payout") && hasWord("create issue"))) {
    const isTest = isTestMode(names) || getValuesByKey(/^live_?mode$/i).includes("false");
    if (hasProductionName(names) || !isTest) flagPayment(scope, words.join(" "), true);
    return;
  }
  if (hasWord("github gitlab gitea", serverAndToolWords)) {
    const { main } = scope.state.hostEnv.getBranches(
      scope.state.hostEnv.findContainingCheckout(scope.shell.cwd)?.root ?? "/",
    );
    if (hasWord("file files push commit") && getValuesByKey(/^branch$/).includes(main))
      flagRule(scope, "default-branch", `pushes to the default branch, ${main}`);
    if (
      hasWord("repo repository") &&
      (getValuesByKey(/^private$/).includes("false") || getValuesByKey(/^visibility$/).includes("public"))
    )
      flagRule(scope, "publish", "makes a repository public");
    if (
      hasWord("workflow pipeline") &&
      hasWord("run trigger dispatch") &&
      getValuesByKey(/^workflow/).some((name) => splitIdentifier(name.slice(0, 200)).includes("deploy"))
    )
      flagChange(scope, "deploy", "starts a deploy workflow", [...names, ...getValuesByKey(/^workflow/)]);
    if (hasWord("review issue file label") || (hasWord("request") && hasWord("create update"))) return;
  }
  if (hasWord("supabase", serverAndToolWords) && hasWord("merge") && hasWord("branch")) names.push("production");
  const row = MCP_RULES.find(
    ({ verbs, topics }) => hasWord(verbs) && topics.every((choices) => hasWord(choices, serverAndToolWords)),
  );
  if (row && isOneOf(row.rule, "migration data flags deploy")) flagChange(scope, row.rule, row.why, names);
  else if (row) flagRule(scope, row.rule, row.why);
  else if (hasWord("restart scale rollback migrate reboot") && hasProductionName(names))
    flagRule(scope, "production", "changes something in production");
}
