// Calls the worker or the reviewer of a run, with the guard enabled.

import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod/mini";
import { getAgentPath, getWorkerKey, readAgent, writeAgent } from "../actors/agents";
import { getMachineSettings } from "../config/settings";
import { consumeWorkerCallLog } from "../guard/worker-state";
import { createClone } from "../landing/clone";
import { getStepTimeoutMinutes, InfrastructureError, type Job } from "../landing/workspace";
import { getRepository } from "../projects/registry";
import { withBudget } from "../runs/budget";
import { LOGS, readCostFromLogs } from "../runs/run";
import { recordWork } from "../runs/transitions";
import { createUsageRecorder, findExhaustedLimit, readUsage } from "../runs/usage";
import type { Home } from "../storage/home";
import { callModel, type ModelCall, type ModelOutcome } from "../system/claude";
import { getMinimalEnv, listToolOutputDirectories } from "../system/claude-env";
import { MINUTE_MS } from "../system/clock";
import { ensureDirectory, statPath } from "../system/files";
import { removeScratchDirectory } from "../system/temp-directory";
import { truncateText } from "../system/text";
import { selectReviewModel } from "./models";

type AgentCall<T> = Omit<ModelCall<T>, "plugin" | "env" | "signal" | "onStart">;

/** A subscription limit with a known reset time. Admission waits for that time, so it causes no back-off. */
export class UsageLimitError extends Error {}

/**
 * Returns `searchPath` prefixed with a directory that links to this process's `node`. The guard and `mithra` start
 * `node` outside the sandbox in the worker's checkout, where a version manager would let a file select the executable.
 * The sandbox hides the link, so the worker's commands use the project's Node.
 */
function prependNodeDirectory(ctx: Home, key: string, searchPath = getMinimalEnv().PATH): string {
  const directory = getAgentPath(ctx, key, "bin");
  ensureDirectory(directory);
  if (!statPath(join(directory, "node"))) symlinkSync(process.execPath, join(directory, "node"));
  return `${directory}:${searchPath}`;
}

export async function callAgent<T>(job: Job, call: AgentCall<T>): Promise<ModelOutcome<T> & { parked?: string }> {
  const { ctx, run, signal, onStart } = job;
  const key = getWorkerKey(run.id);
  const agent = readAgent(ctx, key);
  // The guard confines the agent to this directory.
  if (agent) writeAgent(ctx, { ...agent, cwd: call.cwd }, ctx.now());
  signal?.throwIfAborted();
  const env = {
    // The client adds the plugin's bin/ through its shell snapshot, which a worker does not have.
    PATH: `${prependNodeDirectory(ctx, key, call.sandbox?.env?.PATH)}:${join(ctx.pluginRoot, "bin")}`,
    MITHRA_RUN: run.id,
    MITHRA_ROLE: call.agent.replace("mithra:", ""),
    MITHRA_HOME: ctx.home,
    // After its default timeout of two minutes the client would move a test suite to the background, and the report wouldn't wait.
    BASH_DEFAULT_TIMEOUT_MS: `${10 * MINUTE_MS}`,
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
  };
  const outcome = await callModel({
    ...call,
    log: resolve(job.logs, call.log),
    plugin: ctx.pluginRoot,
    env,
    signal,
    onStart,
    allowOverage: getMachineSettings(ctx).overage,
    onRateLimitEvent: createUsageRecorder(ctx, call.model),
  });
  for (const directory of listToolOutputDirectories(call.cwd)) await removeScratchDirectory(directory);
  const { ran, denied, parked } = consumeWorkerCallLog(ctx, key);
  recordWork(ctx, run, { denied: [...run.denied, ...denied].slice(0, 50) });
  signal?.throwIfAborted();
  if (outcome.ending === "unavailable") {
    const limit =
      outcome.isRateLimit && findExhaustedLimit(readUsage(ctx), getMachineSettings(ctx), call.model, ctx.now());
    throw limit ? new UsageLimitError(limit.message) : new InfrastructureError(outcome.why);
  }
  // The report itself is a tool call, so an enabled guard has run at least once.
  if (outcome.ending === "answered" && !ran) {
    throw new InfrastructureError(
      "the guard never ran, so the run can't be trusted. Are hooks disabled by a policy? See mithra doctor",
    );
  }
  return { ...outcome, parked };
}

const VerdictSchema = z.object({ verdict: z.enum(["pass", "fail"]), summary: z.string() });
type Verdict = z.infer<typeof VerdictSchema>;

/** The fraction of a run's cost cap that is reserved for the review. */
export const REVIEW_SHARE = 0.2;

/** `none`: the reviewer returned no verdict. `later`: the review would exceed the daily budget or a usage limit. */
export interface Review {
  verdict: Verdict["verdict"] | "none" | "later";
  summary: string;
}

function toReview(outcome: ModelOutcome<Verdict>): Review {
  if (outcome.ending !== "answered") return { verdict: "none", summary: outcome.why };
  return { verdict: outcome.answer.verdict, summary: truncateText(outcome.answer.summary, 2000) };
}

export async function reviewCommit(job: Job, commit: string, prompt: string): Promise<Review> {
  const { ctx, project, run, scratch: cwd } = job;
  const model = selectReviewModel(readUsage(ctx), getMachineSettings(ctx), run, ctx.now());
  if (typeof model !== "string") return { verdict: "later", summary: model.message };
  // A fresh checkout, since the tests could have changed the last one.
  await createClone(getRepository(project).root, cwd, commit);
  const call = { agent: "mithra:reviewer", prompt, schema: VerdictSchema, tools: ["Read", "Glob", "Grep"], cwd };
  const callReviewer = async (usd: number, log: string): Promise<Review> =>
    toReview(await callAgent(job, { ...call, model, minutes: getStepTimeoutMinutes(ctx), usd, log }));
  if (run.usd === undefined) {
    const remainingUsd = run.cap - readCostFromLogs(ctx, run).usd;
    return remainingUsd > 0
      ? callReviewer(remainingUsd, LOGS.review)
      : { verdict: "none", summary: "the worker used up the run's budget" };
  }
  // A run releases its reservation when it starts waiting, so a later review needs a new reservation.
  const reviewCap = run.cap * REVIEW_SHARE;
  const result = await withBudget(ctx, "review", reviewCap, (log) => callReviewer(reviewCap, log), run);
  return "refused" in result ? { verdict: "later", summary: result.refused } : result.value;
}
