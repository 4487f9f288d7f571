// The hidden `mod` command, which is the mod's only interface to Mithra. Its JSON is internal.
import type { Command } from "commander";
import { type Context, USER_ACTOR } from "../../actors/context";
import { consumeKeyGrant } from "../../guard/key-grants";
import { recordEvent } from "../../storage/events";
import { stripControlCharacters } from "../../system/text";
import { defineCommand, type Invocation, readTextOption } from "../command";

async function runGrantedAction(ctx: Context, grantId: string): Promise<string[]> {
  const { name, input } = consumeKeyGrant(ctx, grantId);
  const { answerPrompt, PROMPT_ACTION } = await import("./prompt");
  if (name === PROMPT_ACTION) {
    await answerPrompt(ctx, input);
    return [];
  }
  const { ACTIONS } = await import("../../web/actions");
  const { callRoute } = await import("../../web/route");
  const messages = (await callRoute(ACTIONS, name, { ...ctx, actor: USER_ACTOR }, input)) as string[];
  recordEvent(ctx, { type: "dashboard-action" });
  return messages.map(stripControlCharacters);
}

export function registerCommands(program: Command): void {
  const parent = program.command("mod", { hidden: true });
  const defineQuery = (usage: string, summary: string, handler: (invocation: Invocation<object>) => unknown): Command =>
    defineCommand(parent, usage, summary, async (invocation) => {
      const json = await handler(invocation);
      return { json, text: () => JSON.stringify(json ?? null) };
    });

  defineQuery("status", "Print the headline and the toasts", async ({ ctx }) =>
    (await import("./status")).getSessionStatus(ctx),
  );
  defineQuery("list", "Print the pane's items", async ({ ctx }) => (await import("./pane-items")).getPaneList(ctx));
  defineQuery("review <id>", "Print an order's changes and checks", async ({ ctx, args: [id = ""], project }) =>
    (await import("./review-items")).getOrderReviewItem(ctx, await project(id), id),
  );
  defineQuery("review-goal <id>", "Print a goal's changes and checks", async ({ ctx, args: [id = ""] }) =>
    (await import("./review-items")).getGoalReviewItem(ctx, id),
  );
  defineQuery("prompt", "Print the dialog for the tool call on standard input", async ({ ctx }) =>
    (await import("./prompt")).findGuardPrompt(ctx, JSON.parse(readTextOption("-") ?? "")),
  );
  defineQuery("act <grant>", "Run the action of a one-time grant", ({ ctx, args: [grantId = ""] }) =>
    runGrantedAction(ctx, grantId),
  );
}
