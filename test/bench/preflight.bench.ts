import { execSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getRunFilePath, LOGS } from "../../src/runs/run";
import { createRunFixture } from "../support/run-fixture";
import { createTempDirectory, runGit } from "../support/scratch";
import { formatMilliseconds, getMedian, reportRow } from "./measure";

const MAX_RATIO = 1.3;
const RUN_COUNT = 3;

// The waits represent a package download and a test suite. The installed files are real, since a run copies them.
const INSTALL_SCRIPT = `const fs = require("node:fs");
for (let index = 0; index < 5000; index++) {
  fs.mkdirSync("node_modules/package" + (index % 500), { recursive: true });
  fs.writeFileSync("node_modules/package" + (index % 500) + "/" + index + ".js", "x".repeat(8000));
}
setTimeout(() => {}, 10_000);
`;

test("a run after the preflight, where setup takes longer than the checks", { timeout: 300_000 }, async (context) => {
  const fixture = await createRunFixture(context, { "install.js": INSTALL_SCRIPT, ".gitignore": "node_modules\n" });
  const { shop, environment } = fixture;
  const counter = join(environment.dir, "setups");
  const commands = { setup: `node install.js && echo >> ${counter}`, test: "test -e node_modules/package0 && sleep 3" };
  for (const [key, command] of Object.entries(commands)) await shop.ok("config", key, command);
  const manualClone = createTempDirectory();
  runGit(manualClone, "clone", "-q", shop.root, ".");
  const manualStart = performance.now();
  execSync(`${commands.setup} && ${commands.test}`, { cwd: manualClone, env: environment.env });
  const manualMs = performance.now() - manualStart;
  await shop.ok("preflight");

  const durations = [];
  for (let index = 0; index < RUN_COUNT; index++) {
    await fixture.approved();
    const start = performance.now();
    const runs = await fixture.tick();
    const elapsedMs = performance.now() - start;
    expect(runs).toMatchObject([{ state: "landed" }]);
    // A model call lasts from its log's creation to its last line.
    const logs = [LOGS.worker, LOGS.review].map((name) => statSync(getRunFilePath(shop.ctx(), runs[0].id, name)));
    durations.push(logs.reduce((total, { birthtimeMs, mtimeMs }) => total - (mtimeMs - birthtimeMs), elapsedMs));
  }
  expect(readFileSync(counter, "utf8")).toHaveLength(2 + RUN_COUNT);
  expect(readdirSync(join(environment.mithra, "worktrees"))).toEqual([]);
  const ratio = getMedian(durations) / manualMs;
  reportRow({
    what: "A run without its model calls, with a 10 s setup of 5,000 files and 3 s of tests",
    ours: formatMilliseconds(getMedian(durations)),
    beside: `setup and tests by hand ${formatMilliseconds(manualMs)}`,
    ratio: `${ratio.toFixed(2)}×`,
    target: `≤ ${MAX_RATIO}×`,
    holds: ratio <= MAX_RATIO,
  });
});
