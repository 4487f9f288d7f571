import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { identifyProcess, isRunning } from "../../src/system/processes";
import { createTestEnvironment } from "../support/environment";
import { requirePrograms } from "../support/prerequisites";
import { writeFiles } from "../support/scratch";
import { openDashboard, openPage, pollValue } from "./support";

/** Opens the Terminal tab with a stub `claude` that prints its pid and working directory, then runs a shell. */
async function openTerminal(context) {
  requirePrograms(context, "script");
  const environment = createTestEnvironment();
  const shop = environment.repo();
  await shop.ok("list");
  const bin = join(environment.dir, "bin");
  writeFiles(bin, { claude: '#!/bin/sh\necho "claude $$ in $(basename "$PWD")"\nexec sh\n' });
  chmodSync(join(bin, "claude"), 0o755);
  const page = await openDashboard(context, environment, {
    env: { ...environment.env, PATH: `${bin}:/usr/bin:/bin`, TMPDIR: bin },
  });
  await page.follow("shop");
  await page.section("Proposed").or(page.getByText("No orders yet")).waitFor();
  expect(
    await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    ),
  ).not.toContain("xterm");
  await page.follow("Terminal");
  await page.button("Start claude").waitFor();
  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Start claude");
  await page.keyboard.press("Enter");
  const readScreen = () => page.locator(".xterm-rows").innerText();
  const waitForOutput = async (pattern) => {
    await pollValue(readScreen).toMatch(pattern);
    return (await readScreen()).match(pattern)[1];
  };
  const pid = Number(await waitForOutput(/claude (\d+) in shop/));
  return { page, waitForOutput, bin, claude: identifyProcess(pid), type: (line) => page.keyboard.type(`${line}\n`) };
}

test("typing reaches a real shell, which resizes and survives a reload", async (context) => {
  const { page, waitForOutput, type, bin } = await openTerminal(context);
  await type("word=grüß; echo $word-$((6*7)) wide=$(stty size)");
  const wide = Number(await waitForOutput(/grüß-42 wide=\d+ (\d+)/));
  await page.setViewportSize({ width: 900, height: 800 });
  await type(`while [ $(stty size | cut -d' ' -f2) = ${wide} ]; do sleep 0.1; done; echo narrow=$(stty size)`);
  expect(Number(await waitForOutput(/narrow=\d+ (\d+)/))).toBeLessThan(wide);

  await page.reload();
  await waitForOutput(/grüß-42/);
  await type("clear; echo again-$word");
  await waitForOutput(/again-grüß/);

  // An agent can access neither the token nor a terminal input socket.
  const token = await page.evaluate(() => localStorage.token);
  await type(`env > ${bin}/env; echo saved-$?`);
  await waitForOutput(/saved-0/);
  expect(readFileSync(join(bin, "env"), "utf8")).not.toContain(token);
  expect(readdirSync(bin)).toEqual(["claude", "env"]);

  await type("exit");
  await type("echo shell-$((1+1)); exit");
  await waitForOutput(/shell-2/);
  await page.getByText("The terminal has ended").waitFor();
});

test("the terminal reconnects after a disconnect, and restores its size when another tab closes", async (context) => {
  const { page, waitForOutput, type } = await openTerminal(context);
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    window.sendingSockets = [];
    WebSocket.prototype.send = function (data) {
      if (this.url.includes("/terminal/")) window.sendingSockets.push(this);
      send.call(this, data);
    };
  });
  await type("echo wide=$(stty size)");
  const wideSize = await waitForOutput(/wide=(\d+ \d+)/);
  await page.evaluate(() => window.sendingSockets.splice(0)[0].close());
  // The new socket sends its size when it opens, and again when the replay has ended.
  await pollValue(() => page.evaluate(() => window.sendingSockets.length)).toBeGreaterThan(1);
  await type(
    `echo reconnected-$?; while [ "$(stty size)" = "${wideSize}" ]; do sleep 0.1; done; echo resized-$?; until [ "$(stty size)" = "${wideSize}" ]; do sleep 0.1; done; echo restored-$?`,
  );
  await waitForOutput(/reconnected-0/);

  const narrowPage = await openPage(context, page.dashboard.links.at(-1), { viewport: { width: 800, height: 600 } });
  await narrowPage.follow("shop");
  await narrowPage.follow("Terminal");
  await waitForOutput(/resized-0/);
  await narrowPage.close();
  await waitForOutput(/restored-0/);
});

test.for(["SIGINT", "SIGKILL"])("the terminal ends with the command, on %s", async (signal, context) => {
  const { page, claude, type, waitForOutput } = await openTerminal(context);
  await type("echo busy-$?; exec sleep 600");
  await waitForOutput(/busy-0/);
  expect(isRunning(claude)).toBe(true);
  page.dashboard.child.kill(signal);
  await page.dashboard.exited;
  await pollValue(() => isRunning(claude)).toBe(false);
  await page.getByText("The dashboard has ended").waitFor();
});
