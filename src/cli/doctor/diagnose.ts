// Runs the `doctor` checks. An exception in one check is reported and does not skip the others.

import { delimiter, dirname } from "node:path";
import type { Context } from "../../actors/context";
import { ensureLauncher } from "../../actors/launcher";
import { readMachineSettings, readProjectSettings } from "../../config/settings";
import { runGit, tryRunGit } from "../../git/exec";
import { searchFacts } from "../../memory/facts";
import { readWorkingMemory } from "../../memory/working";
import { formatTitle } from "../../orders/format";
import { readQueue } from "../../orders/queue";
import { listMissingOrders } from "../../orders/recovery";
import { findRepository, listProjects, type Project } from "../../projects/registry";
import { hasHistory } from "../../storage/board-history";
import { getBoardPath } from "../../storage/home";
import { getErrorMessage } from "../../system/errors";
import { quoteShellWord } from "../../system/text";
import {
  checkHome,
  checkInbox,
  checkNotifications,
  checkRuns,
  checkSchedule,
  checkSync,
  type Diagnosis,
  reportNotes,
  reportProblems,
} from "./checks";
import { checkRepository } from "./repository";

type Check = (ctx: Context) => Diagnosis[] | Promise<Diagnosis[]>;

async function checkGit(ctx: Context): Promise<Diagnosis[]> {
  const version = (await runGit(ctx.pluginRoot, ["--version"])).match(/(\d+)\.(\d+)/) ?? [];
  return Number(version[1]) * 100 + Number(version[2]) >= 238
    ? []
    : reportProblems(`git is ${version[0]}, and Mithra needs 2.38 or later.`);
}

async function checkHistory(ctx: Context): Promise<Diagnosis[]> {
  if (!hasHistory(ctx)) return [];
  const { code, err } = await tryRunGit(getBoardPath(ctx), ["status", "--porcelain"]);
  const hint = `Move ${getBoardPath(ctx, ".git")} elsewhere to start a new history; the orders are unaffected.`;
  return code ? reportProblems(`The board's history is corrupt (${err.trim().split("\n")[0]}). ${hint}`) : [];
}

function checkShell(ctx: Context): Diagnosis[] {
  const launcherDirectory = dirname(ensureLauncher(ctx));
  if (ctx.env.PATH?.split(delimiter).includes(launcherDirectory)) return [];
  const line = ctx.env.SHELL?.endsWith("fish")
    ? `fish_add_path ${quoteShellWord(launcherDirectory)}`
    : `export PATH=${quoteShellWord(launcherDirectory)}:"$PATH"`;
  return reportNotes(`To add mithra to your shell's PATH, add this to its profile: ${line}`);
}

function checkMachine(ctx: Context): Diagnosis[] {
  return [
    ...reportProblems(readMachineSettings(ctx).problems, searchFacts(ctx, undefined).problems),
    ...reportNotes(readWorkingMemory(ctx).warning),
  ];
}

async function checkProject(ctx: Context, project: Project): Promise<Diagnosis[]> {
  const queue = readQueue(ctx, project);
  const parseErrors = queue.problems.slice(0, 20).map(({ line, message }) => `${queue.file}:${line}: ${message}`);
  if (queue.problems.length > 20)
    parseErrors.push(`${queue.file}: ${queue.problems.length - 20} more; see mithra list --json`);
  const factErrors = searchFacts(ctx, project).problems.filter((problem) => problem.startsWith(project.folder));
  const diagnoses = [
    ...reportProblems(readProjectSettings(ctx, project).problems, parseErrors, factErrors),
    ...reportNotes(
      project.commonDir &&
        !findRepository(project) &&
        `${project.name} is no longer at ${project.root}. Run mithra list in its new directory to relink its orders.`,
    ),
  ];
  // An unreadable orders file is already reported in `queue.problems`.
  const missingOrders = await listMissingOrders(ctx, project).catch((error) =>
    queue.problems.length ? [] : Promise.reject(error),
  );
  const projectFlag = `--project ${project.name}`;
  return [
    ...diagnoses,
    ...reportProblems(
      missingOrders.map(
        ({ order }) =>
          `${order.id} (${formatTitle(order, 60)}) was removed without being closed. Restore it: mithra reopen ${quoteShellWord(order.id)} ${projectFlag} (or drop it)`,
      ),
    ),
  ];
}

const CHECKS: Check[] = [
  checkHome,
  checkGit,
  checkHistory,
  checkShell,
  checkMachine,
  checkRuns,
  checkSchedule,
  checkNotifications,
  checkInbox,
  checkSync,
];

export async function runDiagnostics(ctx: Context): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  const runCheck = async (check: Check): Promise<void> => {
    try {
      diagnoses.push(...(await check(ctx)));
    } catch (error) {
      diagnoses.push(...reportProblems(getErrorMessage(error)));
    }
  };
  for (const check of CHECKS) await runCheck(check);
  await runCheck(async () => {
    for (const project of listProjects(ctx)) {
      await runCheck(() => checkProject(ctx, project));
      await runCheck(() => checkRepository(ctx, project));
    }
    return [];
  });
  return diagnoses;
}
