import type { Command } from "commander";
import { presentDoneWhen } from "../operations/backlog";
import type { ClaimResult } from "../operations/claims";
import { claimOrder, claimWorktree, selectNextOrder } from "../operations/claims";
import { releaseClaims } from "../operations/release";
import { postMessage } from "../operations/sessions";
import { getOrder } from "../orders/find";
import { describeOrder, formatTitle, toOrderJson } from "../orders/format";
import { UsageError } from "../system/errors";
import { joinLines, quoteShellWord } from "../system/text";
import { describeAgentActivity, listAgentActivity } from "../team/activity";
import { markOrder } from "../team/backlog-progress";
import type { HandoffText } from "../team/handoffs";
import { describeRoomLine, LINE_KINDS, type RoomMessage, readRoom } from "../team/room";
import { defineCommand } from "./command";

const MAX_ROOM_LINES = 20;

function formatWorktreeHint(checkout: string): string {
  return `Work there: absolute paths for files, and git -C ${quoteShellWord(checkout)} for git (cd … && git always prompts). For other commands, call EnterWorktree with that path, and ExitWorktree (keep) before you land.`;
}

function describeClaim({ claim, notes }: Pick<ClaimResult, "claim" | "notes">, home: string): string {
  const { order, checkout, branch } = claim;
  return joinLines(
    `Claimed ${order}${checkout ? ` in ${checkout}` : ""}${branch ? ` on ${branch}` : ""}.`,
    claim.confirmed === false &&
      "The claim is unconfirmed: it could not be pushed, so another machine may claim the order too. The next sync decides.",
    notes,
    checkout?.startsWith(home) && formatWorktreeHint(checkout),
  );
}

export function registerCommands(program: Command): void {
  defineCommand<{ claim?: boolean; worktree?: boolean }>(
    program,
    "next",
    "Show the highest-ranked approved, unclaimed order",
    async ({ ctx, options, project }) => {
      const targetProject = await project();
      const {
        order,
        claim,
        notes = [],
        passed: skipped,
      } = await selectNextOrder(ctx, targetProject, { ...options, claim: options.claim || options.worktree });
      if (order) {
        markOrder(ctx, targetProject, order.id, "presented");
        return {
          json: { ...toOrderJson(order), claim },
          text: `${describeOrder(order)}\n\n${claim ? describeClaim({ claim, notes }, ctx.home) : `Claim it: mithra claim ${order.id}`}`,
        };
      }
      const skipReasons = skipped.map(
        (candidate) => `${candidate.order.id} (${formatTitle(candidate.order, 50)}): ${candidate.why}`,
      );
      return {
        json: null,
        text: joinLines(skipped.length ? "No order is ready." : "There are no open orders.", skipReasons),
      };
    },
  )
    .option("--claim", "also claim it")
    .option("--worktree", "also claim it with a worktree");

  defineCommand<{ worktree?: boolean }>(
    program,
    "claim [id]",
    "Reserve an order and its files",
    async ({ ctx, args: [id], options, project }) => {
      if (id) {
        const targetProject = await project(id);
        const claimed = await claimOrder(ctx, targetProject, id, options);
        const doneWhenLines = presentDoneWhen(ctx, targetProject, claimed.order);
        return {
          json: { ...claimed.claim, notes: claimed.notes },
          text: joinLines(describeClaim(claimed, ctx.home), doneWhenLines),
        };
      }
      if (!options.worktree)
        throw new UsageError("Pass an order id, or create a worktree without an order: mithra claim --worktree");
      const worktree = await claimWorktree(ctx, await project());
      return {
        json: worktree,
        text: joinLines(
          `Created ${worktree.checkout} on ${worktree.branch}.`,
          worktree.notes,
          formatWorktreeHint(worktree.checkout),
          `When it is finished: mithra land ${worktree.id}`,
        ),
      };
    },
  ).option("--worktree", "create a separate worktree");

  defineCommand<{ force?: boolean }>(
    program,
    "release [id]",
    "Release a claim, or all your claims and leases in this project",
    async ({ ctx, args: [id], options, project }) => {
      const released = await releaseClaims(ctx, await project(id), { id, force: options.force });
      const releasedNames = [...released.orders, ...released.checkouts];
      return {
        json: released,
        text: releasedNames.length
          ? `Released ${releasedNames.join(", ")}.`
          : "There was nothing to release. See mithra who.",
      };
    },
  ).option("--force", "revoke another session's claim on the order, or its lease on this checkout");

  defineCommand<{ all?: boolean }>(
    program,
    "who",
    "List the active agents with their orders and checkouts",
    async ({ ctx, options, maybeProject }) => {
      const project = options.all ? undefined : await maybeProject();
      const activities = listAgentActivity(ctx, project);
      return {
        json: activities,
        text:
          joinLines(
            activities.map(
              (activity) =>
                `${!project && activity.project ? `${activity.project}: ` : ""}${describeAgentActivity(activity)}`,
            ),
          ) || "No agent is active.",
      };
    },
  ).option("--all", "in every project");

  defineCommand<Omit<RoomMessage, "text">>(
    program,
    "say <text...>",
    "Post a line in the room; @name mentions someone",
    async ({ ctx, args, options, project }) => {
      const { line, told: recipients } = await postMessage(ctx, await project(options.epic), {
        ...options,
        text: args.join(" "),
      });
      const recipientWarning =
        line.to && !recipients.length ? ` No active agent matches ${line.to}; see mithra who.` : "";
      return {
        json: { ...line, told: recipients },
        text: `Posted #${line.id}${recipients.length ? `; it is delivered to ${recipients.join(", ")}` : ""}.${recipientWarning}`,
      };
    },
  )
    .option("--kind <kind>", LINE_KINDS.join(", "))
    .option("--epic <id>", "in this epic's room")
    .option("--to <name>", "a session, or the order that it holds")
    .option("--reply <line>", "the id of the line to reply to");

  defineCommand<{ epic?: string }>(
    program,
    "room",
    "Show the latest lines of the room",
    async ({ ctx, options, project }) => {
      const targetProject = await project(options.epic);
      const room = readRoom(ctx, targetProject, options.epic && getOrder(ctx, targetProject, options.epic).id);
      return {
        json: room,
        text:
          joinLines(room.slice(-MAX_ROOM_LINES).map((line) => describeRoomLine(line, ctx.now()))) ||
          "The room is empty.",
      };
    },
  ).option("--epic <id>", "show this epic's room");

  defineCommand<HandoffText>(
    program,
    "handoff",
    "Write a handoff for the next session, and release your claims",
    async ({ ctx, options: { done, unfinished, next }, project }) => {
      const handoff = await (await import("../operations/sessions")).createHandoff(ctx, await project(), {
        done,
        unfinished,
        next,
      });
      const { orders } = handoff.released;
      return {
        json: handoff,
        text: `The next briefing will show this handoff.${orders.length ? ` Released ${orders.join(", ")}.` : ""}`,
      };
    },
  )
    .option("--done <text>", "the completed work")
    .option("--unfinished <text>", "the incomplete work")
    .option("--next <text>", "the next step");
}
