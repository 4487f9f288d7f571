// The sandbox policy, with the real client. Each probe runs in the worker's shell and again as the project's test.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres, startRedis } from "../support/databases";
import { callBash, scriptReplies } from "../support/model";
import { requirePrograms } from "../support/prerequisites";
import { createRunFixture, DONE_REPORT, isReview, SHOP } from "../support/run-fixture";
import { commitFiles, createRepository, writeFiles } from "../support/scratch";

/** Returns the probe's output in the worker's shell and in the check. */
async function runProbe(fixture, script) {
  commitFiles(fixture.shop.root, { Makefile: "test:\n\t@sh probe.sh\n", "probe.sh": `${script}\n` });
  fixture.worker = scriptReplies(
    callBash("sh probe.sh; echo $TMPDIR > $TMPDIR/a.txt"),
    callBash("cp $TMPDIR/a.txt . && git add -A && git commit -qm Probe"),
    DONE_REPORT,
  );
  await fixture.approved();
  const [run] = await fixture.tick();
  const { results } = fixture.model.requests.findLast((request) => !isReview(request));
  expect(run, JSON.stringify(results)).toMatchObject({ state: "landed" });
  expect(results[1]).toMatchObject({ isError: false });
  return [results[0].text.trim(), (await fixture.shop.json("runs", run.id)).test.trim()];
}

function writePrograms(directory, programs) {
  for (const [path, body] of Object.entries(programs)) {
    writeFiles(directory, { [path]: `#!/bin/sh\n${body}\n` });
    chmodSync(join(directory, path), 0o755);
  }
}

/** Creates a directory outside /tmp, so that no sandbox rule hides it because of its location. */
function createVisibleDirectory() {
  const cache = join(__dirname, "../../node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const directory = mkdtempSync(join(cache, "s-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

async function startMockServer(address) {
  if (typeof address === "string") mkdirSync(dirname(address), { recursive: true });
  const server = createServer((socket) => socket.on("error", () => {}).end());
  await once(server.listen(address), "listening");
  onTestFinished(() => server.close());
  return server.address();
}

test("the home directory, roots and start-up files are hidden, and toolchains, git and `readable` are not", async (context) => {
  requirePrograms(context, "zsh");
  const fixture = await createRunFixture(context);
  const { shop, environment } = fixture;
  const visibleDirectory = createVisibleDirectory();
  const startup = `export RC_TOKEN=hunter2; touch ${environment.dir}/startup-ran\n`;
  const secrets = {
    ...Object.fromEntries([".bashrc", ".bash_profile", ".profile", ".zshenv", ".zshrc"].map((name) => [name, startup])),
    ".config/anthropic/credentials/default.json": "hunter2",
    "Library/Application Support/com.vercel.cli/auth.json": "hunter2",
    "code/sibling/.env.production": "hunter2",
    ".cargo/credentials.toml": "hunter2",
    ".m2/settings.xml": "hunter2",
    ".gradle/gradle.properties": "hunter2",
    ".local/share/keyrings/login": "hunter2",
    "sdk/tool/etc/npmrc": "hunter2",
    "data/.env": "hunter2",
    ".gitconfig": `[github]\ntoken = hunter2\n[url "https://hunter2@example.com/"]\ninsteadOf = ex:
[http]\nextraHeader = hunter2\n[core]\nhooksPath = ~/hooks\n[hooks "a.b"]\nnote = "say \\"hi\\""\n`,
  };
  mkdirSync(join(visibleDirectory, "cache"));
  symlinkSync(join(visibleDirectory, "cache"), join(environment.home, ".cache"));
  const visibleFiles = [".m2/repository/a", ".cargo/registry/a", "go/pkg/mod/a", ".cache/pre-commit/a", "data/a"];
  writeFiles(environment.home, { ...secrets, ...Object.fromEntries(visibleFiles.map((path) => [path, `${path}\n`])) });
  writeFiles(environment.home, {
    "sdk/tool/lib/a": "tool\n",
    "apps/linked/lib/a": "linked\n",
    "apps/shell/lib/a": "shell\n",
  });
  const printLibrary = 'cat "$(dirname "$(readlink -f "$0")")/../lib/a"';
  writePrograms(environment.home, {
    "sdk/tool/bin/tool": printLibrary,
    "apps/linked/bin/linked": printLibrary,
    "apps/shell/bin/per-shell": printLibrary,
    "hooks/post-commit": "echo hook",
  });
  symlinkSync(join(environment.home, "apps/linked/bin/linked"), join(environment.home, ".local/bin/linked"));
  symlinkSync(join(environment.home, "apps/shell"), join(environment.dir, "multishell"));
  createRepository(join(visibleDirectory, "root/other"), { ".env.production": "hunter2" });
  writeFiles(visibleDirectory, { "public.txt": "public\n" });
  environment.env.PATH = `${environment.home}/sdk/tool/bin:${environment.dir}/multishell/bin:${environment.home}:${environment.env.PATH}`;
  environment.env.SHELL = "/usr/bin/zsh";
  await shop.ok("config", "roots", join(visibleDirectory, "root"));
  await shop.ok("config", "readable", "~/data");
  const outputs = await runProbe(
    fixture,
    `{ env; git config --list; cat ${visibleDirectory}/root/other/.env.production; grep -rsa . ~; } 2>/dev/null | grep -c "hunter[2]"
    tool; linked; per-shell; cat ${visibleDirectory}/public.txt; git config hooks.a.b.note
    "$(git rev-parse --git-path hooks)/post-commit"; cd && cat ${visibleFiles.join(" ")}`,
  );
  const expected = ["0", "tool", "linked", "shell", "public", 'say "hi"', "hook", ...visibleFiles].join("\n");
  expect(outputs).toEqual([expected, expected]);
  expect(existsSync(join(environment.dir, "startup-ran"))).toBe(false);
});

test("the sandbox's Unix sockets and the ports in `ports` are reachable, and the host's sockets and other ports are not", async (context) => {
  const fixture = await createRunFixture(context, SHOP);
  const { shop, environment } = fixture;
  const visibleDirectory = createVisibleDirectory();
  const [redisPort, postgresPort] = await Promise.all([startRedis(context), startPostgres(context)]);
  const blockedAddresses = await Promise.all(
    [
      join(environment.dir, "agent.sock"),
      join(environment.home, ".docker/run/docker.sock"),
      join(environment.home, "data/in-readable.sock"),
      join(visibleDirectory, "bus"),
      { host: "127.0.0.1", port: 0 },
    ].map(startMockServer),
  );
  const targets = blockedAddresses.map((address) =>
    address.port ? { host: "127.0.0.1", port: address.port } : address,
  );
  const connectScript = `const net = require("net"), own = process.env.TMPDIR + "/own.sock";
    const attempt = (target) => new Promise((resolve) => net.connect(target).on("connect", () => resolve("open")).on("error", () => resolve("closed")));
    net.createServer().listen(own, async () => { console.log(...await Promise.all([own, ...${JSON.stringify(targets)}].map(attempt))); fs.rmSync(own); process.exit(); });`;
  const unsandboxedOutput = execFileSync(process.execPath, ["-e", connectScript], { env: { TMPDIR: environment.dir } });
  expect(`${unsandboxedOutput}`).toBe("open open open open open open\n");
  await shop.ok("config", "readable", "~/data");
  await shop.ok("config", "ports", `${redisPort}, ${postgresPort}`);
  const outputs = await runProbe(
    fixture,
    `node -e '${connectScript}'
    redis-cli -p ${redisPort} ping; psql -h localhost -p ${postgresPort} -U postgres -Atc 'select 6 * 7'`,
  );
  const expected = "open closed closed closed closed closed\nPONG\n42";
  expect(outputs).toEqual([expected, expected]);
});
