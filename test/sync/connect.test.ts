import { execFileSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestEnvironment, getClockOffsetEnv } from "../support/environment";
import { createMachines, listSortedTitles, syncAll } from "../support/machines";
import { createMinimalEnv, createRepository, runGit, writeFiles } from "../support/scratch";

test("connecting two boards pairs projects by repository and preserves local claims and pauses", async () => {
  const { machines, remote } = await createMachines(["desk", "laptop"], { joined: false });
  const [desk, laptop] = machines;
  const [shop, store, unrelated] = [desk.clone("shop"), laptop.clone("store"), laptop.environment.repo("shop")];
  await shop.add("From the desk");
  await unrelated.add("Another repository");
  await store.ok("claim", await store.add("From the laptop"));
  await store.ok("pause", "--project", "store");
  expect(await desk.connect()).toContain("mithra config dispatcher desk --project shop");
  const output = await laptop.connect();
  expect(output).toContain("store is now called shop");
  expect(output).toContain("shop is now called shop2");
  await desk.sync();
  for (const terminal of [shop, store])
    expect(await listSortedTitles(terminal)).toEqual(["From the desk", "From the laptop"]);
  expect(await listSortedTitles(unrelated)).toEqual(["Another repository"]);
  expect(await listSortedTitles(shop, "--project", "shop2")).toEqual(["Another repository"]);
  expect(await store.ok("who")).toContain("the user holds store-");
  expect(await shop.ok("who")).toContain("on laptop holds store-");
  expect(await store.ok("brief")).toMatch(/paused/i);
  expect(runGit(remote, "ls-tree", "--name-only", "main").split("\n")).toEqual(["FORMAT", "machines", "projects"]);
  expect(await shop.ok("doctor")).toContain("No machine is the dispatcher of shop, shop2");
});

test.each([false, true])("the board is pushed to the remote's default branch (http: %s)", async (http) => {
  const { machines, remote } = await createMachines(["a", "b"], { http, joined: false });
  runGit(remote, "symbolic-ref", "HEAD", "refs/heads/master");
  await machines[0].clone().add("Cart");
  for (const machine of machines) await machine.connect();
  expect(runGit(remote, "branch")).toBe("* master");
  expect(await listSortedTitles(machines[1].outside, "--project", "shop")).toEqual(["Cart"]);
});

test("sync, brief and approve print the command that assigns a missing dispatcher", async () => {
  const [desk] = (await createMachines(["desk"], { joined: false })).machines;
  const [shop, blog] = [desk.clone(), desk.environment.repo("blog")];
  const id = await shop.add("Cart", "--art", "autonomous", "--approve");
  await blog.ok("list");
  for (const output of [await desk.connect(), await blog.ok("brief"), await shop.ok("approve", id), await desk.sync()])
    expect(output).toContain("mithra config dispatcher desk --project shop");
});

test("an idle board makes no commits, now or a day later", async () => {
  const { machines, tip } = await createMachines(["a", "b"]);
  await machines[0].add("Something");
  await syncAll(...machines);
  const before = tip();
  for (const machine of machines) {
    expect(await machine.sync()).toContain("nothing new");
    await machine.ok("dispatch", { env: getClockOffsetEnv(86_400_000) });
    expect([tip(), runGit(machine.board(), "rev-parse", "HEAD")]).toEqual([before, before]);
  }
});

test("a newer format, a non-board repository and an option as the address are rejected without changes", async () => {
  const { machines, dir, tip, pushByHand } = await createMachines(["a"]);
  const [a] = machines;
  const code = createRepository(join(dir, "unrelated"));
  const codeRefs = runGit(code, "for-each-ref");
  const emptyProject = a.environment.repo("young", {});
  runGit(dir, "init", "-q", "--bare", "young.git");
  runGit(emptyProject.root, "remote", "add", "origin", join(dir, "young.git"));
  await emptyProject.ok("list");
  expect((await a.run("sync", join(dir, "young.git"))).err).toContain("other than a Mithra board");
  expect((await a.run("sync", code)).err).toContain("other than a Mithra board");
  runGit(code, "branch", "-m", "trunk");
  expect((await a.run("sync", code)).err).toContain("other than a Mithra board");
  expect(runGit(code, "for-each-ref")).toBe(codeRefs.replace("main", "trunk"));
  for (const address of ["--upload-pack=x", "ext::x", "ssh://-oX/y"])
    expect((await a.run("sync", "--", address)).code).toBe(2);
  expect(await a.ok("brief")).not.toContain("Not synced");
  expect(await a.sync()).toContain("board.git");

  pushByHand((board) => writeFiles(board, { FORMAT: "3\n", "WORKING_MEMORY.md": "- new\n" }));
  const before = tip();
  await a.add("Still works here");
  expect(await a.run("sync")).toMatchObject({ code: 1, err: expect.stringMatching(/format 3.*claude plugin update/) });
  expect([tip(), a.read("FORMAT"), a.read("WORKING_MEMORY.md")]).toEqual([before, "1\n", undefined]);
});

test("links and unsupported paths in a remote tree are never written to disk", async () => {
  const { machines, remote, pushByHand } = await createMachines(["a"]);
  const [a] = machines;
  pushByHand((board) => {
    symlinkSync(a.environment.home, join(board, "memory"));
    writeFiles(board, { ".gitignore": "*\n", "a\nb.md": "x", "plain.md": "fine" });
    runGit(board, "add", "-f", ".");
  });
  const makeTree = (input) =>
    execFileSync("git", ["mktree"], {
      cwd: remote,
      env: createMinimalEnv("/nonexistent"),
      input,
      encoding: "utf8",
    }).trim();
  const inner = makeTree(`100644 blob ${runGit(remote, "rev-parse", "main:FORMAT")}\tconfig.md\n`);
  const tree = makeTree(`${runGit(remote, "ls-tree", "main")}\n040000 tree ${inner}\t..\n040000 tree ${inner}\t.git\n`);
  runGit(remote, "update-ref", "refs/heads/main", runGit(remote, "commit-tree", "-p", "main", "-m", "Odd", tree));
  expect(await a.sync()).toMatch(/Left out of the board.*"\.\.\/config.md".*"memory"/);
  const paths = ["memory", ".gitignore", "a\nb.md", "../config.md", ".git/config.md", "plain.md"];
  expect(paths.filter((path) => existsSync(a.board(path)))).toEqual(["plain.md"]);
  expect(await a.sync()).toContain("nothing new");
});

test("a token in the address works, and is in no output and not on the board", async () => {
  const { machines, server, remote } = await createMachines(["a"], { http: true, joined: false });
  const { outside } = machines[0];
  server.before = (request, response) =>
    request.headers.authorization !== `Basic ${btoa("sam:s3cret")}` &&
    response.writeHead(401, { "WWW-Authenticate": "Basic" }).end();
  const outputs = [await outside.ok("sync", `http://sam:s3cret@${server.host}/board.git`)];
  server.before = (_, response) => response.writeHead(500).end();
  outputs.push((await outside.run("sync")).err, (await outside.run("doctor")).out, await outside.ok("brief"));
  for (const text of outputs) expect(text).toContain(`http://${server.host}/board.git`);
  expect([...outputs, runGit(remote, "log", "-p", "main")].join()).not.toContain("s3cret");
});

test("machines get different names, and a renamed one keeps its projects", async () => {
  const { machines, url } = await createMachines(["a", "b"], { joined: false });
  const [a, b] = machines.map((machine) => machine.clone());
  const names = [(await a.json("sync", url)).machine, (await b.json("sync", url)).machine];
  expect(names[1]).toBe(`${names[0]}-2`);
  await b.ok("config", "dispatcher", names[1]);
  expect((await b.run("sync", "--name", names[0])).err).toContain("Another machine is called");
  await b.ok("sync", "--name", "Big Desk");
  await a.ok("sync");
  await a.add("Run me", "--art", "autonomous", "--approve");
  await a.ok("sync", "--off");
  expect(await a.ok("dispatch", "--dry-run")).toContain("big-desk runs the orders of shop");
  expect((await a.run("sync")).err).toContain("not shared");
});

test("a board syncs to a SHA-1 remote when git's default object format is SHA-256", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const remote = join(environment.dir, "board.git");
  runGit(environment.dir, "init", "-qb", "main", "--bare", remote);
  // The setting exists since git 2.47.
  if (process.env.NEWER_GIT_DIRECTORY)
    environment.env.PATH = `${process.env.NEWER_GIT_DIRECTORY}:${environment.env.PATH}`;
  writeFiles(environment.home, { ".gitconfig": "[init]\n\tdefaultObjectFormat = sha256\n" });
  await shop.add("Trim coupon codes");
  await shop.ok("sync", remote);
  expect(runGit(remote, "show", "main:projects/shop/ORDERS.md")).toContain("Trim coupon codes");
});
