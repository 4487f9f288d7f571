// Builds the mod's headline and toasts, and lists the files that they depend on.
import type { Context } from "../../actors/context";
import { listWaitingCalls } from "../../guard/worker-state";
import type { SessionStatus } from "../../mod/protocol";
import { getOrdersPath } from "../../orders/queue";
import { getDayDirectory, getRunFilePath, type Run } from "../../runs/run";
import { getStatePath } from "../../storage/home";
import { formatLocalDate, MINUTE_MS } from "../../system/clock";
import { getHeadline, listAccessibleProjects, listRecentRuns } from "../../views/headline";

const MAX_ALERT_AGE_MS = 5 * MINUTE_MS;

const RUN_OUTCOMES: Record<Exclude<Run["state"], "running">, string> = {
  landed: "landed",
  unchanged: "found nothing to change",
  waiting: "is waiting to land",
  review: "is in review",
  blocked: "is blocked",
  failed: "failed",
  parked: "is parked until you answer",
  postponed: "was postponed",
  stopped: "was stopped",
};

export function getSessionStatus(ctx: Context): SessionStatus {
  const projects = listAccessibleProjects(ctx);
  const { text, waitingCount } = getHeadline(ctx, projects);
  const runs = listRecentRuns(ctx, projects);
  const calls = listWaitingCalls(ctx).filter(({ project }) => projects.some(({ name }) => name === project));
  return {
    headline: waitingCount ? text : "",
    alerts: [
      ...runs.flatMap(({ id, order, state, ended = 0 }) =>
        state === "running" || ctx.now() - ended > MAX_ALERT_AGE_MS
          ? []
          : { id: `${id} ${state}`, text: `${order} ${RUN_OUTCOMES[state]}` },
      ),
      ...calls.map(({ project, question, order }) => ({
        id: `${project} ${question}`,
        text: `The worker on ${order} waits for your answer: /waiting`,
      })),
    ],
    watchedPaths: [
      ...projects.map(getOrdersPath),
      ...["projects.json", "calls", "goals", "runs"].map((name) => getStatePath(ctx, name)),
      getDayDirectory(ctx, formatLocalDate(ctx.now())),
      ...runs
        .filter(({ state }) => state === "running" || state === "waiting")
        .map(({ id }) => getRunFilePath(ctx, id, "run.json")),
    ],
  };
}
