// What the plugin adds to a session's first request: the same request is made with it and without it.
import { countTokens } from "@anthropic-ai/tokenizer";
import { getClientEnv, runClient } from "./client";
import { createTestEnvironment, generateOrders } from "./environment";
import { startModel } from "./model";

/** A typical project: 20 orders, 5 notes, 8 facts, a handoff, and three other projects that need attention. */
export async function measureAddedContext() {
  const environment = createTestEnvironment();
  const model = await startModel();
  environment.env = getClientEnv(environment.home, model);
  const [shop] = await Promise.all(
    ["shop", "api", "web", "blog"].map(async (name) => {
      const repo = environment.repo(name);
      await repo.writeOrders(generateOrders(name, 20));
      return repo;
    }),
  );
  for (let n = 0; n < 5; n++) await shop.ok("note", `shop: no deploys on day ${n}, since the sale starts at noon`);
  for (let n = 0; n < 8; n++)
    await shop.ok("remember", `fact-${n}`, "Staging is reset from last night's backup every Monday morning");
  await shop.ok(
    "handoff",
    "--done",
    "The upload list draws only visible rows.",
    "--next",
    "Keep the focused row mounted.",
  );
  const sizes = [];
  for (const plugin of [false, undefined]) {
    await runClient("Hello", { cwd: shop.root, env: environment.env, plugin });
    const { system, text, body } = model.requests.at(-1);
    const all = [system, text, JSON.stringify(body.tools)].join("\n");
    sizes.push({ tokens: countTokens(all), characters: all.length, all });
  }
  const [without, withPlugin] = sizes;
  if (!withPlugin.all.includes("next_actions")) throw new Error("The MCP server's tools were not in the request");
  if (!withPlugin.all.includes("no deploys on day 4")) throw new Error("The briefing was not in the request");
  return { tokens: withPlugin.tokens - without.tokens, characters: withPlugin.characters - without.characters };
}
