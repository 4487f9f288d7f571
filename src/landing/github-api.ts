// The GitHub REST calls for pull requests, made through the user's `gh`.
import * as z from "zod/mini";
import { tryRunGit } from "../git/exec";
import { MithraError } from "../system/errors";
import { runProgram } from "../system/exec";
import { type GhOptions, runGh } from "../system/gh";
import { parseJson, parseOrUndefined } from "../system/records";
import { joinLines, stripControlCharacters } from "../system/text";

export const GitHubRepositorySchema = z.object({
  hostname: z.optional(z.string()),
  owner: z.string(),
  name: z.string(),
});
export type GitHubRepository = z.infer<typeof GitHubRepositorySchema>;

/** A repository, and the directory and environment in which `gh` runs. */
export type GitHubClient = GitHubRepository & Pick<GhOptions, "cwd" | "env">;

const optionalText = z.nullish(z.string());
const commitId = z.string().check(z.regex(/^[\da-f]{40,64}$/));
const UserSchema = z.object({ id: z.number() });
const PullRequestSchema = z.object({
  number: z.number(),
  html_url: z.string(),
  state: z.enum(["open", "closed"]),
  merged_at: optionalText,
  merge_commit_sha: z.nullish(commitId),
  /** Null while GitHub computes it. */
  mergeable: z.nullish(z.boolean()),
  head: z.object({ sha: commitId }),
  base: z.object({ ref: z.string() }),
  /** The author. */
  user: z.nullish(UserSchema),
});
export type PullRequest = z.infer<typeof PullRequestSchema>;

const CommentSchema = z.object({
  id: z.number(),
  body: optionalText,
  user: z.nullish(UserSchema),
  created_at: z.string(),
  updated_at: z.string(),
});
export type Comment = z.infer<typeof CommentSchema>;

const CheckRunSchema = z.object({
  id: z.number(),
  name: z.string(),
  status: z.string(),
  conclusion: optionalText,
  app: z.nullish(z.object({ slug: optionalText })),
  output: z.nullish(z.object({ title: optionalText, summary: optionalText, text: optionalText })),
});
const CommitStatusSchema = z.object({ context: z.string(), state: z.string(), description: optionalText });

const MAX_LOG_LENGTH = 4000;
const MAX_LOG_COUNT = 3;
const REMOTE_URL =
  /^(?:(\w+):\/\/(?:[^@/]+@)?([^/:]+)(?::\d+)?\/|(?:[^@/]+@)?([^/:]+):\/?)([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;

/** Returns the host that the SSH configuration maps `alias` to. */
function resolveSshHost(alias: string): string {
  const hostname = /^hostname (\S+)/m.exec(`${runProgram("ssh", ["-G", "--", alias]).out}`)?.[1] ?? alias;
  return hostname.replace(/^ssh\.(?=github\.com$)/, "");
}

/** Returns the repository that `url` names, or undefined if it is not an HTTP or SSH address of the form owner/name. */
export function parseRemoteUrl(url: string, resolveHost = resolveSshHost): GitHubRepository | undefined {
  const [, scheme = "ssh", urlHost, scpHost, owner, name] = REMOTE_URL.exec(url) ?? [];
  const host = urlHost ?? scpHost;
  if (!host || !owner || !name) return undefined;
  return { hostname: scheme === "ssh" ? resolveHost(host) : host, owner, name };
}

/** Returns the repository of `remote`. For an address that names none, `gh` fills in the placeholders. */
export async function getRemoteRepository(root: string, remote: string): Promise<GitHubRepository> {
  // The first address has `insteadOf` applied, and the second is as configured.
  for (const args of [
    ["remote", "get-url", "--", remote],
    ["config", "--get", `remote.${remote}.url`],
  ]) {
    const repository = parseRemoteUrl((await tryRunGit(root, args)).out.trim());
    if (repository) return repository;
  }
  return { owner: "{owner}", name: "{repo}" };
}

/** An `endpoint` without a leading slash is relative to the client's repository. */
function runApi(client: GitHubClient, endpoint: string, args: string[] = [], input?: string): Promise<string> {
  const { hostname, owner, name, cwd, env } = client;
  const path = endpoint.startsWith("/") ? endpoint.slice(1) : `repos/${owner}/${name}/${endpoint}`;
  return runGh(["api", path, ...(hostname ? ["--hostname", hostname] : []), ...args], { cwd, env, input });
}

function parseResponse<T>(endpoint: string, json: string, schema: z.ZodMiniType<T>): T {
  const value = parseOrUndefined(parseJson(json), schema);
  if (value === undefined) throw new MithraError(`GitHub's response for ${endpoint} has an unexpected format.`);
  return value;
}

/** Returns the items that the jq filter `itemFilter` selects from every page of `endpoint`. */
async function listItems<T>(
  client: GitHubClient,
  endpoint: string,
  schema: z.ZodMiniType<T>,
  itemFilter = ".[]",
): Promise<T[]> {
  const pagedEndpoint = `${endpoint}${endpoint.includes("?") ? "&" : "?"}per_page=100`;
  const output = await runApi(client, pagedEndpoint, ["--paginate", "--jq", itemFilter]);
  return output.split("\n").flatMap((line) => (line ? [parseResponse(endpoint, line, schema)] : []));
}

/** Returns the open and closed pull requests whose head is `head` (`owner:branch`), newest first. */
export function listPullRequests(client: GitHubClient, head: string): Promise<PullRequest[]> {
  // The braces of gh's placeholders must stay unencoded.
  const encodedHead = encodeURIComponent(head).replace("%7Bowner%7D", "{owner}");
  return listItems(client, `pulls?state=all&head=${encodedHead}`, PullRequestSchema);
}

export async function getPullRequest(client: GitHubClient, number: number): Promise<PullRequest> {
  return parseResponse(`pulls/${number}`, await runApi(client, `pulls/${number}`), PullRequestSchema);
}

/** Updates pull request `number` with `fields`, or creates one if `number` is undefined. */
export async function writePullRequest(
  client: GitHubClient,
  number: number | undefined,
  fields: Record<string, string>,
): Promise<PullRequest> {
  const endpoint = number ? `pulls/${number}` : "pulls";
  const args = ["--method", number ? "PATCH" : "POST", "--input", "-"];
  return parseResponse(endpoint, await runApi(client, endpoint, args, JSON.stringify(fields)), PullRequestSchema);
}

export function listComments(client: GitHubClient, number: number): Promise<Comment[]> {
  return listItems(client, `issues/${number}/comments`, CommentSchema);
}

/** Returns the id of the account that `gh` is logged in to. */
export async function getUserId(client: GitHubClient): Promise<number> {
  return parseResponse("user", await runApi(client, "/user"), UserSchema).id;
}

/** Returns the part of a GitHub Actions log that ends at its last error, without timestamps. */
function getLogExcerpt(log: string): string {
  const lines = log.split(/\r?\n/).map((line) => line.replace(/^\uFEFF?\d{4}-\S+Z /, ""));
  const errorIndex = lines.findLastIndex((line) => line.startsWith("##[error]"));
  const excerpt = lines.slice(0, errorIndex < 0 ? undefined : errorIndex + 1).join("\n");
  return stripControlCharacters(excerpt).slice(-MAX_LOG_LENGTH);
}

async function readCheckLog(
  client: GitHubClient,
  { id, app, output }: z.infer<typeof CheckRunSchema>,
): Promise<string> {
  // A log may have expired, and other CI services report only in `output`.
  const log =
    app?.slug === "github-actions" &&
    (await runApi(client, `actions/jobs/${id}/logs`, ["--allow-escape-sequences"]).catch(() => ""));
  return getLogExcerpt(log || joinLines(output?.title ?? "", output?.summary ?? "", output?.text ?? ""));
}

/** Returns the names and logs of the checks that failed on `commit`, or undefined if none has or one is still running. */
export async function findCiFailure(client: GitHubClient, commit: string): Promise<string | undefined> {
  const checkRuns = await listItems(client, `commits/${commit}/check-runs`, CheckRunSchema, ".check_runs[]");
  if (checkRuns.some(({ status }) => status === "queued" || status === "in_progress")) return undefined;
  const statuses = await listItems(client, `commits/${commit}/status`, CommitStatusSchema, ".statuses[]");
  const failedRuns = checkRuns.filter(({ conclusion }) => conclusion === "failure" || conclusion === "timed_out");
  const failedStatuses = statuses.filter(({ state }) => state === "failure" || state === "error");
  const logs = failedRuns
    .slice(0, MAX_LOG_COUNT)
    .map(async (run) => `${run.name}:\n${await readCheckLog(client, run)}`);
  const descriptions = failedStatuses.map(({ context, state, description }) => `${context}: ${description ?? state}`);
  return joinLines(await Promise.all(logs), descriptions) || undefined;
}
