import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestEnvironment, runProcess } from "../support/environment";
import { writeFiles } from "../support/scratch";
import { createProject } from "./support";

const createPayload = (cwd) => JSON.stringify({ workspace: { current_dir: cwd }, model: { display_name: "Opus" } });
const readSettings = (environment) => readFileSync(join(environment.home, ".claude/settings.json"), "utf8");

test("the status line shows repository, branch, model, time, the session's claim, waiting count and spend", async () => {
  const environment = createTestEnvironment();
  const shop = await createProject(environment, "shop", {
    orders: ["Fix \x1b[2Jthe upload", { title: "Price?", art: "decision" }],
  });
  const session = await shop.session();
  const otherSession = await shop.session();
  await session.ok("claim", shop.ids[0]);
  const options = { input: createPayload(shop.root), cwd: environment.home };
  expect((await session.ok("statusline", options)).replace(/\d\d:\d\d/, "12:00")).toBe(
    `shop · main · Opus · 12:00 · ${shop.ids[0]} Fix [2Jthe upload · 1 for you · $0.00 today`,
  );
  expect(await otherSession.ok("statusline", options)).not.toContain(shop.ids[0]);
});

test.each(["", "{", "null"])("prints a status line for the input %j without a board", async (input) => {
  expect(await createTestEnvironment().repo().ok("statusline", { input })).toMatch(/^shop · main · \d\d:\d\d/);
});

test("install adds a working command and preserves other settings, and remove restores the file", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const before = '{\n\t"model": "opus"\n}\n';
  writeFiles(environment.home, { ".claude/settings.json": before });
  await shop.ok("statusline", "install");
  await shop.ok("statusline", "install");
  const { command } = JSON.parse(readSettings(environment)).statusLine;
  expect(
    (await runProcess("sh", ["-c", command], { cwd: "/", env: environment.env, input: createPayload(shop.root) })).out,
  ).toMatch(/^shop · main · Opus/);
  await shop.ok("statusline", "remove");
  expect(readSettings(environment)).toBe(before);
});

test("a custom status line is replaced only with --force, and restored by remove", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const customSettings = { statusLine: { type: "command", command: "date; mithra statusline" } };
  writeFiles(environment.home, { ".claude/settings.json": JSON.stringify(customSettings) });
  expect(await shop.run("statusline", "install")).toMatchObject({ code: 1, err: expect.stringContaining("--force") });
  await shop.ok("statusline", "remove");
  expect(readSettings(environment)).toBe(JSON.stringify(customSettings));
  await shop.ok("statusline", "install", "--force");
  expect(readSettings(environment)).not.toContain("date;");
  await shop.ok("statusline", "remove");
  expect(JSON.parse(readSettings(environment))).toEqual(customSettings);
});

test("install does not modify a settings file that is not valid JSON", async () => {
  const environment = createTestEnvironment();
  writeFiles(environment.home, { ".claude/settings.json": '{"model": "opus",}' });
  expect([(await environment.repo().run("statusline", "install")).code, readSettings(environment)]).toEqual([
    1,
    '{"model": "opus",}',
  ]);
});
