// Formats the portfolio's rankings, standup and health checks as text.
import { formatOrderLine, formatTitle } from "../orders/format";
import { formatDollars } from "../runs/budget";
import { formatCount, joinLines, truncateText } from "../system/text";
import type { HealthCheck } from "./health";
import type { OrderRanking } from "./rank-orders";
import type { Portfolio, RankedProject } from "./rank-projects";
import type { Standup } from "./standup";

const MAX_PROJECTS = 20;
const MAX_ORDERS = 10;
const MAX_PROBLEMS = 10;

const joinNonEmpty = (separator: string, ...parts: unknown[]): string => parts.filter(Boolean).join(separator);
const formatUserAction = (userAction: string | undefined): string => (userAction ? ` [you: ${userAction}]` : "");

function describeProject(project: RankedProject, index: number): string {
  const {
    name,
    score,
    reason,
    path,
    branch,
    ahead,
    behind,
    daysUntouched: days,
    commits,
    next,
    atWork,
    error,
    problem,
  } = project;
  const [lastCommit] = commits ?? [];
  const age = days ? `${formatCount(days, "day")} ago` : "today";
  const gitSummary = joinNonEmpty(
    " · ",
    branch ?? "detached",
    ahead && `${ahead} ahead`,
    behind && `${behind} behind`,
    lastCommit ? `${age}: ${truncateText(lastCommit.subject, 60)}` : "no commits",
  );
  const details = [
    error ? `error: ${error}` : path ? gitSummary : "not on this machine",
    next && `next: ${next.id} ${formatTitle(next, 70)}${formatUserAction(next.yours)}`,
    ...atWork.map((activity) => `at work: ${activity}`),
    problem,
  ];
  return joinLines(
    `${index + 1}. ${name} ${score} (${reason})`,
    details.map((detail) => (detail ? `   ${detail}` : "")),
  );
}

export function describeProjects({ projects, problems }: Portfolio, all: boolean): string {
  const activeProjects = projects.filter(({ resting }) => !resting);
  const resting = projects.filter(({ resting }) => resting).map(({ name }) => name);
  const hidden = all ? [] : activeProjects.slice(MAX_PROJECTS);
  return joinLines(
    activeProjects.slice(0, activeProjects.length - hidden.length).map(describeProject),
    hidden.length && `… ${hidden.length} more: mithra projects --all`,
    hidden.map(({ name, error, problem }) => (error || problem ? `${name}: ${error ?? problem}` : "")),
    resting.length && `Resting: ${resting.join(", ")} (mithra projects wake <name>)`,
    problems,
    !projects.length && "No repository was found here. Set the search roots: mithra config roots ~/code",
  );
}

export function describeQueueError({ project, line, message }: OrderRanking["problems"][number]): string {
  return joinNonEmpty(": ", project, line && `ORDERS.md line ${line}`, message);
}

export function describeTopOrders({ orders, problems, atWork }: OrderRanking, all: boolean): string {
  const visibleOrders = all ? orders : orders.slice(0, MAX_ORDERS);
  const visibleProblems = all ? problems : problems.slice(0, MAX_PROBLEMS);
  const activityLines = [...new Set(visibleOrders.map(({ project }) => project))].flatMap((name) =>
    Object.hasOwn(atWork, name) ? `At work in ${name}: ${atWork[name]?.join("; ")}` : [],
  );
  return joinLines(
    visibleOrders.map(
      (order, index) =>
        `${index + 1}. ${formatOrderLine(order, order.claimedBy && `claimed by ${order.claimedBy}`)}${formatUserAction(order.yours)}\n   ${order.why}`,
    ),
    orders.length > visibleOrders.length && `… ${orders.length - visibleOrders.length} more: mithra top --all`,
    !orders.length && "There are no open orders.",
    activityLines,
    visibleProblems.map(describeQueueError),
    problems.length > visibleProblems.length &&
      `… ${problems.length - visibleProblems.length} more problems: mithra top --all`,
  );
}

export function describeStandup({ day, projects, spend, problems }: Standup): string {
  const active = projects.filter(({ commits, done, error }) => commits.length || done.length || error);
  const idle = projects.filter((project) => project.open && !active.includes(project));
  const sumProjects = (getCount: (project: Standup["projects"][number]) => number): number =>
    projects.reduce((sum, project) => sum + getCount(project), 0);
  const reports = active.map(({ name, commits, done, open, waiting, error }) =>
    joinLines(
      `${name}: ${joinNonEmpty(", ", formatCount(commits.length, "commit"), `${open} open`, waiting && `${waiting} for you`, error && `error: ${error}`)}`,
      done.slice(0, 5).map(({ id, title, landed }) => `  ${landed ? "landed" : "done"} ${id}: ${title}`),
      done.length > 5 && `  … ${done.length - 5} more done`,
      commits.slice(0, 5).map(({ hash, subject }) => `  ${hash} ${subject}`),
      commits.length > 5 && `  … ${commits.length - 5} more commits`,
    ),
  );
  const landed = sumProjects(({ done }) => done.filter((order) => order.landed).length);
  return joinLines(
    `${day}: ${formatCount(
      sumProjects(({ commits }) => commits.length),
      "commit",
    )}, ${landed} landed, ${sumProjects(({ open }) => open)} open; ` +
      `${formatDollars(spend.usd)} of ${formatDollars(spend.dailyUsd)} spent on ${formatCount(spend.runs, "run")}`,
    reports,
    idle.length &&
      `No commits today: ${idle.map(({ name, open, waiting }) => `${name} (${joinNonEmpty(", ", `${open} open`, waiting && `${waiting} for you`)})`).join(", ")}`,
    problems,
  );
}

export function describeHealth({ checks, problems }: { checks: HealthCheck[]; problems: string[] }): string {
  return joinLines(
    checks.map(
      ({ project, url, ok, status, error, ms }) =>
        `${project}: ${ok ? "up" : "DOWN"} (${error ?? `${status}, ${ms} ms`}) ${url}`,
    ),
    problems,
    !checks.length && "No url is set. In a project: mithra config url https://example.com",
  );
}
