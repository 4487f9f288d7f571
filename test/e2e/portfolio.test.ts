import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createProject } from "../portfolio/support";
import { getClientEnv, runClient, startSession } from "../support/client";
import { createTestEnvironment } from "../support/environment";
import { callBash, callTool, scriptReplies, startModel } from "../support/model";

test("Claude Code starts the MCP server with the plugin, and calls all six tools", async () => {
  const tools = ["list_projects", "get_board", "get_tasks", "daily_standup", "deploy_health", "next_actions"].map(
    (name) => `mcp__plugin_mithra_mithra__${name}`,
  );
  const model = await startModel(scriptReplies(...tools.map((name) => callTool(name, {})), "Done."));
  const environment = createTestEnvironment();
  const shop = await createProject(environment, "shop", { orders: ["Fix the upload"] });
  await runClient("Look around", { cwd: shop.root, env: getClientEnv(environment.home, model), allow: tools });

  const replies = model.requests.slice(1).map(({ results }) => results.at(-1));
  expect(replies.map(({ isError }) => Boolean(isError))).toEqual(Array(6).fill(false));
  expect(replies.at(-1).text).toContain("Fix the upload");
});

test("/portfolio shows a supervisor the top order and active sessions, and its worktree can be landed", async () => {
  const model = await startModel(scriptReplies("The checkout."));
  const environment = createTestEnvironment();
  environment.env = getClientEnv(environment.home, model);
  await createProject(environment, "blog", { focus: 1, orders: ["Write a post"] });
  const shop = await createProject(environment, "shop", {
    test: "true",
    orders: [{ title: "Checkout fails", priority: 1 }],
  });
  const [id] = shop.ids;
  const otherSession = await shop.session();

  const supervisor = startSession({ cwd: environment.home, env: environment.env });
  await supervisor.send("/portfolio");
  expect(model.requests[0].text).toContain(`1. ${id} P1 proposed dialogue: Checkout fails`);
  expect(model.requests[0].text).toContain(`At work in shop: session ${otherSession.key}`);

  const replies = [
    callBash(`mithra claim ${id} --worktree`),
    callBash(
      `cd ${join(environment.mithra, "worktrees/shop", id)} && echo fixed > fix.txt && git add fix.txt && git commit -qm Fix`,
    ),
    callBash(`mithra land ${id}`),
    "Done.",
  ];
  model.script = () => replies.shift();
  const { permission_denials: denials } = await supervisor.send("Work on it now");
  // Landing requires the user's permission, and this session has no prompt handler.
  expect(denials.map(({ tool_input }) => tool_input.command)).toEqual([`mithra land ${id}`]);
  await supervisor.end();
  await shop.ok("land", id);
  expect([readFileSync(join(shop.root, "fix.txt"), "utf8"), (await shop.json("show", id)).status]).toEqual([
    "fixed\n",
    "done",
  ]);
});
