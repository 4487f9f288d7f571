// A local GitHub API server on a Unix socket, and the environment that points the real `gh` at it.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { findProgram, skipTest } from "./prerequisites";
import { createTempDirectory, writeFiles } from "./scratch";

const GH_DIRECTORY = process.env.GH_DIRECTORY ?? dirname(findProgram("gh") ?? join(tmpdir(), "mithra-ci-gh/bin/gh"));

/**
 * Starts the server and adds gh's variables to `environment.env`. `handleRequest` receives `{ method, path, body }` with the
 * parsed JSON body and returns `{ status, headers, body }`, or undefined for a 404. Returns the array of received requests.
 */
export async function startGitHubServer(context, environment, handleRequest) {
  if (!existsSync(join(GH_DIRECTORY, "gh"))) skipTest(context, "needs gh on PATH or in GH_DIRECTORY");
  const configDirectory = createTempDirectory();
  const socketPath = join(configDirectory, "api.sock");
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const bodyText = await text(incoming);
    const request = { method: incoming.method, path: incoming.url, body: bodyText ? JSON.parse(bodyText) : undefined };
    requests.push(request);
    const {
      status = 200,
      headers,
      body,
    } = (await handleRequest(request)) ?? { status: 404, body: { message: "Not Found" } };
    const isText = typeof body === "string";
    response.writeHead(status, { "Content-Type": isText ? "text/plain" : "application/json", ...headers });
    response.end(isText ? body : JSON.stringify(body));
  });
  await once(server.listen(socketPath), "listening");
  onTestFinished(() => void server.close());
  writeFiles(configDirectory, { "config.yml": `version: "1"\nhttp_unix_socket: ${socketPath}\n` });
  environment.env = {
    ...environment.env,
    PATH: `${GH_DIRECTORY}:${environment.env.PATH}`,
    GH_CONFIG_DIR: configDirectory,
    GH_TOKEN: "dummy",
    GH_TELEMETRY: "false",
  };
  return requests;
}
