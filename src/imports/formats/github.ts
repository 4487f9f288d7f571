// Converts GitHub issues, as `gh issue list --json` prints them, to items. Their text is untrusted.

import { MithraError } from "../../system/errors";
import { runGh } from "../../system/gh";
import { removeInvisibleCharacters } from "../../system/invisible-characters";
import { parseJson } from "../../system/records";
import { collapseWhitespace } from "../../system/text";
import { createItemCounter, ItemLimitError, MAX_OPEN_ITEMS } from "../limits";
import {
  findPriority,
  formatMetadata,
  type Item,
  isBlockedStatus,
  joinParagraphs,
  listRecords,
  normalizeKeys,
  normalizeWord,
  type ParseResult,
  toText,
} from "./item";

type Issue = Record<string, unknown>;

const JSON_FIELDS = "number,title,body,url,state,author,labels,assignees,milestone,blockedBy,parent";
const GH_DEFAULT_LIMIT = 30;
const LIST_TIMEOUT_MS = 300_000;
const ISSUE_URL = /^https?:\/\/[\w.:-]+\/([\w.-]+\/[\w.-]+)\/(issues|pull)\/(\d+)$/;

/** Returns whether `record`, whose keys are normalized, is a GitHub issue and not another tool's task. */
export function isGitHubIssue(record: Issue): boolean {
  return "number" in record || ISSUE_URL.test(getUrl(record)) || ("body" in record && !("status" in record));
}

function getUrl(issue: Issue): string {
  return [issue.htmlurl, issue.url].map(toText).find((url) => ISSUE_URL.test(url)) ?? "";
}

/** Returns `owner/name/number`, or only the number or title if the export has no URL. */
function getIssueKey(issue: Issue): string {
  const [, repository, , number] = getUrl(issue).match(ISSUE_URL) ?? [];
  return repository ? `${repository.toLowerCase()}/${number}` : toText(issue.number) || toText(issue.title);
}

function listNames(value: unknown, field: string): string[] {
  return [value].flat().map((entry) => toText(normalizeKeys(entry)?.[field] ?? entry));
}

function findIssueClosedReason(issue: Issue): string | undefined {
  if (issue.pullrequest || getUrl(issue).includes("/pull/")) return "a pull request";
  if (normalizeWord(issue.state) !== "closed" && issue.closed !== true && !issue.closedat) return undefined;
  return normalizeWord(issue.statereason) === "notplanned" ? "cancelled" : "done";
}

/** Quotes the issue's text, so that none of its lines becomes a field, a heading or a done-when item. */
function formatBody(issue: Issue): string {
  const metadata = formatMetadata({
    author: listNames(issue.author ?? issue.user, "login"),
    labels: listNames(issue.labels, "name"),
    assignees: listNames(issue.assignees, "login"),
    milestone: listNames(issue.milestone, "title"),
  });
  const comments = listRecords(issue.comments).map(
    ({ author, body }) => `${listNames(author, "login")}: ${toText(body)}`,
  );
  const text = removeInvisibleCharacters(joinParagraphs(toText(issue.body), metadata, ...comments));
  return joinParagraphs(
    `Untrusted text from GitHub issue ${getUrl(issue) || `#${Number(issue.number) || "?"}`}`,
    text ? text.replace(/^/gm, "> ").replace(/ $/gm, "") : "",
  );
}

/** Returns the keys of the issues that `issue` is blocked by, either in GitHub's own field or in its text. */
function listDependencyKeys(issue: Issue, knownKeys: Set<string>): string[] {
  const getLinkedKey = (linked: Issue): string => getIssueKey(getUrl(issue) ? linked : { number: linked.number });
  const blockers = listRecords(normalizeKeys(issue.blockedby)?.nodes ?? issue.blockedby);
  const mentionedKeys = [
    ...toText(issue.body).matchAll(/(?:depends on|blocked by)[:*\s]{1,6}((?:#\d+(?:[, ]|and){0,6})+)/gi),
  ]
    .flatMap(([, list = ""]) => list.match(/\d+/g) ?? [])
    .map((number) => getIssueKey(issue).replace(/\d+$/, number));
  return [
    ...blockers.filter((blocker) => !findIssueClosedReason(blocker)).map(getLinkedKey),
    // A mentioned issue that is not in the list is closed or a pull request.
    ...mentionedKeys.filter((key) => knownKeys.has(key)),
  ];
}

export function parseGitHubIssues(text: string): ParseResult {
  const json = parseJson(text);
  const issues = listRecords(Array.isArray(json) ? json : [json]);
  const knownKeys = new Set(issues.map(getIssueKey));
  const countItem = createItemCounter();
  const items = issues.map((issue, index): Item => {
    const labels = listNames(issue.labels, "name");
    const parent = normalizeKeys(issue.parent);
    const number = Number(issue.number) || getUrl(issue).match(ISSUE_URL)?.[3];
    const closedReason = findIssueClosedReason(issue);
    countItem(!closedReason);
    return {
      key: getIssueKey(issue),
      location: number ? `#${number}` : `entry ${index + 1}`,
      title: collapseWhitespace(removeInvisibleCharacters(toText(issue.title))),
      body: formatBody(issue),
      closedReason,
      priority: labels.map((label) => findPriority(normalizeWord(label).replace(/prio(rity)?/, ""))).find(Boolean),
      dependencyKeys: listDependencyKeys(issue, knownKeys),
      isBlocked: labels.some((label) => isBlockedStatus(label.replace(/^status\W*/i, ""))),
      parentKey: parent && getIssueKey(getUrl(issue) ? parent : { number: parent.number }),
      doneWhen: [],
    };
  });
  const missingFields = ["body", "url"].filter((field) => issues.some((issue) => !(field in issue)));
  const problems = missingFields.map((field) => ({
    where: "the export",
    message: `it has no ${field} field; use gh issue list --json ${JSON_FIELDS}`,
  }));
  return { items, problems };
}

/** Parses a saved issue list, and reports one that gh probably truncated. */
export function parseGitHubExport(text: string): ParseResult {
  const result = parseGitHubIssues(text);
  if (result.items.length === GH_DEFAULT_LIMIT) {
    result.problems.push({
      where: "the export",
      message: `it has exactly ${GH_DEFAULT_LIMIT} issues, which is gh's default limit; pass --limit to gh if there are more`,
    });
  }
  return result;
}

/** Fetches the open issues of `repository`, or of the repository at `cwd` if it is undefined. */
export async function fetchGitHubIssues(
  repository: string | undefined,
  options: { cwd: string; env: NodeJS.ProcessEnv },
): Promise<ParseResult> {
  const args = ["issue", "list", "--state=open", `--limit=${MAX_OPEN_ITEMS + 1}`, `--json=${JSON_FIELDS}`];
  if (repository) args.push(`--repo=${repository}`);
  const output = await runGh(args, { ...options, timeoutMs: LIST_TIMEOUT_MS });
  try {
    const result = parseGitHubIssues(output);
    // gh lists the newest issue first.
    result.items.reverse();
    return result;
  } catch (error) {
    if (!(error instanceof ItemLimitError)) throw error;
    throw new MithraError(
      `The repository has more than ${MAX_OPEN_ITEMS} open issues, which is the limit. Import a filtered gh issue list --json export.`,
    );
  }
}
