import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { quoteShellWord } from "../../src/system/text";
import { ACTIONS } from "../../src/web/actions";
import { startPty } from "../../src/web/pty";
import { LIVE_VIEWS, SNAPSHOT_VIEWS } from "../../src/web/views";
import { createTestEnvironment, MITHRA, runProcess } from "../support/environment";
import { requirePrograms } from "../support/prerequisites";
import { writeFiles } from "../support/scratch";
import { openDashboard, openPage, pollValue, startDashboard } from "./support";

test("every request and WebSocket requires the current token and a matching Host and Origin", async () => {
  const environment = createTestEnvironment();
  await environment.repo().add("A private title");
  const dashboard = await (await startDashboard(environment)).logIn();
  const other = await (await startDashboard(environment)).logIn();
  const { origin, token } = dashboard;
  const host = `rebound.example:${new URL(origin).port}`;
  const foreignHeaders = [
    { host },
    { origin: other.origin },
    { origin: "null" },
    { origin: null },
    { host, origin: `http://${host}` },
  ];
  const getStatus = async (...request) => (await dashboard.send(...request)).status;
  for (const name of Object.keys({ ...ACTIONS, ...LIVE_VIEWS, ...SNAPSHOT_VIEWS })) {
    for (const authorization of [null, "Bearer ", `Bearer ${other.token}`])
      expect(await getStatus("POST", `/api/${name}`, {}, { authorization, cookie: `token=${token}` })).toBe(401);
    for (const headers of foreignHeaders) expect(await getStatus("POST", `/api/${name}`, {}, headers)).toBe(403);
  }
  expect(await getStatus("POST", "/api/overview", {})).toBe(200);
  expect(await getStatus("GET", "/assets/app.js")).toBe(401);
  expect(await getStatus("GET", "/", undefined, { host })).toBe(403);
  const loginPage = await dashboard.send("GET", "/", undefined, { authorization: null, origin: null });
  expect(loginPage.text).not.toMatch(new RegExp(`${token}|private title|${dashboard.links.at(-1).split("=")[1]}`));
  expect(loginPage.headers["content-security-policy"]).toMatch(/default-src 'none'.*frame-ancestors 'none'/);

  const canOpenSocket = async (path, protocol, headers = {}) => {
    const headerEntries = Object.entries({ origin, ...headers }).filter(([, value]) => value !== null);
    const socket = new WebSocket(`${origin}${path}`, protocol, { headers: Object.fromEntries(headerEntries) });
    return once(socket, "open").then(
      () => !socket.terminate(),
      () => false,
    );
  };
  for (const path of ["/live", "/terminal/shop"]) {
    expect([
      await canOpenSocket(path, token),
      await canOpenSocket(path, []),
      await canOpenSocket(path, other.token),
    ]).toEqual([true, false, false]);
    for (const headers of foreignHeaders) expect(await canOpenSocket(path, token, headers)).toBe(false);
  }
});

test("no route accepts a file path, and an invalid request returns an error message", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  await shop.ok("list");
  const dashboard = await (await startDashboard(environment)).logIn();
  for (const path of ["/assets/../web.js", "/assets/%2e%2e/web.js", "/package.json"])
    expect((await dashboard.send("GET", `${path}?token=${dashboard.token}`)).status).toBeOneOf([400, 404]);
  const errors = [];
  for (const [name, input] of [
    ["team", { project: shop.root }],
    ["team", { project: "../projects/shop" }],
    ["run", { id: "../../board/FORMAT" }],
    ["mail", { id: "../board/FORMAT" }],
    ["approve", { project: "shop", id: 3 }],
    ["constructor", {}],
    ["note", { line: "x".repeat(1 << 20) }],
  ])
    errors.push((await dashboard.call(name, input)).error);
  const expectedErrors = [
    /no project named/,
    /no project named/,
    /no run of/,
    /No note/,
    /id is missing or invalid/,
    /Unknown dashboard route/,
    /1 MB/,
  ];
  expect(errors).toEqual(expectedErrors.map((reason) => expect.stringMatching(reason)));
});

test("a login link is single-use and leaves no token in the URL, a cookie or a file", async (context) => {
  const environment = createTestEnvironment();
  const page = await openDashboard(context, environment);
  const { links, origin } = page.dashboard;
  const token = await page.evaluate(() => localStorage.token);
  expect([page.url(), await page.context().cookies()]).toEqual([`${origin}/`, []]);
  const secrets = [token, ...links.map((link) => link.split("=")[1])].join("\n");
  expect((await runProcess("grep", ["-rFf", "-", environment.dir], { input: secrets })).code).toBe(1);

  const second = await openPage(context, links[0]);
  await second.getByText("This link has been used").waitFor();
  await second.goto(links[1]);
  await second.getByText("No projects yet").waitFor();
  await page.goto(links[0]);
  await page.getByText("No projects yet").waitFor();
});

test("a prefetched login link still logs in two tabs", async (context) => {
  const { links, origin } = await startDashboard(createTestEnvironment());
  expect((await fetch(links[0])).status).toBe(200);
  const first = await openPage(context, origin);
  await first.getByText("Mithra is locked").waitFor();
  const opened = first.context().waitForEvent("page");
  await first.evaluate((link) => void open(link, "_blank", "noopener"), links[0]);
  for (const page of [await opened, first]) await page.getByText("No projects yet").waitFor();
});

test("the browser is opened without a secret, and logs in after the user types its pairing code", async (context) => {
  requirePrograms(context, "script");
  const environment = createTestEnvironment();
  const bin = join(environment.dir, "bin");
  const opened = join(environment.dir, "opened");
  for (const opener of ["xdg-open", "open"]) {
    writeFiles(bin, { [opener]: `#!/bin/sh\necho "$@" > ${opened}.new; mv ${opened}.new ${opened}\n` });
    chmodSync(join(bin, opener), 0o755);
  }
  const env = { ...environment.env, DISPLAY: ":none", PATH: `${bin}:${environment.env.PATH}` };
  const pty = startPty(`exec ${quoteShellWord(MITHRA)} ui`, { cwd: environment.dir, env, cols: 100, rows: 30 });
  onTestFinished(() => pty.end());
  let screen = "";
  pty.output.on("data", (text) => (screen += text));
  await pollValue(() => existsSync(opened)).toBe(true);
  const address = readFileSync(opened, "utf8").trim();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);

  const page = await openPage(context, address);
  const code = await page.locator("output").innerText();
  await pollValue(() => screen).toContain("Type the code");
  pty.write(`\r${code === "0000" ? "0001" : "0000"}\r`);
  await pollValue(() => screen).toContain("No page shows that code");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  pty.write(`${code}\r`);
  await page.getByText("No projects yet").waitFor();
  pty.write("\x03");
  await pty.ended;
});

test("SIGUSR1 does not open the inspector in the dashboard process", async () => {
  const dashboard = await startDashboard(createTestEnvironment());
  dashboard.child.kill("SIGUSR1");
  await dashboard.logIn();
  dashboard.child.kill();
  expect([await dashboard.errors, (await dashboard.exited)[0]]).toEqual(["", 0]);
});

test("mithra ui refuses a session and prints the command for the user", async () => {
  const session = await createTestEnvironment().repo().session();
  expect(await session.run("ui")).toEqual({
    code: 1,
    out: "",
    err: expect.stringMatching(/in a terminal: \S+\/bin\/mithra ui$/),
  });
});
