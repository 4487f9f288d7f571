import { join } from "node:path";
import { expect, test } from "vitest";
import { getClientEnv, runClient } from "../support/client";
import { createTestEnvironment } from "../support/environment";
import { copyPlugin, installFromGit, runPluginCommand } from "../support/install";
import { callBash, scriptReplies, startModel } from "../support/model";
import { runGit } from "../support/scratch";

async function installFromDirectory(environment) {
  const directory = copyPlugin(environment);
  await runPluginCommand(environment, "validate", "--strict", directory);
  await runPluginCommand(environment, "validate", "--strict", join(directory, ".claude-plugin/plugin.json"));
  await runPluginCommand(environment, "install", "mithra", "--marketplace", directory);
}

test.each([
  ["a directory", installFromDirectory],
  ["a git URL", installFromGit],
])("installed from %s, /order-backlog has the briefing and the sorted queue", async (_, install) => {
  const environment = createTestEnvironment();
  const model = await startModel(scriptReplies(callBash("mithra claim first")));
  environment.env = getClientEnv(environment.home, model);
  const shop = environment.repo();
  await install(environment);
  await shop.writeOrders(
    "## ORDER last Tidy up\npriority: 4\n\n## ORDER first Fix the upload $ARGUMENTS !`touch pwned`\npriority: 1\n\n## ORDER middle Search\n",
  );
  await shop.ok("note", "freeze until Friday");
  const result = await runClient("/order-backlog $(touch pwned)", {
    cwd: shop.root,
    env: environment.env,
    plugin: false,
    mode: "default",
    allow: [],
  });
  const [first, second] = model.requests;
  expect(first.text).toContain("Mithra: shop has 3 open orders");
  expect(first.text).toContain("freeze until Friday");
  expect(first.text).toMatch(
    /shop: 3 open orders\nfirst P1.*\nmiddle P3.*\nlast P4.*Start with:\nfirst: Fix the upload/s,
  );
  expect(first.text).toContain("Bird's eye");
  expect(second.latest).toContain("Claimed first");
  expect(result.permission_denials).toEqual([]);
  expect(runGit(shop.root, "status", "--porcelain", "--ignored")).toBe("");
});
