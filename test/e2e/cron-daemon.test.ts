import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MITHRA } from "../support/environment";
import { requirePrograms, skipTest } from "../support/prerequisites";
import { createRunFixture, waitUntil } from "../support/run-fixture";
import { runGit } from "../support/scratch";

test("a tick started by a real cron daemon lands an approved order", async (context) => {
  requirePrograms(context, "cron", "crontab", "faketime", "unshare");
  if (process.getuid() !== 0) skipTest(context, "needs root to start cron");
  const { shop, environment, approved } = await createRunFixture(context);
  const id = await approved();
  const script = [join(__dirname, "cron-daemon.sh"), join(environment.dir, "cron")];
  const install = [process.execPath, MITHRA, "schedule", "install", "--with", "cron"];
  const daemon = spawn("unshare", ["--mount", "sh", ...script, ...install], {
    cwd: shop.root,
    env: environment.env,
    stdio: ["ignore", "ignore", "inherit"],
  });
  onTestFinished(() => daemon.kill());

  const tickLog = join(environment.mithra, "run/schedule/tick.log");
  const readTickLog = () => (existsSync(tickLog) ? readFileSync(tickLog, "utf8") : "");
  await waitUntil(() => daemon.exitCode !== null || readTickLog().includes(`${id} landed`));
  expect(runGit(shop.root, "ls-files")).toContain(`${id}.txt`);
  expect(readFileSync(join(environment.dir, "cron/spool/crontabs/root"), "utf8")).toContain("# mithra-tick");
});
