// The portfolio and health views. Git queries and health checks are cached between polls.

import type { Context } from "../actors/context";
import { getOrdersPath } from "../orders/queue";
import { checkHealth, type HealthCheck } from "../portfolio/health";
import { listInactiveProjects } from "../portfolio/inactive";
import { type RankedProject, rankProjects } from "../portfolio/rank-projects";
import { countCommitsPerDay } from "../portfolio/standup";
import { getProjectFilePath, listProjects } from "../projects/registry";
import { MINUTE_MS } from "../system/clock";
import { cacheWithTtl } from "./cache";

export interface PortfolioView {
  days: string[];
  projects: (RankedProject & { activity: number[]; quiet?: number })[];
  problems: string[];
}

const listSettingsFiles = (ctx: Context): string[] => listProjects(ctx).map(getProjectFilePath);
const getRanking = cacheWithTtl(
  5000,
  (ctx) => [...listSettingsFiles(ctx), ...listProjects(ctx).map(getOrdersPath)],
  rankProjects,
);
const getCommitActivity = cacheWithTtl(MINUTE_MS / 2, listSettingsFiles, countCommitsPerDay);

export const getHealthView = cacheWithTtl(
  MINUTE_MS,
  listSettingsFiles,
  async (ctx): Promise<HealthCheck[]> => (await checkHealth(ctx)).checks,
);

export async function getPortfolioView(ctx: Context): Promise<PortfolioView> {
  const [{ projects, problems }, commits] = await Promise.all([getRanking(ctx), getCommitActivity(ctx)]);
  const inactiveProjects = listInactiveProjects(ctx);
  return {
    days: commits.days,
    projects: projects.map((project) => ({
      ...project,
      activity: commits.projects.find(({ name }) => name === project.name)?.counts ?? [],
      quiet: inactiveProjects.find(({ name }) => name === project.name)?.days,
    })),
    problems,
  };
}
