// Classifies one note with a model call. The model has no tools, and its response is restricted to `VerdictSchema`.

import type { Context } from "../actors/context";
import { getMachineSettings, getProjectSettings } from "../config/settings";
import { fenceUntrustedText } from "../orders/format";
import type { Project } from "../projects/registry";
import { withBudget } from "../runs/budget";
import { describeSuspension, readSuspensions } from "../runs/suspensions";
import { createUsageRecorder, findExhaustedLimit, readUsage } from "../runs/usage";
import { getStatePath } from "../storage/home";
import { isOnPath } from "../system/exec";
import { joinLines } from "../system/text";
import { describeNote } from "./create-order";
import { isQuotaExhausted, LIMITS, recordQuotaUse } from "./limits";
import { type Content, type Verdict, VerdictSchema } from "./store";

/** `unavailable` applies to all notes; `failed` applies only to this note. */
export type NoteClassification = { verdict: Verdict } | { unavailable: string } | { failed: true };

function findClassifierBlocker(ctx: Context, model: string): string | undefined {
  if (!isOnPath("claude")) return "claude is not on PATH";
  if (isQuotaExhausted(ctx, "sorterCalls"))
    return `the daily limit of ${LIMITS.sorterCallsPerDay} classifier calls is reached`;
  const suspension = readSuspensions(ctx).find(({ project, kind }) => !project && kind === "pause");
  if (suspension) return describeSuspension(suspension);
  return findExhaustedLimit(readUsage(ctx), getMachineSettings(ctx), model, ctx.now())?.message;
}

function buildPrompt(ctx: Context, content: Content, projects: Project[]): string {
  const projectLines = projects.map(
    (project) => `- ${[project.name, getProjectSettings(ctx, project).url].filter(Boolean).join(" ")}`,
  );
  // `@path` in a prompt attaches a file, so `@` is replaced by its full-width form.
  const text = describeNote(content).slice(0, LIMITS.sorterCharacters).replaceAll("@", "\uff20");
  return joinLines("Projects:", projectLines, fenceUntrustedText(text, "the drop box"));
}

export async function classifyNote(ctx: Context, content: Content, projects: Project[]): Promise<NoteClassification> {
  const { models, overage } = getMachineSettings(ctx);
  const [model] = models;
  if (!model) return { unavailable: "the setting models is empty" };
  const unavailable = findClassifierBlocker(ctx, model);
  if (unavailable) return { unavailable };
  const { callModel } = await import("../system/claude");
  const result = await withBudget(ctx, "sorter", LIMITS.sorterUsd, (log) => {
    recordQuotaUse(ctx, "sorterCalls");
    const prompt = buildPrompt(ctx, content, projects);
    const call = { agent: "mithra:sorter", plugin: ctx.pluginRoot, model, usd: LIMITS.sorterUsd, minutes: 1 };
    const usageOptions = { allowOverage: overage, onRateLimitEvent: createUsageRecorder(ctx, model) };
    return callModel({ ...call, ...usageOptions, prompt, schema: VerdictSchema, cwd: getStatePath(ctx, "inbox"), log });
  });
  if ("refused" in result) return { unavailable: result.refused };
  const outcome = result.value;
  if (outcome.ending === "answered") {
    return { verdict: { ...outcome.answer, title: outcome.answer.title.slice(0, 300).replaceAll("\uff20", "@") } };
  }
  if (outcome.ending === "failed") return { failed: true };
  if (outcome.usd === 0 && !outcome.tokens) recordQuotaUse(ctx, "sorterCalls", -1);
  return { unavailable: outcome.ending === "unavailable" ? outcome.summary : outcome.why };
}
