import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkHealth } from "../../src/portfolio/health";
import { rankProjects } from "../../src/portfolio/rank-projects";
import { computeProjectScore } from "../../src/portfolio/score";
import { countCommitsPerDay } from "../../src/portfolio/standup";
import { createTestEnvironment } from "../support/environment";
import { createRepository, runGit, writeFiles } from "../support/scratch";
import { createProject, startHttpServer } from "./support";

const listProjectNames = ({ projects }) => projects.map(({ name }) => name);

test("projects discovers and registers sibling repositories, but not worktrees", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo("shop");
  environment.repo("blog");
  runGit(shop.root, "worktree", "add", "-q", "../shop-fix");
  expect(listProjectNames(await environment.at(join(environment.home, "code/shop-fix")).json("projects"))).toEqual([
    "blog",
    "shop",
  ]);
  expect((await shop.json("list", "--project", "blog")).project).toBe("blog");
});

test("projects searches the configured roots recursively and reports a missing root", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo("shop");
  environment.repo("beside");
  for (const path of ["work/acme/api", "work/api", "work/node_modules/library"])
    createRepository(join(environment.home, path));
  await shop.ok("config", "roots", "~/work, ~/typo");
  const portfolio = await shop.json("projects");
  expect([listProjectNames(portfolio), portfolio.problems]).toEqual([
    ["acme-api", "api", "shop"],
    [expect.stringContaining("typo is not a directory")],
  ]);
});

test("inactivity raises a project's score, and each score is explained", async () => {
  const environment = createTestEnvironment();
  const busy = await createProject(environment, "busy", { orders: ["A", "B", "C", "D"] });
  writeFiles(busy.root, { "new.txt": "" });
  await createProject(environment, "quiet", { days: 30, orders: [{ title: "Renew?", art: "decision" }] });
  await createProject(environment, "finished", { days: 300 });
  await createProject(environment, "main", { focus: 1 });

  const text = await busy.ok("projects");
  expect(text.match(/^\d.*/gm)).toEqual([
    "1. main 48 (focus 1 = 48)",
    "2. quiet 24 (focus 6 = 8, 1 open order +1, 30 days untouched +15)",
    "3. busy 13 (focus 6 = 8, 4 open orders +4, 1 uncommitted file +1)",
    "4. finished 8 (focus 6 = 8)",
  ]);
  expect(text).toContain("Renew? [you: decide]");
});

test("the maximum score at focus 6 is below the minimum score at focus 1", () => {
  const maxScore = computeProjectScore({ focus: 6, open: 1e4, uncommitted: 1e4, daysUntouched: 1e4 });
  expect(maxScore.score).toBeLessThan(
    computeProjectScore({ focus: 1, open: 0, uncommitted: 0, daysUntouched: 0 }).score,
  );
});

test("top sorts by priority before project rank, including resting projects, and lists active sessions", async () => {
  const environment = createTestEnvironment();
  const main = await createProject(environment, "main", { focus: 1, orders: ["Main work"] });
  await createProject(environment, "side", { orders: ["Side work"] });
  await createProject(environment, "old", {
    resting: true,
    orders: ["Some day", { title: "Checkout fails", priority: 1 }],
  });
  const session = await main.session();
  await session.ok("claim", main.ids[0]);

  expect((await main.json("top")).orders.map(({ project, title }) => `${project}: ${title}`)).toEqual([
    "old: Checkout fails",
    "main: Main work",
    "side: Side work",
  ]);
  expect(await main.ok("top")).toContain(`At work in main: session ${session.key}`);
});

test("every briefing lists a project with open orders and no commit for 21 days", async () => {
  const environment = createTestEnvironment();
  const shop = await createProject(environment, "shop", { days: 20, orders: ["A"] });
  const inactive = await createProject(environment, "atlas", { days: 21, orders: ["A"] });
  await createProject(environment, "finished", { days: 90 });
  runGit(inactive.root, "gc", "-q");
  for (const shell of [shop, inactive, environment.at(environment.home)]) {
    expect((await shell.ok("brief")).match(/.*quiet for.*/g)).toEqual(["atlas: quiet for 21 days, 1 open"]);
  }
  await shop.ok("projects", "rest", "atlas");
  expect(await shop.ok("brief")).not.toContain("atlas");
  await shop.ok("projects", "wake", "atlas");
  expect(await shop.ok("brief")).toContain("atlas");

  runGit(inactive.root, "worktree", "add", "-q", "-b", "feature/coast", `${environment.dir}/tree`);
  expect(await shop.ok("brief")).toContain("atlas");
  runGit(`${environment.dir}/tree`, "commit", "-q", "--allow-empty", "-m", "Draw the coast");
  expect(await shop.ok("brief")).not.toContain("atlas");
});

test("a resting project's orders don't run unattended", async () => {
  const shop = await createProject(createTestEnvironment(), "shop", { resting: true });
  await shop.add("Tidy the footer", "--art", "autonomous", "--approve");
  expect(await shop.ok("dispatch", "--dry-run")).toContain("resting");
});

test("a deleted or corrupt repository gets a per-project error, and a moved one is rediscovered", async () => {
  const environment = createTestEnvironment();
  const healthy = await createProject(environment, "fine");
  const deleted = await createProject(environment, "gone", { orders: ["Still here"] });
  const corrupt = await createProject(environment, "corrupt");
  const moved = await createProject(environment, "moved");
  rmSync(deleted.root, { recursive: true });
  writeFiles(corrupt.root, { ".git/HEAD": "" });
  writeFiles(corrupt.folder, { "ORDERS.md": Buffer.from([0xff]) });
  renameSync(moved.root, `${moved.root}-2`);

  for (const ctx of [{ ...healthy.ctx(), readOnly: true }, healthy.ctx()]) {
    const { projects } = await rankProjects(ctx);
    expect(Object.fromEntries(projects.map(({ name, error }) => [name, error]))).toEqual({
      gone: expect.stringContaining("relink gone"),
      corrupt: expect.stringContaining("not a git repository"),
      fine: undefined,
      moved: undefined,
    });
  }
  const top = await healthy.json("top");
  expect([top.orders[0].title, top.problems.map(({ project }) => project)]).toEqual([
    "Still here",
    ["gone", "corrupt", "corrupt"],
  ]);
});

test("rename preserves orders and claims, and rejects a duplicate or invalid name", async () => {
  const environment = createTestEnvironment();
  const shop = await createProject(environment, "shop", { orders: ["A"] });
  await createProject(environment, "blog");
  const session = await shop.session();
  await session.ok("claim", shop.ids[0]);
  await shop.ok("projects", "rename", "shop", "store");

  expect(await shop.json("list")).toMatchObject({ project: "store", orders: [{ id: shop.ids[0] }] });
  expect((await environment.at(environment.home).json("show", shop.ids[0])).claim.holder).toBe(session.key);
  expect((await shop.run("projects", "rename", "store", "blog")).err).toContain("already");
  expect((await shop.run("projects", "rename", "store", "../out")).code).toBe(2);
  expect((await session.run("projects", "rename", "blog", "mine")).err).toContain("can't change blog");
});

test("relink requires permission and rejects a repository that already has orders", async () => {
  const environment = createTestEnvironment();
  const old = await createProject(environment, "shop", { orders: ["A"] });
  const rewrite = await createProject(environment, "rewrite");
  await createProject(environment, "blog", { orders: ["B"] });
  expect((await (await old.session()).bash("mithra projects relink shop ../rewrite")).permission).toBe("ask");
  expect((await old.run("projects", "relink", "shop", "../blog")).err).toContain("belongs to blog");
  await rewrite.ok("projects", "relink", "shop");
  expect(await rewrite.json("list")).toMatchObject({ project: "shop", orders: [{ title: "A" }] });
});

test("standup reports today's commits, done and landed orders, open counts and spend", async () => {
  const environment = createTestEnvironment();
  const shop = await createProject(environment, "shop", { orders: ["A", "B"] });
  await createProject(environment, "blog", { days: 2, orders: ["C"] });
  writeFiles(shop.folder, {
    "ARCHIVE.md": `## ORDER old\nstatus: done\nclosed: 2020-01-01\n\n## ORDER night\nstatus: done\nlanded: abc on main\nclosed: ${new Date().toISOString()}\n`,
  });
  await shop.ok("done", shop.ids[0]);
  const day = new Date().toISOString().slice(0, 10);
  const charge = {
    id: `${day}-a`,
    kind: "run",
    began: Date.now(),
    owner: { pid: 0, started: "" },
    cap: 3,
    usd: 1.5,
    tokens: 9,
  };
  writeFiles(environment.mithra, { [`run/runs/${day}/a/run.json`]: JSON.stringify(charge) });

  const text = await shop.ok("standup");
  expect(text).toContain(`${day}: 1 commit, 1 landed, 2 open; $1.50 of $15.00 spent on 1 run`);
  expect(text).toContain(`done ${shop.ids[0]}: A`);
  expect(text).toContain("No commits today: blog (1 open)");
  expect((await countCommitsPerDay(shop.ctx(), 3)).projects).toEqual([
    { name: "blog", counts: [1, 0, 0] },
    { name: "shop", counts: [0, 0, 1] },
  ]);
});

test("health checks run concurrently, time out, follow only same-host redirects and redact credentials", async () => {
  const environment = createTestEnvironment();
  let wasRedirected = false;
  const otherHostUrl = await startHttpServer((_, response) => {
    wasRedirected = true;
    response.end();
  });
  const pendingResponses = [];
  const siteUrl = await startHttpServer(({ url, headers }, response) => {
    if (url.startsWith("/pair")) {
      if (pendingResponses.push(response) === 2) for (const pending of pendingResponses) pending.end();
    } else if (url === "/moved") response.writeHead(302, { location: "/broken" }).end();
    else if (url === "/away") response.writeHead(302, { location: otherHostUrl }).end();
    else if (url === "/broken") response.writeHead(503).end();
    else if (url.startsWith("/login")) response.writeHead(headers.authorization ? 200 : 401).end();
  });
  const urls = {
    a: `${siteUrl}/pair`,
    b: `${siteUrl}/pair`,
    c: `${siteUrl}/moved`,
    d: `${siteUrl}/silent`,
    e: `${siteUrl}/away`,
    f: `${siteUrl.replace("//", "//me:secret@")}/login?token=secret`,
  };
  for (const [name, url] of Object.entries(urls)) await createProject(environment, name, { url });

  const health = await checkHealth(environment.at(environment.home).ctx(), undefined, 2000);
  expect(health.checks.map(({ project, ok, status, error }) => [project, ok, status ?? error])).toEqual([
    ["c", false, 503],
    ["d", false, "no response within 2 s"],
    ["a", true, 200],
    ["b", true, 200],
    ["e", true, 302],
    ["f", true, 200],
  ]);
  expect([wasRedirected, JSON.stringify(health).includes("secret")]).toEqual([false, false]);
  expect(await environment.at(environment.home).ok("health", "--project", "c")).toMatch(/^c: DOWN \(503/);
});
