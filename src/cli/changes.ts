// The `diff` and `revert` commands.
import type { Command } from "commander";
import { isGoalId } from "../goals/store";
import { formatCommitRange } from "../landing/landed-changes";
import { type Change, getGoalChanges, getOrderChanges } from "../operations/diff";
import { describeRevert, revertOrder } from "../operations/revert-order";
import { joinLines } from "../system/text";
import { defineCommand, findNamedProject, printText } from "./command";

function describeChange(change: Change): string {
  const { id, project, branch, stat, patch } = change;
  return joinLines(
    `${id} in ${project}, ${branch ? `on ${branch}` : "landed"} (${formatCommitRange(change)})`,
    stat,
    patch,
  );
}

export function registerCommands(program: Command): void {
  defineCommand(program, "diff <id>", "Show the whole change of an order or a goal", async (invocation) => {
    const { ctx, args, options } = invocation;
    const [id = ""] = args;
    const changeSet = (await isGoalId(ctx, id, options.project))
      ? await getGoalChanges(ctx, id, findNamedProject(invocation))
      : await getOrderChanges(ctx, await invocation.project(id), id);
    return { json: changeSet, text: () => changeSet.changes.map(describeChange).join("\n\n") };
  });
  defineCommand<{ force?: boolean }>(
    program,
    "revert <id>",
    "Revert a landed order's commits, and make it proposed again",
    async (invocation) => {
      const { ctx, args, options } = invocation;
      const [id = ""] = args;
      const onStart = (): void => printText(options.json ? "" : "Testing the revert…");
      const result = await revertOrder(ctx, await invocation.project(id), id, { force: options.force, onStart });
      return { json: result, text: describeRevert(result) };
    },
  ).option("--force", "revert despite test failures that also occur without the revert");
}
