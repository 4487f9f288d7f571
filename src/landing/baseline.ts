// The baseline: the latest results of a project's checks on its default branch, in the sandbox.
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { getMachineSettings, getProjectSettings, isSandboxEnabled } from "../config/settings";
import { findDefaultBranch, readRef } from "../git/repository";
import { findRepository, type Project } from "../projects/registry";
import { getStatePath } from "../storage/home";
import { formatTimeAgo } from "../system/clock";
import { encodeFileName, ignoreInvalid, readRecord, writeRecord } from "../system/records";
import { compactTexts, hashTexts, quoteShellWord } from "../system/text";
import type { CheckResult } from "./run-check";

const BaselineCheckSchema = z.object({
  name: z.string(),
  command: z.string(),
  passed: z.boolean(),
  log: z.string(),
  /** The hash of the end of the check's output. */
  outputHash: z.optional(z.string()),
  diagnosis: z.optional(
    z.object({ code: z.string(), message: z.string(), fix: z.optional(z.string()), blocksRuns: z.boolean() }),
  ),
});
type BaselineCheck = z.infer<typeof BaselineCheckSchema>;

const BaselineSchema = z.object({
  time: z.number(),
  commit: z.string(),
  /** The tip of the local default branch at that time, which may be behind `commit`. */
  branchTip: z.optional(z.string()),
  /** The value of `getCheckSettingsFingerprint` when the checks started. */
  settings: z.string(),
  setupError: z.optional(z.string()),
  checks: z.array(BaselineCheckSchema),
});
export type Baseline = z.infer<typeof BaselineSchema>;

export function getBaselinePath(ctx: Context, project: Project, name = ""): string {
  return getStatePath(ctx, "preflight", encodeFileName(project.id), name);
}

/** Returns a hash of the settings that affect the result of a check. */
export function getCheckSettingsFingerprint(ctx: Context, project: Project): string {
  const { setup, build, test, typecheck, lint, hosts, ports, readable, defaultBranch } = getProjectSettings(
    ctx,
    project,
  );
  const { roots, runMinutes } = getMachineSettings(ctx);
  const sandbox = [isSandboxEnabled(ctx, project), hosts, ports, readable, roots];
  return hashTexts(JSON.stringify([setup, build, test, typecheck, lint, defaultBranch, runMinutes, sandbox]));
}

function readBranchTip(project: Project): string | undefined {
  const repository = findRepository(project);
  return repository && readRef(repository, `refs/heads/${findDefaultBranch(repository)}`);
}

/** Returns the baseline, unless a setting has changed since it was recorded. */
export function readBaseline(ctx: Context, project: Project): Baseline | undefined {
  const baseline = readRecord(getBaselinePath(ctx, project, "baseline.json"), BaselineSchema, ignoreInvalid);
  return baseline && baseline.settings === getCheckSettingsFingerprint(ctx, project) ? baseline : undefined;
}

export function writeBaseline(
  ctx: Context,
  project: Project,
  fields: Pick<Baseline, "commit" | "settings" | "setupError">,
  results: (CheckResult | BaselineCheck)[],
): Baseline {
  const checks = results.map((result) => {
    const { name, command, passed, log, diagnosis } = result;
    const outputHash = "output" in result ? hashTexts(result.output) : result.outputHash;
    return { name, command, passed, log, diagnosis, outputHash };
  });
  const baseline = { ...fields, time: ctx.now(), branchTip: readBranchTip(project), checks };
  writeRecord(getBaselinePath(ctx, project, "baseline.json"), baseline, { durable: false });
  return baseline;
}

/**
 * Returns whether `recorded` can replace a run of the check `failure` on the base commit. A check other than `test`
 * that fails there does not prevent a landing, and its cause may have been temporary, so the output must be the same.
 */
export function isReusableResult(recorded: BaselineCheck, failure: Pick<CheckResult, "name" | "output">): boolean {
  if (recorded.name !== failure.name) return false;
  return recorded.passed || recorded.name === "test" || recorded.outputHash === hashTexts(failure.output);
}

export function hasBaselineFailure({ setupError, checks }: Baseline): boolean {
  return !!setupError || checks.some(({ passed }) => !passed);
}

/** Returns whether the local default branch has not moved since `baseline` was recorded. */
export function isBaselineCurrent(project: Project, baseline: Baseline): boolean {
  return baseline.branchTip === readBranchTip(project);
}

/** Returns the failed check whose cause the user should fix first. */
export function findPrimaryFailure({ checks }: Baseline): BaselineCheck | undefined {
  const failures = checks.filter(({ passed }) => !passed);
  return (
    failures.find(({ diagnosis }) => diagnosis?.blocksRuns) ??
    failures.find(({ diagnosis }) => diagnosis?.fix) ??
    failures.find(({ name }) => name === "test") ??
    failures[0]
  );
}

/** Returns the command that fixes the baseline's failure from any directory, if one is known. */
export function findBaselineFix(project: Project, baseline: Baseline): string | undefined {
  const fix = baseline.setupError ? 'mithra config setup "<command>"' : findPrimaryFailure(baseline)?.diagnosis?.fix;
  return fix?.startsWith("mithra ") ? `${fix} --project ${quoteShellWord(project.name)}` : fix;
}

/** Returns the cause of the baseline's failure, or undefined if it passed. */
export function describeBaselineCause(baseline: Baseline): string | undefined {
  const failure = findPrimaryFailure(baseline);
  if (!failure) return baseline.setupError;
  const { name, command, diagnosis, log } = failure;
  return `${name} (${command}) failed${diagnosis ? `: ${diagnosis.message}` : ""} (see ${log})`;
}

/** Returns the reason why no run of `project` starts until the user changes a setting, if there is one. */
export function findBaselineBlocker(ctx: Context, project: Project): string | undefined {
  const baseline = readBaseline(ctx, project);
  if (!baseline || !findPrimaryFailure(baseline)?.diagnosis?.blocksRuns) return undefined;
  if (!isBaselineCurrent(project, baseline)) return undefined;
  return `in the preflight, ${describeBaselineCause(baseline)}. To fix it: ${findBaselineFix(project, baseline)}`;
}

/** Returns what a failed `baseline` means for the project's runs. */
export function describeBaselineEffect(baseline: Baseline): string | undefined {
  if (baseline.setupError || findPrimaryFailure(baseline)?.diagnosis?.blocksRuns)
    return "No worker starts until that is fixed.";
  const areTestsFailing = baseline.checks.some(({ name, passed }) => name === "test" && !passed);
  return areTestsFailing ? "Orders still run, and end in review unless they make the tests pass." : undefined;
}

/** Returns one line with the result of `baseline`, its effect and its fix. */
export function describeBaseline(ctx: Context, project: Project, baseline: Baseline): string {
  const label = `Last preflight of ${project.name} (${baseline.commit.slice(0, 7)}, ${formatTimeAgo(baseline.time, ctx.now())})`;
  const cause = describeBaselineCause(baseline);
  if (!cause) return `${label}: passed.`;
  if (!isBaselineCurrent(project, baseline))
    return `${label}: ${cause}. The default branch has changed since: mithra preflight --project ${quoteShellWord(project.name)}`;
  const fix = findBaselineFix(project, baseline);
  return compactTexts(`${label}: ${cause}.`, describeBaselineEffect(baseline), fix && `To fix it: ${fix}`).join(" ");
}
