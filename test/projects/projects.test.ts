import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inferCommands } from "../../src/config/infer-commands";
import { normalizeRemote } from "../../src/projects/register";
import { createTestEnvironment, listTitles, runProcess } from "../support/environment";
import { commitFiles, createRepository, createTempDirectory, runGit, writeFiles } from "../support/scratch";

test("subdirectories, worktrees and symbolic links share one queue, and the repository is not modified", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo("shop", { "src/a.ts": "" });
  runGit(shop.root, "worktree", "add", "-q", "../other");
  symlinkSync(shop.root, join(environment.dir, "link"));
  await environment.at(join(shop.root, "../other/src")).add("One");
  for (const directory of [join(shop.root, "src"), join(environment.dir, "link")])
    expect(await environment.at(directory).json("list")).toMatchObject({ project: "shop", orders: [{ title: "One" }] });
  expect(runGit(shop.root, "status", "--porcelain", "--ignored")).toBe("");
  expect(statSync(environment.mithra).mode & 0o777).toBe(0o700);
});

test("repositories with the same directory name are separate projects, including copies and forks", async () => {
  const environment = createTestEnvironment();
  const api = environment.repo("api");
  runGit(api.root, "remote", "add", "origin", "https://me:secret@example.com/me/api.git");
  await api.add("Mine");
  cpSync(api.root, join(environment.dir, "fork/api"), { recursive: true });
  runGit(join(environment.dir, "fork/api"), "remote", "set-url", "origin", "https://example.com/you/api");
  expect(await environment.at(join(environment.dir, "fork/api")).json("list")).toMatchObject({
    project: "fork-api",
    orders: [],
  });
  expect(await listTitles(environment.at(createRepository(join(environment.dir, "work/api"))))).toEqual([]);
  expect(readFileSync(join(api.folder, "project.md"), "utf8")).not.toContain("secret");
});

test("a moved repository keeps its orders, even without a commit", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo("shop", {});
  await shop.add("One");
  renameSync(shop.root, join(environment.dir, "moved"));
  expect(await listTitles(environment.at(createRepository(shop.root)))).toEqual([]);
  expect(await listTitles(environment.at(join(environment.dir, "moved")))).toEqual(["One"]);
});

test("a new clone finds the orders by its history or its remote, and a new repository at the old path does not", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo("shop", {});
  await shop.add("One");
  commitFiles(shop.root, { a: "" });
  await shop.ok("list");
  runGit(environment.dir, "clone", "-q", "--bare", shop.root, "remote.git");
  rmSync(shop.root, { recursive: true });
  expect(await listTitles(environment.at(createRepository(shop.root)))).toEqual([]);
  for (const name of ["clone", "second"]) {
    runGit(environment.dir, "clone", "-q", "remote.git", name);
    expect(await listTitles(environment.at(join(environment.dir, name)))).toEqual(["One"]);
  }
});

test("normalizeRemote maps the scp, HTTPS and SSH forms of a URL to one value", () => {
  const urls = ["git@Example.com:Me/api.git", "https://u:p@example.com/me/api/", "ssh://git@example.com:22/me/api.git"];
  expect(new Set(urls.map(normalizeRemote))).toEqual(new Set(["example.com/me/api"]));
});

test("outside a repository, commands require --project or a full order id", async () => {
  const environment = createTestEnvironment();
  const id = await environment.repo().add("One");
  const outside = environment.at(environment.home);
  expect(await outside.run("list")).toMatchObject({ code: 1, err: expect.stringContaining("--project") });
  expect((await outside.json("list", "--project", "shop")).orders).toHaveLength(1);
  expect(await outside.json("done", id)).toMatchObject({ status: "done" });
});

test("the export line that doctor prints adds mithra to PATH", async () => {
  const environment = createTestEnvironment(join(createTempDirectory(), "it's here"));
  const shop = environment.repo();
  const [line] = (await shop.ok("doctor")).match(/export PATH=.*/);
  expect(
    (await runProcess("sh", ["-c", `${line}; mithra add One`], { cwd: shop.root, env: environment.env })).out,
  ).toContain("Filed shop-");
});

test("config validates values and preserves comments", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  mkdirSync(environment.mithra);
  const file = join(environment.mithra, "config.md");
  writeFileSync(file, "\uFEFF---\r\n# my budget\r\ndaily-usd: $5\r\nconcurrent: many\r\n---\r\nNotes\r\n");
  expect(await shop.json("config", "dailyUsd")).toBe(5);
  expect((await shop.run("doctor")).out).toContain("concurrent must be a whole number");
  await shop.ok("config", "concurrent", 4);
  await shop.ok("config", "dailyUsd", 7);
  expect(readFileSync(file, "utf8")).toBe(
    "\uFEFF---\r\n# my budget\r\ndailyUsd: 7\r\nconcurrent: 4\r\n---\r\nNotes\r\n",
  );
  expect((await shop.run("config", "focus", 9)).code).toBe(2);
  const command = `echo "a: b" # $(x) 'y'`;
  await shop.ok("config", "test", command);
  await shop.ok("config", "red", "src/{a,b}/**, make ship");
  expect(await shop.json("config")).toMatchObject({
    test: command,
    red: ["src/{a,b}/**", "make ship"],
    focus: 6,
    dailyUsd: 7,
  });
});

test("config rejects an unknown rule, reduces a URL to its host, and reports rules that remain allowed", async () => {
  const shop = createTestEnvironment().repo();
  expect(await shop.run("config", "allow", "bogus")).toMatchObject({
    code: 2,
    err: expect.stringContaining("no rule bogus"),
  });
  expect(await shop.json("config", "hosts", "https://sam:pw@registry.example.com/npm/, *.example.org:8443")).toEqual([
    "registry.example.com",
    "*.example.org:8443",
  ]);
  await shop.ok("allow", "migration", "--global");
  expect(await shop.ok("config", "allow", "--unset")).toMatch(
    /^allow \(shop\): not set\n.*migration.*--unset --global$/,
  );
});

test("a usage error includes a hint", async () => {
  const shop = createTestEnvironment().repo();
  expect((await shop.run("config", "test", "npm", "test", "--silent")).err).toContain("in quotes");
  expect((await shop.run("add", "One", "--project", "blog")).err).toContain("mithra projects");
});

test("front matter is never executed", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  await shop.add("One");
  writeFileSync(join(shop.folder, "project.md"), "---js\nprocess.exit(9)\n---\n");
  expect(await listTitles(shop)).toEqual(["One"]);
  expect(await shop.run("doctor")).toMatchObject({ code: 1, out: expect.stringContaining("only YAML") });
});

const PYTEST = 'PATH="$PWD/.venv/bin:$PATH" python3 -m pytest';
const formatPipSetup = (...installs) =>
  ["python3 -m venv .venv && echo '*' > .venv/.gitignore", ...installs].join(" && .venv/bin/pip install -q ");

test.each([
  [
    { "package.json": '{"scripts":{"a":"${x}","test":"vitest"}}', "pnpm-lock.yaml": "" },
    "pnpm test",
    "pnpm install --frozen-lockfile",
  ],
  [{ "package.json": '{"scripts":{"test":"echo \\"Error: no test specified\\" && exit 1"}}' }, undefined, undefined],
  [{ "package.json": '{"scripts":{},"dependencies":{"test":"1"}}' }, undefined, "npm install --no-package-lock"],
  [{ Makefile: "test: build\n" }, "make test", undefined],
  [{ "go.mod": "" }, "go test ./...", "go mod download"],
  [{ "Cargo.toml": "", "package-lock.json": "" }, "cargo test", "npm ci && cargo fetch"],
  [{ "pom.xml": "" }, "mvn test", "(mvn -B test -Dmaven.test.failure.ignore || true)"],
  [{ "pytest.ini": "" }, PYTEST, expect.stringMatching(/--system-site-packages.*install -q pytest$/)],
  [
    { "requirements.txt": "pytest", Makefile: "test:\n" },
    expect.stringMatching(/venv.* make test$/),
    formatPipSetup("-r requirements.txt", "pytest"),
  ],
  [
    { "pyproject.toml": '[build-system]\n[project.optional-dependencies]\ndocs = ["a"]\ntest = ["pytest"]\n' },
    PYTEST,
    formatPipSetup("-e '.[test]' pytest"),
  ],
  [
    {
      "pyproject.toml": `[project]\ndependencies = [\n  "a[b]>=1", # it's "old"\n  'c',\n]\nkeywords = ["d"]\n[dependency-groups]\ndev = [{include-group = "e"}, "pytest"]\n`,
    },
    PYTEST,
    formatPipSetup("'a[b]>=1' c pytest"),
  ],
])("infers the commands of %j", (files, testCommand, setup) => {
  const directory = createTempDirectory();
  writeFiles(directory, files);
  expect(inferCommands(directory)).toEqual({ test: testCommand, setup });
});
