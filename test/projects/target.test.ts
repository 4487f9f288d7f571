import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { resolveProject } from "../../src/actors/authorization";
import { PROJECT_SETTINGS } from "../../src/config/schema";
import { findDefaultBranch } from "../../src/git/repository";
import { getRepository } from "../../src/projects/registry";
import { createTestEnvironment, listTitles } from "../support/environment";
import { createMachines, syncAll } from "../support/machines";
import { commitFiles, createRepository, runGit, writeFiles } from "../support/scratch";

/** Returns terminals in blog and shop, two clones of one starter that registered in this sequence. */
async function createStarterClones() {
  const environment = createTestEnvironment();
  createRepository(join(environment.dir, "starter"));
  const [blog, shop] = ["blog", "shop"].map((name) => {
    runGit(environment.dir, "clone", "-q", "starter", name);
    const terminal = environment.at(join(environment.dir, name));
    const setOwnRemote = () =>
      runGit(terminal.root, "remote", "set-url", "origin", join(environment.dir, `${name}.git`));
    return { ...terminal, setOwnRemote };
  });
  await blog.ok("list");
  return { environment, blog, shop };
}

const getProjectName = async (terminal) => (await terminal.json("list")).project;

test.for([["blog"], ["shop"], ["blog", "shop"]].map((names) => ({ names })))(
  "two clones of a starter become two projects after $names changed their remote",
  async ({ names }) => {
    const clones = await createStarterClones();
    const { blog, shop } = clones;
    const session = await shop.session();
    expect(await getProjectName(shop)).toBe("blog");
    for (const name of names) clones[name].setOwnRemote();
    expect(await session.add("Add a cart")).toMatch(/^shop-/);
    expect([await listTitles(shop), await listTitles(blog), await getProjectName(blog)]).toEqual([
      ["Add a cart"],
      [],
      "blog",
    ]);
  },
);

test("a new clone of the starter does not join a project whose remote has changed since its last use", async () => {
  const { blog, shop } = await createStarterClones();
  blog.setOwnRemote();
  expect(await getProjectName(shop)).toBe("shop");
});

test("clones that 0.10.0 kept in one project are separated, and their shared orders wait for a relink", async () => {
  const { environment, blog, shop } = await createStarterClones();
  const sharedId = await shop.add("Add a cart", "--art", "autonomous", "--approve");
  shop.setOwnRemote();
  await shop.ok("list");
  const file = join(environment.mithra, "run/projects.json");
  const locations = JSON.parse(readFileSync(file, "utf8"));
  const [{ id, name }] = locations;
  writeFileSync(file, JSON.stringify(locations.map(({ remote, splitFrom, ...rest }) => ({ ...rest, id, name }))));
  const laterId = await blog.add("Add a post", "--art", "autonomous", "--approve");
  expect(await getProjectName(shop)).toBe("shop");
  const blockedLines = (await blog.ok("dispatch", "--dry-run")).split("\n").filter((line) => line.includes("relink"));
  expect(blockedLines).toEqual([expect.stringContaining(sharedId)]);
  expect(blockedLines[0]).not.toContain(laterId);
  expect((await blog.run("run", sharedId)).err).toContain(`${shop.root} shared this queue`);
  await blog.ok("projects", "relink", "blog", blog.root);
  expect(await blog.ok("dispatch", "--dry-run")).not.toContain("relink");
});

test("work lands on init.defaultBranch or on the defaultBranch setting, never on the checked-out branch", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  runGit(shop.root, "branch", "-m", "dev");
  runGit(shop.root, "branch", "release");
  const id = await shop.add("Add a note", "--art", "autonomous", "--approve");
  runGit(shop.root, "switch", "-qc", `mithra/${id}`);
  commitFiles(shop.root, { "note.txt": "" });
  runGit(shop.root, "switch", "-qc", "experiment", "dev");
  expect(await shop.ok("dispatch", "--dry-run")).toContain("mithra config defaultBranch <branch> --project shop");
  expect((await shop.run("land", id)).err).toContain("mithra config defaultBranch");
  writeFiles(environment.home, { ".gitconfig": "[init]\ndefaultBranch = dev\n" });
  expect((await shop.json("land", id, "--dry-run")).target).toBe("dev");
  await shop.ok("config", "defaultBranch", "release");
  await shop.ok("land", id);
  const listFiles = (branch) => runGit(shop.root, "ls-tree", "--name-only", branch);
  expect(["release", "dev", "experiment"].map(listFiles)).toEqual(["README.md\nnote.txt", "README.md", "README.md"]);
  runGit(shop.root, "switch", "-q", "release");
  expect((await (await shop.session()).bash("git merge experiment")).reason).toContain("default-branch");
});

test("defaultBranch accepts branch names only", () => {
  const isAccepted = (name) => PROJECT_SETTINGS.defaultBranch.read(name) !== undefined;
  const valid = ["dev", "release/1.x", "größe", "v2_main"];
  const invalid = ["", "--force", "a b", "a..b", "a:b", "HEAD", "refs/heads/a", "a/", "a.lock", "a@{1}", "a*"];
  expect([...valid, ...invalid].filter(isAccepted)).toEqual(valid);
});

test("a defaultBranch from another machine takes effect once it is accepted", async () => {
  const [a, b] = (await createMachines(["a", "b"])).machines;
  const getTarget = async () => findDefaultBranch(getRepository(await resolveProject(b.ctx())));
  await a.ok("config", "defaultBranch", "release");
  await syncAll(a, b);
  expect(await getTarget()).toBe("main");
  await b.ok("sync", "--accept");
  expect(await getTarget()).toBe("release");
});
