// The `doctor` checks for unattended runs, the home directory, the drop box, the schedule and sync.

import { renameSync } from "node:fs";
import { listAgentKeys } from "../../actors/agents";
import { findCurrentProject } from "../../actors/authorization";
import type { Context } from "../../actors/context";
import { getMailAccount, hasMailbox, listOwnAddresses } from "../../config/mail";
import { getMachineSettings, getProjectSettings, isSandboxEnabled } from "../../config/settings";
import { isRunAbandoned } from "../../dispatch/recover";
import { redactCredentials } from "../../git/remote-errors";
import { withMailbox } from "../../inbox/imap";
import { describeInbox, formatAddSenderHint, getMailboxProblems } from "../../inbox/status";
import { describeBaseline, describeBaselineEffect, readBaseline } from "../../landing/baseline";
import { readSendFailure } from "../../notifications/store";
import { cleanUpDeadSessions } from "../../operations/sessions";
import { findProjectById, listProjects, readLocations } from "../../projects/registry";
import { getWorkerCheckoutPath, listOpenRuns } from "../../runs/attempts";
import { findInvalidRunRecord, findUnsatisfiableLimit } from "../../runs/budget";
import { describeSuspension, readSuspensions } from "../../runs/suspensions";
import { describeSchedule, getScheduleStatus } from "../../scheduler/install";
import { assertBoardFormat, getBoardPath, getStatePath, getWorktreesPath, withBoardLock } from "../../storage/home";
import { describeRemoteLandings } from "../../sync/landed-commits";
import { readOtherMachines } from "../../sync/machines";
import {
  describeSkippedProject,
  readNotices,
  readSkippedProjects,
  readSyncConfig,
  readSyncState,
} from "../../sync/state";
import { describeAllPendingSettings, describeProjectsWithoutDispatcher } from "../../sync/status";
import { DAY_MS, formatTimeAgo } from "../../system/clock";
import { getErrorMessage } from "../../system/errors";
import { isOnPath } from "../../system/exec";
import { ensureDirectory, listDirectory, readText, removePath, statPath } from "../../system/files";
import { InvalidRecord } from "../../system/records";
import { probeSandbox } from "../../system/sandbox";
import { compactTexts, formatCount, formatList, type MaybeText } from "../../system/text";

export interface Diagnosis {
  /** A `note` is advice; only a `problem` makes `doctor` fail. */
  level: "ok" | "note" | "problem";
  message: string;
}

function createReporter(level: Diagnosis["level"]): (...messages: MaybeText[]) => Diagnosis[] {
  return (...messages) => compactTexts(...messages).map((message) => ({ level, message }));
}

const reportOk = createReporter("ok");
export const reportNotes = createReporter("note");
export const reportProblems = createReporter("problem");

async function checkSandbox(ctx: Context): Promise<Diagnosis[]> {
  const projects = listProjects(ctx);
  const isMachineEnabled = getMachineSettings(ctx).sandbox;
  const disabled = reportNotes(
    !isMachineEnabled &&
      "The sandbox is off, so workers and their tests run with all your permissions. To enable it: mithra config sandbox true --global",
    projects
      .filter((project) => getProjectSettings(ctx, project).sandbox === false)
      .map(({ name }) => `The sandbox is off for ${name}. To enable it: mithra config sandbox true --project ${name}`),
  );
  if (!isMachineEnabled && !projects.some((project) => isSandboxEnabled(ctx, project))) return disabled;
  const sandboxError = await probeSandbox(ctx.pluginRoot);
  return [
    ...disabled,
    ...(sandboxError
      ? reportNotes(`No order can run unattended: ${sandboxError}`)
      : reportOk("The sandbox for runs works")),
  ];
}

function checkSuspensions(ctx: Context): Diagnosis[] {
  return readSuspensions(ctx).flatMap((suspension) =>
    (suspension.kind === "pause" ? reportNotes : reportProblems)(
      `${findProjectById(ctx, suspension.project)?.name ?? "All projects"}: ${describeSuspension(suspension)}. To continue now: mithra resume`,
    ),
  );
}

function checkAbandonedRuns(ctx: Context): Diagnosis[] {
  const openRuns = listOpenRuns(ctx);
  const activeCheckouts = openRuns
    .filter(({ state }) => state === "running")
    .map((run) => getWorkerCheckoutPath(ctx, run));
  const orphanedCheckouts = listDirectory(getWorktreesPath(ctx))
    .filter((name) => /^run-\d{4}-/.test(name))
    .map((name) => getWorktreesPath(ctx, name))
    .filter((directory) => !activeCheckouts.includes(directory));
  return reportNotes(
    openRuns
      .filter((run) => isRunAbandoned(ctx, run))
      .map((run) => `The run of ${run.order} died. To recover it: mithra dispatch`),
    orphanedCheckouts.map(
      (directory) =>
        `${directory} contains work of a run that is on no branch, such as a stash. Inspect it, then delete it.`,
    ),
  );
}

/** Checks the prerequisites of runs. Runs are optional, so a missing one is a note until it has blocked a run. */
export async function checkRuns(ctx: Context): Promise<Diagnosis[]> {
  const unsatisfiableLimit = findUnsatisfiableLimit(getMachineSettings(ctx));
  return [
    ...reportNotes(
      !isOnPath("claude") && "No order can run unattended: claude is not on PATH.",
      unsatisfiableLimit && `No order can run unattended: ${unsatisfiableLimit}`,
      listProjects(ctx).flatMap((project) => {
        const baseline = readBaseline(ctx, project);
        return baseline && describeBaselineEffect(baseline) ? describeBaseline(ctx, project, baseline) : [];
      }),
    ),
    ...(await checkSandbox(ctx)),
    ...reportProblems(findInvalidRunRecord(ctx)),
    ...checkSuspensions(ctx),
    ...checkAbandonedRuns(ctx),
  ];
}

/** Deletes corrupt state that can be regenerated. The guard's crash message refers to this repair. */
export async function checkHome(ctx: Context): Promise<Diagnosis[]> {
  const nestedDirectoryNames = ["leases", "claims", "locks", "places"];
  const directories = [
    ...["", "sessions", "journal", "room", "setup", ...nestedDirectoryNames].map((name) => getStatePath(ctx, name)),
    ...nestedDirectoryNames.flatMap((name) =>
      listDirectory(getStatePath(ctx, name)).map((entry) => getStatePath(ctx, name, entry)),
    ),
  ];
  for (const directory of directories) if (statPath(directory)?.isFile()) removePath(directory);
  ensureDirectory(getStatePath(ctx));
  removePath(getStatePath(ctx, "cache"));
  for (const record of listAgentKeys(ctx).map((key) => getStatePath(ctx, "sessions", key))) {
    if (statPath(record)?.isFile() || statPath(`${record}/agent.json`)?.isDirectory()) removePath(record);
  }
  if (statPath(getStatePath(ctx, "projects.json"))?.isDirectory()) removePath(getStatePath(ctx, "projects.json"));
  try {
    readLocations(ctx);
  } catch (error) {
    if (!(error instanceof InvalidRecord)) throw error;
    // Each repository registers again on its next use.
    renameSync(error.file, `${error.file}.invalid`);
  }
  assertBoardFormat(readText(getBoardPath(ctx, "FORMAT")));
  await withBoardLock(ctx, () => {}, 3000);
  await cleanUpDeadSessions(ctx);
  const currentProject = await findCurrentProject(ctx);
  return reportOk(
    `${ctx.home}: ${formatCount(listProjects(ctx).length, "project")}${currentProject ? `; this is ${currentProject.name}` : ""}`,
  );
}

export async function checkInbox(ctx: Context): Promise<Diagnosis[]> {
  const { problem, left: skippedMailNotice } = getMailboxProblems(ctx, ctx.now());
  const { mail = {} } = getMachineSettings(ctx);
  const pendingNotes = reportNotes(describeInbox(ctx), skippedMailNotice);
  if (!hasMailbox(mail)) return pendingNotes;
  try {
    await withMailbox(getMailAccount(mail, ctx.userHome), async () => {}, 10_000);
  } catch (error) {
    return [...reportProblems(`Mail can't be fetched: ${getErrorMessage(error)}`), ...pendingNotes];
  }
  // A tick may fail where this shell succeeds, for instance on a locked keyring.
  const mailbox = problem
    ? reportProblems(`${problem} It works from here now; mithra inbox sort tries again.`)
    : reportOk(`mail: logged in as ${mail.user} at ${mail.host}, reading ${mail.folder}`);
  const [ownAddress] = listOwnAddresses(mail);
  const acceptedMail = ownAddress ? `Only mail from ${ownAddress} itself is` : "No mail is";
  const unlisted =
    !mail.senders?.length &&
    `${acceptedMail} filed. List the addresses that you send from: ${formatAddSenderHint(mail)}`;
  return [...mailbox, ...reportNotes(unlisted), ...pendingNotes];
}

export function checkSchedule(ctx: Context): Diagnosis[] {
  const status = getScheduleStatus(ctx);
  return [
    ...(status.scheduler ? reportOk : reportNotes)(describeSchedule(status, ctx.now())),
    ...reportProblems(status.problems),
  ];
}

/** Reports the result of the last send, without running the `notify` command. */
export function checkNotifications(ctx: Context): Diagnosis[] {
  if (!getMachineSettings(ctx).notify) return [];
  const failure = readSendFailure(ctx);
  if (!failure) return reportOk("Notifications are enabled");
  return reportProblems(
    `The last notification failed ${formatTimeAgo(failure.time, ctx.now())}: ${failure.message}. The next tick retries what is pending. To send a test message: mithra config notify <command>`,
  );
}

/** Reports the state recorded by the last sync, without contacting the remote. */
export async function checkSync(ctx: Context): Promise<Diagnosis[]> {
  const syncConfig = readSyncConfig(ctx);
  const { succeeded, failure } = readSyncState(ctx);
  if (!syncConfig) return reportNotes(describeAllPendingSettings(ctx));
  const otherMachineNames = [...readOtherMachines(ctx, syncConfig.id).values()].map(({ name }) => name);
  const state = `${syncConfig.name} shares the board${otherMachineNames.length ? ` with ${formatList(otherMachineNames, 10)}` : ""} through ${redactCredentials(syncConfig.url)}; ${succeeded ? `synced ${formatTimeAgo(succeeded, ctx.now())}` : "never synced"}`;
  const remoteLandings: string[] = [];
  for (const project of listProjects(ctx).filter(({ root }) => root))
    remoteLandings.push(
      ...(await describeRemoteLandings(
        ctx,
        project,
        ({ closed = "" }) => ctx.now() - Date.parse(closed) < 14 * DAY_MS,
      )),
    );
  return [
    ...(failure ? reportProblems(`${state}. The last attempt failed: ${failure}`) : reportOk(state)),
    ...reportProblems(readSkippedProjects(ctx).map(describeSkippedProject)),
    ...reportNotes(
      describeProjectsWithoutDispatcher(ctx, syncConfig),
      describeAllPendingSettings(ctx),
      readNotices(ctx),
      remoteLandings,
    ),
  ];
}
