// Real Redis and PostgreSQL servers on free loopback ports, stopped when the test ends.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, globSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { findProgram, requirePrograms, skipTest } from "./prerequisites";
import { createTempDirectory } from "./scratch";

async function findFreePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startServer(program, args, options) {
  const child = spawn(program, args, options);
  const exited = once(child, "exit");
  onTestFinished(() => child.kill("SIGINT") && exited);
  let output = "";
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => {
        output += chunk;
        if (/ready to accept connections/i.test(output)) resolve();
      });
    exited.then(() => reject(new Error(`${program} exited: ${output}`)));
  });
}

/** Returns the port. */
export async function startRedis(context) {
  requirePrograms(context, "redis-server", "redis-cli");
  const port = await findFreePort();
  await startServer("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""], {
    cwd: createTempDirectory(),
  });
  return port;
}

/** Returns the port. The user `postgres` needs no password. */
export async function startPostgres(context) {
  requirePrograms(context, "psql");
  const initdb =
    globSync("/usr/lib/postgresql/*/bin/initdb")[0] ?? findProgram("initdb") ?? skipTest(context, "needs initdb");
  const [port, cwd] = [await findFreePort(), createTempDirectory()];
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  if (user.uid) chownSync(cwd, user.uid, user.gid);
  const options = { cwd, env: { LANG: "C" }, ...user };
  await promisify(execFile)(initdb, ["-D", "data", "-U", "postgres", "-A", "trust", "--no-sync"], options);
  const args = ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-F"];
  await startServer(join(dirname(initdb), "postgres"), args, options);
  return port;
}
