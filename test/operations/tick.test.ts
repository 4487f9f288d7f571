import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { runTick } from "../../src/operations/tick";
import { listOpenRuns } from "../../src/runs/attempts";
import { TICK_MINUTES } from "../../src/scheduler/state";
import { MINUTE_MS } from "../../src/system/clock";
import { createTestEnvironment } from "../support/environment";
import { waitUntil } from "../support/run-fixture";
import { linkPrograms } from "../support/schedulers";
import { writeFiles } from "../support/scratch";

/** Creates an environment whose PATH has no sandbox programs, and whose worker waits until `release` is called. */
function createBlockingClient() {
  const environment = createTestEnvironment();
  const bin = linkPrograms(join(environment.dir, "bin"), "node", "git", "sleep");
  writeFiles(bin, {
    claude: `#!/bin/sh\n[ "$MITHRA_RUN" ] || exit 1\n: > ${bin}/started\nuntil [ -e ${bin}/released ]; do sleep 0.1; done\n`,
  });
  chmodSync(join(bin, "claude"), 0o755);
  environment.env.PATH = bin;
  const release = () => writeFiles(bin, { released: "" });
  return { environment, release, hasStarted: () => existsSync(join(bin, "started")) };
}

test("a tick repeats its periodic steps while a run is active", async () => {
  const { environment, release, hasStarted } = createBlockingClient();
  const shop = environment.repo();
  await shop.ok("config", "sandbox", "false");
  await shop.add("Add a note", "--art", "autonomous", "--approve");
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const [name, value] of Object.entries(environment.env)) vi.stubEnv(name, value);
  let offsetMs = 0;
  const ctx = { ...shop.ctx(), now: () => Date.now() + offsetMs };
  const tick = runTick(ctx);
  await waitUntil(hasStarted);
  writeFiles(environment.mithra, { "inbox/note.txt": "shop: Footer overlaps" });
  offsetMs = TICK_MINUTES * MINUTE_MS;
  await waitUntil(() => shop.orders().includes("Footer overlaps"));
  expect(listOpenRuns(ctx)).toMatchObject([{ state: "running" }]);
  release();
  expect(await tick).toMatchObject({ problems: [], news: [expect.stringMatching(/^Filed shop-/)] });
});

test.runIf(process.platform === "linux")("a missing bwrap blocks only the projects that use the sandbox", async () => {
  const { environment } = createBlockingClient();
  const shop = environment.repo("shop");
  const blog = environment.repo("blog");
  await blog.ok("config", "sandbox", "false");
  const sandboxedId = await shop.add("Sandboxed", "--art", "autonomous", "--approve", "--priority", "1");
  const unsandboxedId = await blog.add("Unsandboxed", "--art", "autonomous", "--approve");
  expect(await shop.json("dispatch", "--dry-run")).toMatchObject({
    start: [{ id: unsandboxedId }],
    skip: [{ id: sandboxedId, why: expect.stringContaining("bubblewrap") }],
  });
  expect(await shop.ok("brief")).toContain("bubblewrap");
});
