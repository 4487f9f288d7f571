// Serves the bare repositories in a directory over loopback http, through git's own backend.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { createMinimalEnv } from "./scratch";

/** Assign `before(request, response)` to the returned object; if it returns a value, git is not called. */
export async function serveGit(directory) {
  const server = createServer(async (request, response) => {
    if (await served.before?.(request, response)) return;
    const [path, query = ""] = request.url.split("?");
    const { "content-type": type = "", "content-encoding": encoding = "" } = request.headers;
    const cgi = {
      PATH_INFO: path,
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: type,
      HTTP_CONTENT_ENCODING: encoding,
      GIT_PROTOCOL: request.headers["git-protocol"],
    };
    const backend = spawn("git", ["http-backend"], {
      env: {
        ...createMinimalEnv(directory),
        ...cgi,
        GIT_PROJECT_ROOT: directory,
        GIT_HTTP_EXPORT_ALL: "1",
        REMOTE_USER: "sam",
      },
      stdio: ["pipe", "pipe", "ignore"],
    });
    request.pipe(backend.stdin.on("error", () => {}));
    const output = await buffer(backend.stdout);
    const at = output.indexOf("\r\n\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(
      `${output.subarray(0, at)}`.split("\r\n").map((line) => line.split(": ")),
    );
    response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(at + 4));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address().port}`;
  const served = { host, url: `http://${host}`, before: undefined };
  return served;
}
