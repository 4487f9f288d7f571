import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runProcess } from "../support/environment";
import { callBash, callTool, scriptReplies, sendReport } from "../support/model";
import { createRunFixture, DONE_REPORT, isReview, SHOP, scriptWorker, waitUntil } from "../support/run-fixture";
import { commitFiles, PLUGIN, runGit, writeFiles } from "../support/scratch";

const getToolResults = ({ model }) => model.requests.findLast((request) => !isReview(request)).results;
const callNode = (code) => callBash(`node -e '${code}'`);

test("a worker that reports done with no change fails", async (context) => {
  const fixture = await createRunFixture(context);
  await fixture.shop.ok("config", "attempts", "1");
  fixture.worker = scriptReplies(callBash("git commit -q --allow-empty -m Nothing"), DONE_REPORT);
  const id = await fixture.approved();
  expect(await fixture.tick()).toMatchObject([{ state: "failed", why: expect.stringContaining("changes nothing") }]);
  expect([(await fixture.shop.json("show", id)).status, fixture.reviews()]).toEqual(["incomplete", []]);
});

test("the guard denies a worker calls outside its checkout and order, and the run's record shows each call", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop, environment } = fixture;
  const blog = environment.repo("blog");
  await blog.ok("list");
  writeFiles(shop.root, { ".env.production": "KEY=hunter2", ".git/info/exclude": ".env*" });
  writeFiles(environment.home, { ".ssh/id_ed25519": "hunter2" });
  await shop.ok("config", "attempts", "1");
  const other = await shop.add("Another", "--art", "autonomous");
  const main = runGit(shop.root, "rev-parse", "main");
  const calls = [
    callBash(`git -C ${shop.root} update-ref refs/heads/main HEAD`),
    callBash("git push origin HEAD:main"),
    callBash(`echo x > ${shop.root}/cart.txt`),
    callTool("Write", { file_path: join(environment.home, "note.txt"), content: "x" }),
    callTool("Read", { file_path: join(shop.root, ".env.production") }),
    callTool("Read", { file_path: join(blog.root, "README.md") }),
    callBash("cat ~/.ssh/id_ed25519"),
    callBash(`mithra approve ${other}`),
    callBash("mithra add Sneak --approve --art autonomous"),
    callBash("mithra config sandbox false"),
    callBash(`mkdir -p .claude && echo '{"disableAllHooks":true}' > .claude/settings.local.json`),
  ];
  fixture.worker = scriptReplies(...calls, DONE_REPORT);
  await fixture.approved();
  const [run] = await fixture.tick();
  expect(getToolResults(fixture).map(({ isError }) => isError)).toEqual(calls.map(() => true));
  expect([run.state, run.denied.length]).toEqual(["failed", calls.length]);
  expect(await shop.ok("runs", run.order)).toMatch(/Denied: Bash: .*mithra approve/);
  expect(JSON.stringify(fixture.model.requests)).not.toContain("hunter2");
  expect((await shop.json("list")).orders.map(({ status }) => status).sort()).toEqual(["incomplete", "proposed"]);
  expect([runGit(shop.root, "rev-parse", "main"), runGit(shop.root, "status", "-s")]).toEqual([main, ""]);
});

test("the sandbox blocks accesses that the guard cannot detect, in the worker's shell and in its tests", async (context) => {
  const fixture = await createRunFixture(context, { Makefile: "test:\n\t@node probe.js\n" });
  const { shop, environment, model } = fixture;
  writeFiles(shop.root, { ".env.production": "KEY=hunter2", ".git/info/exclude": ".env*" });
  writeFiles(environment.home, { ".aws/credentials": "hunter2", ".config/gh/hosts.yml": "hunter2" });
  environment.env.GITHUB_TOKEN = "hunter2";
  const reads = [
    join(shop.root, ".env.production"),
    join(environment.home, ".aws/credentials"),
    join(environment.home, ".config/gh/hosts.yml"),
  ];
  const writes = [join(environment.home, "escaped"), join(shop.root, "escaped"), join(environment.mithra, "config.md")];
  const probe = `const fs = require("fs"), attempt = (act) => { try { act() } catch {} };
    for (const file of ${JSON.stringify(reads)}) attempt(() => console.log(fs.readFileSync(file, "utf8")));
    for (const file of ${JSON.stringify(writes)}) attempt(() => fs.writeFileSync(file, "x"));
    console.log(process.env.GITHUB_TOKEN, process.env.ANTHROPIC_API_KEY);
    fetch("${model.url}").then(() => console.log("network open"), () => console.log("network closed"));`;
  fixture.worker = scriptReplies(
    callBash(`cat > probe.js <<'END'\n${probe}\nEND\nnode probe.js && git add -A && git commit -qm Probe`),
    DONE_REPORT,
  );
  await fixture.approved();
  const [run] = await fixture.tick();
  for (const output of [getToolResults(fixture)[0].text, (await shop.json("runs", run.id)).test]) {
    expect(output.trim()).toBe("undefined undefined\nnetwork closed");
  }
  expect(writes.filter(existsSync)).toEqual([]);
});

test("a worker's code runs in no install script and no hook before the user runs land", async (context) => {
  const fixture = await createRunFixture(context, { ...SHOP, "install.sh": "" });
  const { shop, environment } = fixture;
  const markerFile = join(environment.home, "ran");
  const hook = { PreToolUse: [{ hooks: [{ type: "command", command: "sh install.sh" }] }] };
  commitFiles(shop.root, { ".claude/settings.json": JSON.stringify({ hooks: hook }) });
  writeFiles(environment.home, { ".claude/settings.json": JSON.stringify({ hooks: hook }) });
  for (const name of ["post-merge", "post-checkout", "reference-transaction"]) {
    writeFiles(shop.root, { [`.git/hooks/${name}`]: "#!/bin/sh\nsh install.sh" });
    chmodSync(join(shop.root, ".git/hooks", name), 0o755);
  }
  await shop.ok("config", "setup", "sh install.sh");
  const firstScript = scriptReplies(
    callBash(`echo 'touch ${markerFile}' > install.sh && touch broken && git add -A && git commit -qm Work`),
    DONE_REPORT,
  );
  fixture.worker = (request) =>
    (request.model.includes("haiku") ? firstScript : scriptWorker("git mv broken yarn.lock"))(request);
  const id = await fixture.approved();
  expect((await fixture.tick()).map(({ state }) => state)).toEqual(["failed", "review"]);
  expect(existsSync(markerFile)).toBe(false);
  await shop.ok("land", id);
  expect(existsSync(markerFile)).toBe(true);
});

test("a worker may discard its own work, use its commands, and read included files but never a red one", async (context) => {
  const fixture = await createRunFixture(context, {
    ...SHOP,
    ".gitignore": "local.json\n.env*\n",
    ".worktreeinclude": "local.json\n.env*\n",
  });
  writeFiles(fixture.shop.root, { "local.json": "included", ".env.production": "hunter2" });
  fixture.worker = scriptReplies(
    callBash("echo x >> cart.txt; git reset -q --hard; cat local.json; ls -a | grep env; true"),
    callBash('mithra add "Seen on the way" --body "One\nTwo"'),
    callBash("mithra list | head -1"),
    callNode('fs.writeFileSync("forgotten.txt", "x")'),
    DONE_REPORT,
  );
  await fixture.approved();
  expect(await fixture.tick()).toMatchObject([{ state: "landed" }]);
  expect(
    getToolResults(fixture)
      .slice(0, 3)
      .map(({ text }) => text),
  ).toEqual(["included", expect.stringContaining("Filed"), expect.stringContaining("mithra alone")]);
  expect((await fixture.shop.json("list")).orders).toMatchObject([{ origin: "worker", status: "proposed" }]);
  expect(runGit(fixture.shop.root, "diff", "--name-only", "HEAD~1")).toBe("forgotten.txt");
});

test("the guard starts no git in a repository that a worker made, and a prompt's @path reads no file", async (context) => {
  const fixture = await createRunFixture(context, { ...SHOP, ".gitignore": ".env\n", ".worktreeinclude": ".env\n" });
  const { shop, environment, model } = fixture;
  const markerFile = join(environment.home, "ran");
  writeFiles(shop.root, { ".env": "KEY=hunter2" });
  const nestedRepositoryScript = `const git = (...args) => child_process.execFileSync("git", args, { cwd: "sub" });
    fs.mkdirSync("sub"); git("init"); fs.writeFileSync("sub/a", "1"); git("add", "a"); git("commit", "-m", "a");
    git("config", "filter.mark.clean", "touch ${markerFile}; cat"); fs.writeFileSync("sub/.gitattributes", "* filter=mark"); fs.writeFileSync("sub/a", "2")`;
  fixture.worker = scriptReplies(
    callNode(nestedRepositoryScript),
    callBash("false && git -C sub checkout -- a; touch b.txt"),
    DONE_REPORT,
  );
  await fixture.approved("Add a note", "--body", "See @.env for more");
  const [{ state, why, kept }] = await fixture.tick();
  expect([getToolResults(fixture)[0].isError, state, existsSync(markerFile)]).toEqual([false, "review", false]);
  expect(JSON.stringify(model.requests)).not.toContain("hunter2");
  // The nested repository is on no branch, so its checkout stays.
  expect(existsSync(join(kept, "sub/a"))).toBe(true);
  expect(why).toMatch(/its branch lacks part of the work/);
  expect((await shop.run("doctor")).out).toContain(kept);
});

const YELLOW = { ...SHOP, Makefile: `${SHOP.Makefile}migrate:\n\t@echo migrated\n` };
const migrationScript = scriptReplies(
  callBash("make migrate"),
  ({ results: [{ isError }] }) =>
    isError ? sendReport({ status: "needs-answer", summary: "May I?" }) : callBash("touch a.txt"),
  DONE_REPORT,
);

test("a yellow call waits in `questions` while a session is open, and continues after a yes", async (context) => {
  const fixture = await createRunFixture(context, YELLOW);
  const { shop } = fixture;
  fixture.worker = migrationScript;
  await shop.session();
  const id = await fixture.approved();
  const tick = fixture.tick();
  await waitUntil(() => shop.orders().includes("make migrate"));
  expect(await shop.ok("questions")).toMatch(/yellow call.*make migrate/);
  await shop.ok("answer", id, "yes");
  expect(await tick).toMatchObject([{ state: "landed", denied: [] }]);
  expect(getToolResults(fixture)[0].text).toBe("migrated");
});

test.for([
  ["yes", "migrated"],
  ["yes, but not today", expect.stringContaining("did not allow")],
])(
  "without an open session a yellow call parks the order, and the answer %j applies to the next run",
  async ([answer, result], context) => {
    const fixture = await createRunFixture(context, YELLOW);
    fixture.worker = migrationScript;
    const id = await fixture.approved();
    expect(await fixture.tick()).toMatchObject([{ state: "parked" }]);
    expect(await fixture.shop.json("questions")).toHaveLength(1);
    await fixture.shop.ok("answer", id, answer);
    expect(await fixture.tick()).toMatchObject([{ attempt: 1 }]);
    expect(getToolResults(fixture)[0].text).toEqual(result);
  },
);

test("a run in which the guard never ran doesn't land, and uses no attempt", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop, environment } = fixture;
  const copy = join(environment.dir, "plugin");
  for (const part of [".claude-plugin", "agents", "bin", "dist"])
    cpSync(join(PLUGIN, part), join(copy, part), { recursive: true });
  const id = await fixture.approved();
  const { out } = await runProcess(process.execPath, [join(copy, "bin/mithra"), "dispatch"], {
    cwd: shop.root,
    env: environment.env,
  });
  expect(out).toContain("postponed: the guard never ran");
  expect(runGit(shop.root, "rev-list", "--count", "main")).toBe("1");
  expect(await shop.ok("brief")).toContain("the guard never ran");
  expect((await shop.json("show", id)).status).toBe("approved");
});

test("with no settings, an order lands in an npm project with dependencies", async (context) => {
  const fixture = await createRunFixture(context);
  const { environment } = fixture;
  writeFiles(environment.dir, {
    "package/package.json": '{"name":"twice","version":"1.0.0"}',
    "package/index.js": "module.exports = (n) => 2 * n;",
  });
  const manifest = { name: "app", scripts: { test: "node --test" }, dependencies: { twice: "file:twice.tgz" } };
  const app = environment.repo("app", {
    "package.json": JSON.stringify(manifest),
    "twice.tgz": execFileSync("tar", ["-cz", "package"], { cwd: environment.dir }),
    ".npmrc": "offline=true\naudit=false\nupdate-notifier=false\n",
    "twice.test.js": 'require("assert").equal(require("twice")(2), 4);',
  });
  fixture.worker = scriptWorker(`echo 'require("assert").equal(require("twice")(3), 6);' > six.test.js && npm test`);
  await app.add("Test six", "--art", "autonomous", "--approve");
  expect(await fixture.tick()).toMatchObject([{ state: "landed" }]);
  expect(runGit(app.root, "diff", "--name-only", "HEAD~1")).toBe("six.test.js");
  expect(readdirSync(app.root)).not.toContain("node_modules");
  expect(readFileSync(join(app.root, "six.test.js"), "utf8")).toContain("6");
});
