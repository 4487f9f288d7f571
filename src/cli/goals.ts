import type { Command } from "commander";
import { createContext, USER_ACTOR } from "../actors/context";
import { driveGoal, startGoal, waitForGoal } from "../goals/driver";
import { dropGoal } from "../goals/drop";
import { describeGoal, describeScope, formatGoalHeadline } from "../goals/format";
import { parsePlan } from "../goals/plan";
import { reconcileGoals } from "../goals/reconcile";
import { getGoalStatus, listGoals } from "../goals/status";
import { validatePlan } from "../goals/validate";
import { UsageError } from "../system/errors";
import { collapseWhitespace, formatCount, joinLines } from "../system/text";
import {
  createInterruptSignal,
  defineCommand,
  findNamedProject,
  type Invocation,
  type Output,
  printText,
  readTextOption,
  runAndFlush,
} from "./command";

async function handleGoalStart({
  ctx,
  args: [planArgument = "-"],
  options,
}: Invocation<{ dryRun?: boolean }>): Promise<Output> {
  if (planArgument === "-" && process.stdin.isTTY)
    throw new UsageError("Pass the plan on standard input: mithra goal start < plan.json");
  const scope = await validatePlan(ctx, parsePlan(readTextOption(planArgument) ?? ""), options.project);
  if (options.dryRun) {
    return {
      json: { ...scope, pieces: scope.pieces.map((piece) => ({ ...piece, project: piece.project.name })) },
      text: joinLines(describeScope(scope), "Nothing was filed."),
    };
  }
  const status = await startGoal(ctx, scope);
  return { json: { id: status.id }, text: describeGoal(status) };
}

export async function showGoalStatus(invocation: Invocation<{ wait?: boolean; all?: boolean }>): Promise<Output> {
  const { ctx, args, options } = invocation;
  if (options.wait && !args[0]) throw new UsageError("--wait requires a goal id: mithra goal status <id> --wait");
  for (const problem of await reconcileGoals(ctx)) process.stderr.write(`${collapseWhitespace(problem)}\n`);
  if (!args[0]) {
    const goals = listGoals(ctx, { project: findNamedProject(invocation), all: options.all });
    return {
      json: goals,
      text: joinLines(goals.map(formatGoalHeadline)) || "No goal is open. In a session, /mithra <goal> starts one.",
    };
  }
  const goal = options.wait ? await waitForGoal(ctx, args[0]) : getGoalStatus(ctx, args[0]);
  return { json: goal, text: describeGoal(goal) };
}

export function registerCommands(program: Command): void {
  const goal = program.command("goal").description("Distribute work across parallel workers: start, status, drop");

  defineCommand(
    goal,
    "start [plan]",
    "Create orders from a JSON plan (default: standard input) and start workers",
    handleGoalStart,
  ).option("--dry-run", "only show the pieces and their maximum cost");

  defineCommand(goal, "status [id]", "Show a goal's status; without an id, list the open goals", showGoalStatus)
    .option("--wait", "wait until the goal stops running")
    .option("--all", "include closed goals");

  defineCommand(goal, "drop <id>", "Cancel a goal without deleting its branches", async ({ ctx, args: [id = ""] }) => {
    const result = await dropGoal(ctx, id);
    const branchLines = result.kept.map(({ project, branch }) => `${project}: its work stays on ${branch}.`);
    return {
      json: result,
      text: joinLines(`Dropped ${result.id} and ${formatCount(result.dropped.length, "order")}.`, branchLines),
    };
  });

  goal.command("drive <id>", { hidden: true }).action(async (id: string) => {
    // The driver outlives the session that started it, so it runs as the user.
    const ctx = createContext({ actor: USER_ACTOR });
    const { withNotifications } = await import("../notifications/trigger");
    const drive = (): Promise<string[]> => withNotifications(ctx, () => driveGoal(ctx, id, createInterruptSignal()));
    printText(joinLines(await runAndFlush(ctx, drive)));
  });
}
