// Starts the real `mithra ui` and controls it through Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { type Browser, chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { MITHRA } from "../support/environment";
import { findProgram, requirePrograms } from "../support/prerequisites";

/** Calls `expect.poll` with a timeout that is long enough for a loaded machine. */
export const pollValue = (getValue) => expect.poll(getValue, { timeout: 30_000 });

export async function startDashboard(environment, { args = ["ui"], env = environment.env } = {}) {
  const child = spawn(process.execPath, [MITHRA, ...args], {
    cwd: environment.dir,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const links = [];
  const errors = text(child.stderr);
  await new Promise((resolve, reject) => {
    exited.then(async () => reject(new Error(await errors)));
    createInterface(child.stdout).on("line", (line) => {
      const link = line.match(/http:\S+#ticket=\w+/)?.[0];
      if (link) resolve(links.push(link));
    });
  });
  const { origin } = new URL(links[0]);
  const dashboard = {
    child,
    exited,
    errors,
    links,
    origin,
    /** Sends an HTTP request. Unlike fetch, it can set any Host. A header whose value is null is omitted. */
    async send(method, path, body, headers = {}) {
      const mergedHeaders = { origin, authorization: `Bearer ${dashboard.token}`, ...headers };
      const outgoingRequest = request(origin, {
        method,
        path,
        agent: false,
        headers: Object.fromEntries(Object.entries(mergedHeaders).filter(([, value]) => value !== null)),
      });
      const [response] = await once(outgoingRequest.end(body && JSON.stringify(body)), "response");
      return { status: response.statusCode, headers: response.headers, text: await text(response) };
    },
    async logIn() {
      dashboard.token = JSON.parse(
        (await dashboard.send("POST", "/enter", { ticket: links.at(-1).split("=")[1] })).text,
      ).token;
      return dashboard;
    },
    call: async (name, input = {}) => JSON.parse((await dashboard.send("POST", `/api/${name}`, input)).text),
  };
  return dashboard;
}

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** Opens `url` in a new browser profile. The test fails on a page error, an alert or a request to another host. */
export async function openPage(context, url, options = {}) {
  requirePrograms(context, "chromium");
  browser ??= chromium.launch({
    executablePath: findProgram("chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
  const page = await (await browser).newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const pageErrors = [];
  page.on("pageerror", (error) => pageErrors.push(error.message));
  page.on("dialog", (dialog) =>
    dialog.type() === "confirm" ? dialog.accept() : pageErrors.push(dialog.message()) && dialog.dismiss(),
  );
  page.on(
    "request",
    (outgoingRequest) =>
      outgoingRequest.url().startsWith("http://127.0.0.1:") || pageErrors.push(outgoingRequest.url()),
  );
  onTestFinished(async () => {
    await page.context().close();
    expect(pageErrors).toEqual([]);
  });
  await page.goto(url);
  return Object.assign(page, {
    button: (name) => page.getByRole("button", { name, exact: true }),
    section: (name) => page.getByRole("region", { name, exact: true }),
    follow: (name) => page.getByRole("link", { name }).first().click(),
  });
}

export async function openDashboard(context, environment, options) {
  const dashboard = await startDashboard(environment, options);
  const page = await openPage(context, dashboard.links[0]);
  await page.getByRole("heading", { name: "Waiting for you" }).waitFor();
  return Object.assign(page, { dashboard });
}
