import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { getClientEnv, startSession } from "../support/client";
import { createTestEnvironment, generateOrders } from "../support/environment";
import { copyPlugin } from "../support/install";
import { callBash, callTool, startModel } from "../support/model";
import { createTempDirectory, PLUGIN, writeFiles } from "../support/scratch";
import { createCommandJob, formatMilliseconds, getMedian, measureMedians, reportRow } from "./measure";

const WARM_UP_COUNT = 5;
const ROUND_COUNT = 60;
const MIN_SPEEDUP = 7;
const MIN_SPEEDUP_WITH_MOD = 5;
/** The pause after each call, so that one client's background work does not delay the next client's call. */
const SETTLE_MS = 25;

function createPeerPlugin() {
  const directory = createTempDirectory();
  const args = [join(PLUGIN, "node_modules/cc-safety-net/dist/bin/cc-safety-net.js"), "hook", "--coding-cli"];
  const hooks = { PreToolUse: [{ matcher: "*", hooks: [{ type: "command", command: "node", args }] }] };
  writeFiles(directory, {
    ".claude-plugin/plugin.json": JSON.stringify({ name: "cc-safety-net" }),
    "hooks/hooks.json": JSON.stringify({ hooks }),
  });
  return directory;
}

function copyPluginWithoutMod() {
  const directory = copyPlugin(createTestEnvironment());
  const { hooks } = JSON.parse(readFileSync(join(directory, "hooks/hooks.json"), "utf8"));
  writeFiles(directory, { "hooks/hooks.json": JSON.stringify({ hooks }) });
  return directory;
}

/** Starts a client with `plugin`. Returns a function that measures the time from a tool call to its result. */
async function startTimedClient(plugin) {
  const environment = createTestEnvironment();
  let request = Promise.withResolvers();
  let reply = Promise.withResolvers();
  const model = await startModel(({ results }) => {
    model.requests.length = 0;
    reply = Promise.withResolvers();
    request.resolve(results.at(-1));
    return reply.promise;
  });
  environment.env = getClientEnv(environment.home, model);
  // The client does not read an unchanged file twice.
  const files = Array.from({ length: WARM_UP_COUNT + ROUND_COUNT }, (_, index) => [`src/${index}.ts`, `// ${index}\n`]);
  const shop = environment.repo("shop", Object.fromEntries(files));
  await shop.writeOrders(generateOrders("shop", 1000));
  await (await shop.session()).ok("claim", "shop-00003");
  startSession({ cwd: shop.root, env: environment.env, plugin })
    .send("Go on")
    .catch(() => {});
  await request.promise;
  return async (tool, index) => {
    request = Promise.withResolvers();
    const startTime = performance.now();
    reply.resolve(
      tool === "Read"
        ? callTool("Read", { file_path: join(shop.root, `src/${index}.ts`) })
        : callBash(`test -f src/${index}.ts && echo found`),
    );
    const result = await request.promise;
    if (result.isError) throw new Error(`${tool} failed: ${result.text}`);
    return performance.now() - startTime;
  };
}

test("the time that all hooks add to a tool call, compared with cc-safety-net", async () => {
  const clients = [];
  for (const plugin of [false, copyPluginWithoutMod(), PLUGIN, createPeerPlugin()])
    clients.push({ measureCall: await startTimedClient(plugin), durations: { Read: [], Bash: [] } });
  for (let round = 0; round < WARM_UP_COUNT + ROUND_COUNT; round++) {
    for (const tool of ["Read", "Bash"]) {
      // The order rotates, so that no client always follows the same other one.
      for (const offset of clients.keys()) {
        const { measureCall, durations } = clients[(round + offset) % clients.length];
        durations[tool].push(await measureCall(tool, round));
        await sleep(SETTLE_MS);
      }
    }
  }
  for (const tool of ["Read", "Bash"]) {
    const [baseline, withoutMod, withMod, peer] = clients.map(({ durations }) =>
      getMedian(durations[tool].slice(WARM_UP_COUNT)),
    );
    for (const [variant, own, minSpeedup] of [
      ["without the mod", withoutMod, MIN_SPEEDUP],
      ["with the mod", withMod, MIN_SPEEDUP_WITH_MOD],
    ]) {
      const speedup = (peer - baseline) / (own - baseline);
      reportRow({
        what: `time added to a ${tool} call of ${formatMilliseconds(baseline)}, ${variant}`,
        ours: formatMilliseconds(own - baseline),
        beside: `cc-safety-net ${formatMilliseconds(peer - baseline)}`,
        ratio: `${speedup.toFixed(1)}× faster`,
        target: `≥ ${minSpeedup}×`,
        holds: (own - baseline) * minSpeedup <= peer - baseline,
      });
    }
  }
});

test("a command of 1 MB", async () => {
  const shop = createTestEnvironment().repo("shop", { "src/a.ts": "" });
  const env = (await shop.session()).env();
  const commands = [
    `cat > a <<'EOF'\n${"some text\n".repeat(100_000)}EOF`,
    `touch ${Array.from({ length: 90_000 }, (_, index) => `src/f${index}`).join(" ")}`,
    "echo a; ".repeat(125_000),
  ];
  const jobs = commands.map((command) => {
    const input = JSON.stringify({ cwd: shop.root, tool_name: "Bash", tool_input: { command } });
    return createCommandJob("sh", [join(PLUGIN, "hooks/guard.sh")], { env, input });
  });
  const maxDuration = Math.max(...(await measureMedians(jobs, { runs: 3, warmUp: 0 })));
  reportRow({
    what: "guard, 1 MB command, worst of three shapes",
    ours: formatMilliseconds(maxDuration),
    target: "< 1 s",
    holds: maxDuration < 1000,
  });
});
