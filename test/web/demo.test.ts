import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { snapshotDirectory } from "../portfolio/support";
import { createTestEnvironment } from "../support/environment";
import { writeFiles } from "../support/scratch";
import { openDashboard, pollValue, startDashboard } from "./support";

test("the demo dashboard modifies only a temporary workspace, and deletes it on exit", async (context) => {
  const environment = createTestEnvironment();
  await environment.repo("mine").add("My own order");
  // The user's git hook and client, each of which would create a marker file in the home directory.
  const bin = join(environment.dir, "bin");
  for (const name of ["pre-commit", "claude"]) {
    writeFiles(bin, { [name]: `#!/bin/sh\ntouch ${environment.home}/ran-${name}\n` });
    chmodSync(join(bin, name), 0o755);
  }
  writeFiles(environment.dir, {
    "own-gitconfig": `[core]\nhooksPath = ${bin}\n[user]\nname = Me\nemail = me@example.com\n`,
  });
  const before = snapshotDirectory(environment.home);
  const temp = join(environment.dir, "temp");
  mkdirSync(temp);
  const env = {
    ...environment.env,
    MITHRA_HOME: environment.mithra,
    TMPDIR: temp,
    PATH: `${bin}:${environment.env.PATH}`,
    GIT_CONFIG_GLOBAL: join(environment.dir, "own-gitconfig"),
  };
  const page = await openDashboard(context, environment, { args: ["demo", "--ui"], env });
  await page.button("ISO 8601").click();
  await page.button("Review and land").click();
  await page.getByText("In review: it adds a migration").waitFor();
  await page.button("Land on main").click();
  await page.getByText(/^Landed mithra/).waitFor();
  expect(await page.locator("body").innerText()).not.toMatch(/mine|My own/);
  await page.follow("Portfolio");
  await pollValue(() => page.locator("main").innerText()).toMatch(/Next\s+Error: timeout.*\s+untrusted inbox/);
  await page.follow("shop");
  await page.button("Commit and push…").click();
  await page.getByLabel("Commit message").fill("Search");
  await page.button("Commit and push to origin/main").click();
  await page.getByText("Pushed to origin/main").waitFor();
  await page.follow("Terminal");
  await page.getByText("The demo has no terminal").waitFor();
  page.dashboard.child.kill("SIGINT");
  await page.dashboard.exited;
  expect([snapshotDirectory(environment.home), readdirSync(temp)]).toEqual([before, []]);
});

test("a demo started by a session is read-only and has no terminal", async () => {
  const environment = createTestEnvironment();
  const session = await environment.repo().session();
  const dashboard = await (await startDashboard(environment, { args: ["demo", "--ui"], env: session.env() })).logIn();
  expect((await dashboard.call("overview")).waiting).toBeGreaterThan(0);
  for (const name of ["approve", "land", "commit", "changes"])
    expect((await dashboard.call(name, { project: "shop" })).error).toMatch(/read-only/);
  const socket = new WebSocket(`${dashboard.origin}/terminal/shop`, dashboard.token, { origin: dashboard.origin });
  expect((await once(socket, "close"))[0]).toBe(1008);
});
