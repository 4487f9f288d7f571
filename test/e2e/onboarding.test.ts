// Follows the README from an empty home directory to uninstalling, using only the installed plugin.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startSession } from "../support/client";
import { runProcess } from "../support/environment";
import { createPiece, createPlan } from "../support/goals";
import { installFromGit, runPluginCommand } from "../support/install";
import { callBash } from "../support/model";
import { createRunFixture, getOrderId, isReview, SHOP, scriptWorker } from "../support/run-fixture";
import { installStubPrograms, linkPrograms, parseCronCommand } from "../support/schedulers";
import { commitFiles, runGit } from "../support/scratch";

test("install, import, complete an order, run a goal, run a scheduled tick, update and uninstall", async (context) => {
  const { environment, shop, model, reviewer } = await createRunFixture(context, {
    ...SHOP,
    "TODO.md": "- [ ] Count the cart\n- [ ] Add a note\n- [ ] Add another\n",
  });
  // Every program in /usr/bin except schedulers, claude and node.
  const programs = readdirSync("/usr/bin").filter(
    (name) => !/^(crontab|systemctl|loginctl|launchctl|claude|node)$/.test(name) && existsSync(`/usr/bin/${name}`),
  );
  const cron = installStubPrograms(linkPrograms(join(environment.dir, "programs"), "node", ...programs), "crontab");
  environment.env.PATH = `${join(environment.home, ".local/bin")}:${cron.path}`;
  const { source, publish } = await installFromGit(environment);

  const replies = [];
  model.script = (request) => {
    if (isReview(request)) return reviewer();
    const order = getOrderId(request);
    return order ? scriptWorker(`echo new > ${order}.txt`)(request) : replies.shift();
  };
  let session = startSession({ cwd: shop.root, env: environment.env, plugin: false, saysYes: true });
  const runInSession = async (command) => {
    replies.push(callBash(command));
    await session.send("Go on");
    const { text, isError } = model.requests
      .findLast((request) => !getOrderId(request) && !isReview(request))
      .results.at(-1);
    expect(isError, text).toBe(false);
    return text;
  };
  const [pathLine] = (await runInSession("mithra doctor")).match(/export PATH=.*/);
  const runInTerminal = async (command) => {
    const { code, out, err } = await runProcess("sh", ["-c", `${pathLine}; ${command}`], {
      cwd: shop.root,
      env: environment.env,
    });
    expect(code, out + err).toBe(0);
    return out;
  };

  await runInTerminal("mithra import TODO.md");
  const [first, second, third] = JSON.parse(await runInTerminal("mithra list --json")).orders.map(({ id }) => id);
  await runInSession(`mithra claim ${first}`);
  await runInSession("echo two >> cart.txt && git commit -qam 'Count the cart'");
  await runInSession(`mithra done ${first}`);

  const [goal] = (
    await runInSession(
      `mithra goal start <<'EOF'\n${createPlan(createPiece("a", { files: [] }), createPiece("b", { files: [] }))}\nEOF`,
    )
  ).match(/goal-\w+/);
  await runInSession(`mithra goal status ${goal} --wait`);
  await runInSession(`mithra land ${goal}`);
  await session.end();
  expect(runGit(shop.root, "ls-files", "shop-*.txt").split("\n")).toHaveLength(2);

  await runInTerminal(`mithra approve ${second} --art autonomous`);
  await runInTerminal("mithra dispatch --dry-run");
  await runInTerminal("mithra schedule install");
  await runInTerminal("mithra statusline install");
  const cronOptions = { cwd: environment.home, env: { HOME: environment.home, PATH: cron.path } };
  const runScheduledTick = () =>
    runProcess("/bin/sh", ["-c", parseCronCommand(cron.read("table").trim().split("\n").at(-1))], cronOptions);
  const runStatusLine = () =>
    runProcess(
      "/bin/sh",
      ["-c", JSON.parse(readFileSync(join(environment.home, ".claude/settings.json"), "utf8")).statusLine.command],
      { ...cronOptions, input: JSON.stringify({ cwd: shop.root }) },
    );
  await runScheduledTick();
  expect(existsSync(join(shop.root, `${second}.txt`))).toBe(true);
  expect((await runStatusLine()).out).toContain("shop");
  session = startSession({ cwd: shop.root, env: environment.env, plugin: false });
  await session.send("Good morning");
  await session.end();
  expect(model.requests.at(-1).text).toContain(`${second} landed`);

  const manifest = JSON.parse(readFileSync(join(source, ".claude-plugin/plugin.json"), "utf8"));
  const cli = readFileSync(join(source, "dist/cli.js"), "utf8").replaceAll(`"${manifest.version}"`, '"99.0.0"');
  commitFiles(source, {
    ".claude-plugin/plugin.json": JSON.stringify({ ...manifest, version: "99.0.0" }),
    "dist/cli.js": cli,
  });
  publish();
  await runPluginCommand(environment, "marketplace", "update", "mithra");
  await runPluginCommand(environment, "update", "mithra@mithra");
  expect(await runInTerminal("mithra --version")).toBe("99.0.0");
  await runInTerminal(`mithra approve ${third} --art autonomous`);
  await runScheduledTick();
  expect(existsSync(join(shop.root, `${third}.txt`))).toBe(true);
  await runInTerminal("mithra doctor");

  await runPluginCommand(environment, "uninstall", "mithra@mithra");
  for (const runLeftoverCommand of [runScheduledTick, runStatusLine])
    expect(await runLeftoverCommand()).toEqual({ code: 0, out: "", err: "" });
  expect(readFileSync(join(shop.folder, "ARCHIVE.md"), "utf8")).toContain("title: Count the cart");
  expect(runGit(shop.root, "status", "--porcelain", "--ignored")).toBe("");
}, 300_000);
