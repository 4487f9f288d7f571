import type { Command } from "commander";
import type { Context } from "../actors/context";
import { getMachineSettings } from "../config/settings";
import { type Candidate, planTick } from "../dispatch/admission";
import { pauseRuns, runOrderNow, stopOrders } from "../dispatch/control";
import { listWaitingCalls, registerWatcher } from "../guard/worker-state";
import { withNotifications } from "../notifications/trigger";
import { resumeWork } from "../operations/resume";
import { runTick } from "../operations/tick";
import { formatTitle } from "../orders/format";
import { listQueueErrors } from "../orders/summary";
import { findProjectById, listProjects, type Project } from "../projects/registry";
import { formatDollars, getTodaysSpend } from "../runs/budget";
import { describeRun, describeRunDetails, findRun, listRuns, readRunLogs, toRunView } from "../runs/report";
import type { Run } from "../runs/run";
import { describeSuspension, readSuspensions } from "../runs/suspensions";
import { describeUsage, listUsageStatuses, type UsageStatus } from "../runs/usage";
import { formatTimeAgo } from "../system/clock";
import { collapseWhitespace, formatCount, joinLines, truncateLines, truncateText } from "../system/text";
import { createInterruptSignal, defineCommand, findNamedProject, type Output, printText } from "./command";

const MAX_LISTED_LINES = 20;

function formatDispatchPlan(plan: Candidate[], queueErrors: string[], usage: UsageStatus[]): Output {
  const toCandidateJson = ({ project, order, why: reason }: Candidate): object => ({
    project: project.name,
    id: order.id,
    why: reason,
  });
  const start = plan.filter(({ why: reason }) => !reason);
  const skip = plan.filter(({ why: reason }) => reason);
  // Approved orders are listed first, because the user expects them to start.
  const reasons = skip.toSorted(
    (a, b) => Number(b.order.status === "approved") - Number(a.order.status === "approved"),
  );
  return {
    json: { start: start.map(toCandidateJson), skip: skip.map(toCandidateJson), faults: queueErrors, usage },
    text: joinLines(
      start.length
        ? start.map(({ order }) => `would start ${order.id}: ${formatTitle(order, 60)}`)
        : "Nothing would start.",
      truncateLines(
        reasons.map(({ order, why: reason }) => `not ${order.id}: ${reason}`),
        MAX_LISTED_LINES,
        "add --json",
      ),
      describeUsage(usage),
      queueErrors,
    ),
  };
}

/** Prints each stage and step of `run` as it occurs. Returns a function that stops printing. */
function followRun(ctx: Context, run: Run): () => void {
  const printedLines = new Set<string>();
  // Skips the steps that a resumed run logged earlier.
  let printedStepCount = readRunLogs(ctx, run.id).steps.length;
  const printOnce = (line: string): void => {
    if (printedLines.has(line)) return;
    printedLines.add(line);
    printText(line);
  };
  const printProgress = (): void => {
    const steps = readRunLogs(ctx, run.id).steps;
    printText(joinLines(steps.slice(printedStepCount).map((step) => `  ${truncateText(step, 140)}`)));
    printedStepCount = steps.length;
    for (const { question, order } of listWaitingCalls(ctx)) {
      if (order === run.order)
        printOnce(`A yellow call waits for you. In another terminal: mithra answer ${question} yes|no`);
    }
    if (run.state === "running") printOnce(`${run.stage}…`);
  };
  const headline = run.finished
    ? `Landing the finished work on ${run.order}`
    : `Running ${run.order} on ${run.model}, for at most ${formatDollars(run.cap)}`;
  printText(`${headline}. Ctrl-C stops it.`);
  const timer = setInterval(printProgress, 500);
  const unregisterWatcher = process.stdout.isTTY ? registerWatcher(ctx) : undefined;
  return () => {
    clearInterval(timer);
    unregisterWatcher?.();
    printProgress();
  };
}

function formatNextStep({ state, order }: Run): string | undefined {
  if (state === "review") return `Read it: mithra land ${order} --dry-run`;
  return state === "parked" ? "See: mithra questions" : state === "landed" ? undefined : `More: mithra runs ${order}`;
}

function buildRunOverview(ctx: Context, project: Project | undefined, days: number): Output {
  const runs = listRuns(ctx, { project, days });
  const suspensions = readSuspensions(ctx);
  const today = getTodaysSpend(ctx);
  const { dailyUsd, dailyRuns, dailyLandings } = getMachineSettings(ctx);
  const usage = listUsageStatuses(ctx);
  const reserved = today.reserved ? ` (and ${formatDollars(today.reserved)} reserved)` : "";
  return {
    json: { runs, today, holds: suspensions, usage },
    text: joinLines(
      runs.length
        ? truncateLines(
            runs.map(
              (run) =>
                `${formatTimeAgo(run.ended ?? run.began, ctx.now())}: ${describeRun(run)} ${truncateText(collapseWhitespace(run.title), 50)}`,
            ),
            MAX_LISTED_LINES,
            "add --json",
          )
        : `No runs in the last ${formatCount(days, "day")}.`,
      `Today: ${formatDollars(today.usd)} of ${formatDollars(dailyUsd)}${reserved}, ${today.runs} of ${dailyRuns} runs, ${today.landings} of ${dailyLandings} landings.`,
      describeUsage(usage),
      suspensions.map(
        (suspension) =>
          `${findProjectById(ctx, suspension.project)?.name ?? "All projects"}: ${describeSuspension(suspension)}`,
      ),
      runs.length && "A run's log: mithra runs <order>",
    ),
  };
}

export function registerCommands(program: Command): void {
  defineCommand<{ dryRun?: boolean; scheduled?: boolean }>(
    program,
    "dispatch",
    "Run the approved orders of all projects until a limit is reached",
    async (invocation) => {
      const { ctx, options } = invocation;
      const project = findNamedProject(invocation);
      const listErrors = (): string[] => listQueueErrors(ctx, project ? [project] : listProjects(ctx));
      if (options.dryRun)
        return formatDispatchPlan(planTick(ctx, project && [project]), listErrors(), listUsageStatuses(ctx));
      const printProgressLine = (line: string): void => printText(options.json ? "" : line);
      const {
        runs,
        held: blocked,
        news: notices,
        problems,
      } = await runTick(ctx, {
        scheduled: options.scheduled,
        project,
        signal: createInterruptSignal(),
        onStart: (run) => void (run.finished || printProgressLine(`${run.order} started on ${run.model}`)),
        onEnd: (run) => printProgressLine(describeRun(toRunView(ctx, run))),
      });
      const reasons = truncateLines(
        blocked.map(({ order, why: reason }) => `not ${order}: ${reason}`),
        MAX_LISTED_LINES,
        "mithra dispatch --dry-run",
      );
      const queueErrors = listErrors();
      return {
        json: {
          runs: runs.map((run) => toRunView(ctx, run)),
          held: blocked,
          news: notices,
          problems,
          faults: queueErrors,
        },
        text: joinLines(notices, reasons, problems, queueErrors, !runs.length && !blocked.length && "Nothing to run."),
        failed: problems.length > 0,
      };
    },
  )
    .option("--dry-run", "list the orders that would start, and the blocker of each other order")
    .option("--scheduled", "for the scheduler: use the environment that schedule install saved");

  defineCommand(
    program,
    "run <id>",
    "Run an approved order now, and show its progress",
    async ({ ctx, args: [id = ""], options, project }) => {
      let stopFollowing: (() => void) | undefined;
      const onStart = (run: Run): void => {
        if (!options.json) stopFollowing = followRun(ctx, run);
      };
      const run = await withNotifications(ctx, async () =>
        runOrderNow(ctx, await project(id), id, { signal: createInterruptSignal(), onStart }),
      ).finally(() => stopFollowing?.());
      const view = toRunView(ctx, run);
      return {
        json: view,
        text: joinLines(describeRun(view), formatNextStep(run)),
        failed: ["failed", "postponed", "stopped"].includes(run.state),
      };
    },
  );

  defineCommand<{ all?: boolean }>(
    program,
    "runs [id]",
    "List recent runs and today's spend; with an id, show one run's log",
    (invocation) => {
      const { ctx, args, options } = invocation;
      if (!args[0]) return buildRunOverview(ctx, findNamedProject(invocation), options.all ? 30 : 2);
      const run = findRun(ctx, args[0], findNamedProject(invocation));
      return { json: { ...run, ...readRunLogs(ctx, run.id) }, text: () => describeRunDetails(ctx, run) };
    },
  ).option("--all", "list the last 30 days");

  defineCommand(
    program,
    "stop [id]",
    "Stop one order's run, or stop all runs and pause; work is preserved",
    async (invocation) => {
      const [id] = invocation.args;
      const runs = (
        await stopOrders(invocation.ctx, id ? await invocation.project(id) : findNamedProject(invocation), id)
      ).map((run) => toRunView(invocation.ctx, run));
      const nextStep = id
        ? `It is proposed again. To continue: mithra approve ${runs[0]?.order}`
        : "Paused. To continue: mithra resume";
      return { json: runs, text: joinLines(runs.length ? runs.map(describeRun) : "Nothing was running.", nextStep) };
    },
  );

  defineCommand(program, "pause", "Pause new runs and landings", (invocation) => {
    pauseRuns(invocation.ctx, findNamedProject(invocation));
    return { json: { paused: true }, text: "Paused: nothing starts or lands. To continue: mithra resume" };
  });

  defineCommand(program, "resume", "Clear pauses and back-offs", async (invocation) => {
    const { lifted: cleared, goals } = await resumeWork(invocation.ctx, findNamedProject(invocation));
    const globalSuspensions = readSuspensions(invocation.ctx).filter(({ project }) => !project);
    return {
      json: { lifted: cleared, paused: globalSuspensions.some(({ kind }) => kind === "pause") },
      text: joinLines(
        cleared.length ? cleared.map((suspension) => `Cleared: ${suspension.why}`) : "Nothing was paused.",
        goals.map((id) => `${id} is running again.`),
        globalSuspensions.length
          ? "All projects are still suspended: mithra resume"
          : "Runs continue at the next tick, or: mithra dispatch",
      ),
    };
  });
}
