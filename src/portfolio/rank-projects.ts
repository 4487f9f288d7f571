// Ranks the projects by their git status and orders. Rankings are computed on demand and never stored.

import type { Context } from "../actors/context";
import { readProjectSettings } from "../config/settings";
import { findCheckout } from "../git/repository";
import { type Commit, type GitQueryResult, type GitStatus, readGitStatuses, readRecentCommits } from "../git/status";
import { getQueueSummary, type OrderLine, type Summary } from "../orders/summary";
import { resolveCheckoutProject } from "../projects/register";
import type { Project } from "../projects/registry";
import { getErrorMessage } from "../system/errors";
import { statPath } from "../system/files";
import { type AgentActivity, describeAgentActivity, listAgentActivity } from "../team/activity";
import { readLastCommitTimes } from "./commit-times";
import { discoverProjects } from "./discover";
import { countDaysSince } from "./inactive";
import { computeProjectScore, findRequiredUserAction } from "./score";

const MAX_RECENT_COMMITS = 3;

export interface RankedProject extends GitStatus {
  name: string;
  /** Null if the project is registered but has no checkout on this machine. */
  path: string | null;
  score: number;
  reason: string;
  focus: number;
  resting: boolean;
  daysUntouched: number | null;
  open: number;
  waiting: Summary["waiting"];
  /** The highest-ranked order without open dependencies; `yours` is the action that it requires from the user. */
  next?: OrderLine & { yours?: string };
  atWork: string[];
  commits?: Commit[];
  /** The error message of a failed git query. */
  error?: string;
  /** The first error in the project's orders or settings. */
  problem?: string;
}

export interface Portfolio {
  projects: RankedProject[];
  problems: string[];
  /** Returns the project record for the ranked project `name`. */
  getProject(name: string): Project;
}

const EMPTY_GIT_STATUS: GitStatus = { branch: null, uncommitted: 0, ahead: null, behind: null };

/** Runs `query` on the `projects` that have a checkout on this machine, and returns the results by project. */
export async function queryProjectRepositories<T>(
  projects: Project[],
  query: (roots: string[]) => Promise<GitQueryResult<T>[]>,
): Promise<Map<Project, GitQueryResult<T>>> {
  const localProjects = projects.filter(({ root }) => root);
  const results = await query(localProjects.map(({ root }) => root as string));
  return new Map(
    localProjects.map((project, index) => {
      const result = results[index] as GitQueryResult<T>;
      const isMissing = result.error && !statPath(project.root as string);
      const hint = `mithra projects relink ${project.name} <directory>, or mithra projects rest ${project.name}`;
      return [project, isMissing ? { error: `it is no longer at ${project.root}; run ${hint}` } : result];
    }),
  );
}

/** Registers `projects`, so that --project accepts their names, and returns the error messages. Skips unreadable repositories. */
async function registerProjects(ctx: Context, projects: Project[]): Promise<string[]> {
  const problems: string[] = [];
  for (const [project, { error }] of await queryProjectRepositories(projects, readGitStatuses)) {
    const checkout = error ? undefined : findCheckout(project.root as string);
    if (checkout)
      await resolveCheckoutProject(ctx, checkout).catch((failure) => problems.push(getErrorMessage(failure)));
  }
  return [...new Set(problems)];
}

function isActiveInProject({ project, claims, leases }: AgentActivity, { id, name }: Project): boolean {
  return (
    project === name || claims.some((claim) => claim.project === id) || leases.some((lease) => lease.project === name)
  );
}

function compareProjects(a: RankedProject, b: RankedProject): number {
  return (
    Number(a.resting) - Number(b.resting) ||
    b.score - a.score ||
    b.open - a.open ||
    (b.daysUntouched ?? 0) - (a.daysUntouched ?? 0) ||
    (a.name < b.name ? -1 : 1)
  );
}

/** Returns all projects, highest score first. `commits` adds recent commits, which costs one more git process per project. */
export async function rankProjects(ctx: Context, { commits = false } = {}): Promise<Portfolio> {
  let discovery = discoverProjects(ctx);
  if (discovery.unregistered.size && !ctx.readOnly) {
    const failures = await registerProjects(ctx, [...discovery.unregistered]);
    discovery = discoverProjects(ctx);
    discovery.problems.push(...failures);
  }
  const { projects, problems } = discovery;
  const lastCommitTimes = readLastCommitTimes(ctx, projects);
  const [gitStatuses, logs] = await Promise.all([
    queryProjectRepositories(projects, readGitStatuses),
    queryProjectRepositories(commits ? projects : [], (roots) =>
      readRecentCommits(roots, { maxCount: MAX_RECENT_COMMITS }),
    ),
  ]);
  const agents = listAgentActivity(ctx);

  const ranked = projects.map((project): RankedProject => {
    const { values, problems: settingsProblems } = readProjectSettings(ctx, project);
    const { open, waiting, top, firstProblem } = getQueueSummary(ctx, project);
    const gitStatus = gitStatuses.get(project)?.value ?? EMPTY_GIT_STATUS;
    const log = logs.get(project)?.value;
    const daysUntouched = countDaysSince(lastCommitTimes.get(project), ctx.now());
    const { score, reason } = computeProjectScore({
      focus: values.focus,
      open,
      uncommitted: gitStatus.uncommitted,
      daysUntouched: daysUntouched ?? 0,
    });
    const next = top.find((order) => !order.blocked || order.blockerCode === "open-question") ?? top[0];
    return {
      name: project.name,
      path: project.root ?? null,
      score,
      reason,
      focus: values.focus,
      resting: values.resting,
      ...gitStatus,
      daysUntouched,
      open,
      waiting,
      next: next && { ...next, yours: findRequiredUserAction(next) },
      atWork: agents.filter((agent) => isActiveInProject(agent, project)).map(describeAgentActivity),
      commits: commits ? (log ?? []) : undefined,
      error: gitStatuses.get(project)?.error ?? logs.get(project)?.error,
      problem: firstProblem ? `ORDERS.md line ${firstProblem.line}: ${firstProblem.message}` : settingsProblems[0],
    };
  });
  const byName = new Map(projects.map((project) => [project.name, project]));
  return { projects: ranked.sort(compareProjects), problems, getProject: (name) => byName.get(name) as Project };
}
