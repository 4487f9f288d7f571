// Runs a project's checks on one commit in a scratch checkout, and compares failures with the base commit.
import { join } from "node:path";
import { CHECK_NAMES } from "../config/infer-commands";
import { getDefaultBranch } from "../git/repository";
import { listModifiedFiles, restoreTrackedFiles } from "../git/work-tree";
import { getRepository } from "../projects/registry";
import { isSandboxDenial } from "../sandbox/denial";
import { stripControlCharacters } from "../system/text";
import { getCheckSettingsFingerprint, isReusableResult, readBaseline, writeBaseline } from "./baseline";
import { type PreparedCheckout, prepareRebuild } from "./build-output";
import { checkOutCommit, createClone, excludeUntrackedFiles } from "./clone";
import { type CheckResult, runCheck, runDiagnosedCheck } from "./run-check";
import { discardCheckout, restoreSetupSnapshot } from "./setup-snapshot";
import { getBaseCommit, getSetupCommit, runSetup } from "./trial-merge";
import type { Workspace } from "./workspace";

export type { CheckResult };

export interface CheckReport {
  /** In execution order. A check without a command has no result. */
  results: CheckResult[];
  /** Paths that `setup` built from the default branch and that no passing command has built again. */
  staleOutput: string[];
}

export interface CheckOptions {
  /** Appended to each log's name: `test<logSuffix>.log`. */
  logSuffix?: string;
  /** Limits the checks that follow the build. Default: all. */
  only?: CheckResult["name"][];
  /** Diagnoses failures. Only for the default branch's code, since a diagnosis suggests loosening the sandbox. */
  diagnose?: boolean;
}

/**
 * Runs `setup`, the install lifecycle scripts, `build`, `test`, `typecheck` and `lint` on `commit`. A failure does not
 * stop the later checks. The caller discards the scratch checkout.
 */
export async function runChecks(
  workspace: Workspace,
  commit: string,
  options: CheckOptions = {},
): Promise<CheckReport> {
  const setupCommit = await getSetupCommit(workspace, commit);
  const snapshot = restoreSetupSnapshot(workspace, setupCommit);
  if (!snapshot) {
    await createClone(getRepository(workspace.project).root, workspace.scratch, setupCommit);
    return runChecksAfterSetup(workspace, commit, await runSetup(workspace, workspace.scratch, setupCommit), options);
  }
  try {
    return await runChecksAfterSetup({ ...workspace, scratch: snapshot.checkout }, commit, snapshot.prepared, options);
  } finally {
    await discardCheckout(workspace.scratch, snapshot.checkout, "checks");
  }
}

async function runChecksAfterSetup(
  workspace: Workspace,
  commit: string,
  prepared: PreparedCheckout,
  options: CheckOptions,
): Promise<CheckReport> {
  const repository = getRepository(workspace.project);
  const { scratch } = workspace;
  await excludeUntrackedFiles(scratch);
  await checkOutCommit(scratch, commit);
  // In a manual landing `setup` has run on `commit` itself.
  const { install, staleOutput } = workspace.accepted
    ? { install: undefined, staleOutput: [] }
    : await prepareRebuild(workspace, commit, prepared);
  const commands = { ...prepared.commands, install };
  const results: CheckResult[] = [];
  for (const name of ["install", ...CHECK_NAMES] as const) {
    const command = commands[name];
    const isBuildStep = name === "install" || name === "build";
    if (!command || (!isBuildStep && options.only && !options.only.includes(name))) continue;
    const check = { name, command, log: join(workspace.logs, `${name}${options.logSuffix ?? ""}.log`) };
    const runCurrentCheck = (): Promise<CheckResult> =>
      (options.diagnose ? runDiagnosedCheck : runCheck)(workspace, check);
    workspace.onStep?.(name, command);
    if (name !== "test") {
      if (results.length && !isBuildStep) await restoreTrackedFiles(repository, scratch, commit);
      results.push(await runCurrentCheck());
      continue;
    }
    // A build may rewrite tracked files, such as a committed dist/. The tests must then pass on both versions.
    const hasRewrites = results.length > 0 && (await listModifiedFiles(repository, scratch, commit)).length > 0;
    const rebuiltResult = hasRewrites ? await runCurrentCheck() : undefined;
    if (hasRewrites) await restoreTrackedFiles(repository, scratch, commit);
    results.push(rebuiltResult?.passed === false ? rebuiltResult : await runCurrentCheck());
  }
  const isRebuilt = results.some(({ name, passed }) => name === "build" && passed);
  return { results, staleOutput: isRebuilt ? [] : staleOutput };
}

/** Returns the results of the checks in `failures` on `base`. Reuses and extends the baseline if `base` is its commit. */
async function getBaseResults(
  workspace: Workspace,
  base: string,
  failures: CheckResult[],
): Promise<{ name: string; passed: boolean }[]> {
  const { ctx, project, accepted } = workspace;
  const settings = getCheckSettingsFingerprint(ctx, project);
  // A manual landing runs outside the sandbox, and a goal's branch may fail because of its own pieces.
  const isBaseline = !accepted && base === (await getBaseCommit(workspace, getDefaultBranch(getRepository(project))));
  const baseline = isBaseline ? readBaseline(ctx, project) : undefined;
  const knownResults = baseline?.commit === base ? baseline.checks : [];
  const only = failures
    .filter((failure) => !knownResults.some((result) => isReusableResult(result, failure)))
    .map(({ name }) => name);
  if (!only.length) return knownResults;
  const { results } = await runChecks(workspace, base, { logSuffix: "-before", only, diagnose: isBaseline });
  const allResults = [
    ...knownResults.filter(({ name }) => !results.some((result) => result.name === name)),
    ...results,
  ];
  if (isBaseline) writeBaseline(ctx, project, { commit: base, settings }, allResults);
  return allResults;
}

/** Runs the checks on `commit`, and those that fail on `base` too, which sets their `failsOnBase`. */
export async function runChecksAgainstBase(
  workspace: Workspace,
  { base, commit }: { base: string; commit: string },
): Promise<CheckReport> {
  const report = await runChecks(workspace, commit);
  const failures = report.results.filter(({ passed }) => !passed);
  if (!failures.length) return report;
  const baseResults = await getBaseResults(workspace, base, failures);
  for (const failure of failures)
    failure.failsOnBase = baseResults.some(({ name, passed }) => name === failure.name && !passed);
  return report;
}

/** Returns the checks that fail with the change and pass without it. */
export function findRegressions({ results }: CheckReport): CheckResult[] {
  return results.filter(({ passed, failsOnBase }) => !passed && !failsOnBase);
}

/** Returns the reasons why a report without regressions does not prove that the change is safe to land. */
export function findReviewCauses({ results, staleOutput }: CheckReport): string[] {
  const causes = results.some(({ name }) => name === "test") ? [] : ["the project has no test command"];
  for (const { name, command, output, log } of results.filter(({ failsOnBase }) => failsOnBase)) {
    if (name === "test") causes.push(`the tests (${command}) fail without the change too`);
    if (name === "install" || (name === "build" && isSandboxDenial(output)))
      causes.push(`the ${name} step (${command}) cannot run in the sandbox, with or without the change. See ${log}`);
  }
  if (staleOutput.length)
    causes.push(`the tests may have used ${staleOutput[0]}, which setup built without the change, as no build passed`);
  return causes;
}

export type CheckStatus = "passed" | "failed" | "failed-on-base";

export interface CheckSummary {
  name: CheckResult["name"];
  status: CheckStatus;
}

export function summarizeChecks({ results }: CheckReport): CheckSummary[] {
  return results.map(({ name, passed, failsOnBase }) => ({
    name,
    status: passed ? "passed" : failsOnBase ? "failed-on-base" : "failed",
  }));
}

/** Returns the last `lineCount` lines of a check's output. */
export function getOutputTail({ output }: CheckResult, lineCount: number): string {
  return stripControlCharacters(output).split("\n").slice(-lineCount).join("\n");
}
