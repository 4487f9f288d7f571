// Parses Beads' `issues.jsonl`, or the same issues as one JSON array.
import { parseJson } from "../../system/records";
import { createItemCounter } from "../limits";
import { parseCriteria } from "./criteria";
import {
  findClosedReason,
  formatMetadata,
  formatSection,
  getRecordTitle,
  type ImportProblem,
  type Item,
  isBlockedStatus,
  joinParagraphs,
  listRecords,
  normalizeKeys,
  normalizeWord,
  type ParseResult,
  parseDueDate,
  parsePriority,
  toText,
} from "./item";
import { iterateLines } from "./source-file";

type Issue = Record<string, unknown>;

const NON_TASK_TYPE = /^(message|event|gate|molecule|agent|role|rig|convoy|mergerequest)$/;

const isFlagSet = (flag: unknown): boolean => flag === true || /^(true|1)$/.test(normalizeWord(flag));
const getUpdateTimeMs = (issue: Issue): number => Date.parse(toText(issue.updatedat)) || 0;

function findIssueSkipReason(issue: Issue): string | undefined {
  if (isFlagSet(issue.ephemeral)) return "ephemeral";
  if (isFlagSet(issue.istemplate)) return "a template";
  if (isFlagSet(issue.pinned) || normalizeWord(issue.status) === "pinned") return "pinned";
  const recordType = toText(issue._type);
  if (recordType && normalizeWord(recordType) !== "issue") return `not a task (${recordType})`;
  if (NON_TASK_TYPE.test(normalizeWord(issue.issuetype))) return `not a task (${toText(issue.issuetype)})`;
  return findClosedReason(issue.status);
}

function convertIssue(issue: Issue, recordLocation: string, problems: ImportProblem[]): Item {
  const key = toText(issue.id) || toText(issue.title);
  const location = toText(issue.id) || recordLocation;
  const closedReason = findIssueSkipReason(issue);
  const openItemProblems = closedReason ? [] : problems;
  const links = listRecords(issue.dependencies).filter((link) => !link.issueid || toText(link.issueid) === key);
  const listLinkedIds = (typePattern: RegExp): string[] =>
    links
      .filter((link) => typePattern.test(normalizeWord(link.type ?? link.dependencytype)))
      .map((link) => toText(link.dependsonid ?? link.id));
  const criteria = parseCriteria(issue.acceptancecriteria);
  const comments = listRecords(issue.comments).map(({ author, text }) =>
    [author, text].map(toText).filter(Boolean).join(": "),
  );
  return {
    key,
    location,
    title: getRecordTitle(issue),
    closedReason,
    priority: parsePriority(issue.priority, location, openItemProblems),
    due: parseDueDate(issue.dueat, location, openItemProblems),
    dependencyKeys: listLinkedIds(/^(blocks|conditionalblocks|waitsfor)?$/),
    isBlocked: isBlockedStatus(issue.status),
    parentKey: listLinkedIds(/^parentchild$/)[0],
    doneWhen: criteria.open,
    body: joinParagraphs(
      toText(issue.description),
      formatSection("Design", toText(issue.design)),
      formatSection("Notes", toText(issue.notes)),
      criteria.bodyText,
      formatSection("Comments", comments),
      formatMetadata({
        Beads: issue.id,
        status: issue.status,
        type: issue.issuetype,
        labels: issue.labels,
        assignee: issue.assignee,
        "deferred until": issue.deferuntil,
        "see also": listLinkedIds(/^(?!blocks$|parentchild$)./),
      }),
    ),
  };
}

function* iterateRecords(text: string): Generator<{ record: unknown; location: string }> {
  const json = parseJson(text);
  if (json) {
    for (const [index, record] of [json].flat().entries()) yield { record, location: `entry ${index + 1}` };
    return;
  }
  for (const { line, lineNumber } of iterateLines(text)) {
    if (line.trim()) yield { record: parseJson(line), location: `line ${lineNumber}` };
  }
}

export function parseBeads(text: string): ParseResult {
  const problems: ImportProblem[] = [];
  const countItem = createItemCounter();
  const latestById = new Map<string, { issue: Issue; location: string }>();
  for (const { record, location } of iterateRecords(text)) {
    const issue = normalizeKeys(record);
    if (!issue) {
      countItem(false);
      problems.push({ where: location, message: "the record is not a JSON object and was ignored" });
      continue;
    }
    const id = toText(issue.id) || location;
    const existing = latestById.get(id);
    if (!existing) countItem(!findIssueSkipReason(issue));
    if (!existing || getUpdateTimeMs(issue) >= getUpdateTimeMs(existing.issue)) latestById.set(id, { issue, location });
  }
  return {
    items: [...latestById.values()].map(({ issue, location }) => convertIssue(issue, location, problems)),
    problems,
  };
}
