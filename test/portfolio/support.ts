import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { resolveProject } from "../../src/actors/authorization";
import { addOrders } from "../../src/operations/add-orders";
import { changeSetting } from "../../src/operations/configure";
import { DAY_MS } from "../../src/system/clock";
import { MITHRA } from "../support/environment";
import { createMinimalEnv, runGit } from "../support/scratch";

export function commitAtTime(repo, time, message = `Work in ${repo}`) {
  const date = new Date(time).toISOString();
  const env = { ...createMinimalEnv("/nonexistent"), GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  execFileSync("git", ["commit", "-q", "--allow-empty", "-m", message], { cwd: repo, env });
  return runGit(repo, "rev-parse", "HEAD");
}

/** Creates a project whose last commit is `days` old. Each of `orders` is a title or an order input. */
export async function createProject(environment, name, { days = 0, orders = [], ...settings } = {}) {
  const repo = environment.repo(name, {});
  commitAtTime(repo.root, Date.now() - days * DAY_MS);
  const ctx = repo.ctx();
  const project = await resolveProject(ctx);
  for (const [key, value] of Object.entries(settings)) await changeSetting(ctx, project, key, `${value}`);
  const ids = [];
  for (const order of orders)
    ids.push((await addOrders(ctx, project, [order.title ? order : { title: order }]))[0].order.id);
  return { ...repo, ids };
}

/** Returns the content of every path under `directory`, by relative path. */
export function snapshotDirectory(directory) {
  const readContent = (path) => (statSync(path).isFile() ? readFileSync(path, "base64") : null);
  return Object.fromEntries(
    readdirSync(directory, { recursive: true }).map((path) => [path, readContent(join(directory, path))]),
  );
}

/** Starts an HTTP server on loopback and returns its URL. */
export async function startHttpServer(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** Connects the official MCP client to `mithra mcp`. */
export async function connectMcp(cwd, env) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [MITHRA, "mcp"], cwd, env }));
  onTestFinished(() => client.close());
  const call = async (name, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(content[0].text);
    return JSON.parse(content[0].text);
  };
  return { client, call };
}
