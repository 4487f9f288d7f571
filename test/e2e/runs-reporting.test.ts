import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  createDeferredReply,
  createRunFixture,
  getOrderId,
  PASS_REVIEW,
  SHOP,
  scriptWorker,
} from "../support/run-fixture";
import { commitFiles, runGit, writeFiles } from "../support/scratch";

/** Returns the contents of every file under `root`, including `.git`, except the objects and branches that a run adds. */
function readSnapshot(root) {
  const paths = readdirSync(root, { recursive: true }).filter(
    (path) => !/^\.git\/objects|refs\/heads\/mithra/.test(path),
  );
  return paths
    .filter((path) => statSync(join(root, path)).isFile())
    .map((path) => [path, readFileSync(join(root, path), "hex")]);
}

function addRemote({ shop, environment }) {
  runGit(environment.dir, "clone", "-q", "--bare", shop.root, "remote.git");
  runGit(shop.root, "remote", "add", "origin", join(environment.dir, "remote.git"));
  runGit(shop.root, "fetch", "-q");
  runGit(shop.root, "branch", "-qu", "origin/main");
  return join(environment.dir, "remote.git");
}

test("the user's checkout, stash and rebase are unchanged by a run and its landing, and nothing is pushed", async (context) => {
  const fixture = await createRunFixture(context, { ...SHOP, ".gitignore": "*.log" });
  const { root } = fixture.shop;
  const remote = addRemote(fixture);
  writeFiles(root, { "cart.txt": "stashed" });
  runGit(root, "stash");
  runGit(root, "switch", "-qc", "feature");
  commitFiles(root, { "feature.txt": "x" });
  runGit(root, "-c", "sequence.editor=sed -i.old s/^pick/edit/", "rebase", "-i", "main");
  writeFiles(root, { "cart.txt": "uncommitted", "debug.log": "ignored", "new.txt": "untracked" });
  await fixture.approved();
  const before = readSnapshot(root);
  const remoteRefs = runGit(remote, "for-each-ref");
  const review = createDeferredReply(PASS_REVIEW);
  fixture.reviewer = review.step;
  const tick = fixture.tick();
  await review.reached;
  expect(readSnapshot(root)).toEqual(before);
  review.open();
  expect(await tick).toMatchObject([{ state: "landed" }]);
  const omitLandingRefs = (files) =>
    files.filter(([path]) => !/refs\/heads\/main$|refs\/mithra\/landed\/|packed-refs/.test(path));
  expect([omitLandingRefs(readSnapshot(root)), runGit(remote, "for-each-ref")]).toEqual([
    omitLandingRefs(before),
    remoteRefs,
  ]);
  expect(runGit(root, "ls-tree", "--name-only", "main")).not.toContain("feature.txt");
});

test.for([
  ["harmless.txt", "landed"],
  ["trap.txt", "failed"],
])(
  "if the default branch gains %s after the tests, the merge is tested again and has %s",
  async ([file, state], context) => {
    const fixture = await createRunFixture(context, { Makefile: "test:\n\t@ls; test ! -e trap.txt -o ! -e a.txt\n" });
    const { shop } = fixture;
    fixture.worker = scriptWorker("touch a.txt");
    fixture.reviewer = () => commitFiles(shop.root, { [file]: "" }) && PASS_REVIEW;
    const run = JSON.parse((await shop.run("run", await fixture.approved(), "--json")).out);
    expect([run.state, (await shop.json("runs", run.id)).test]).toEqual([state, expect.stringContaining(file)]);
    expect(runGit(shop.root, "rev-parse", "main") === run.checked.commit).toBe(state === "landed");
  },
);

test("a default branch that is behind its upstream is fast-forwarded, and the briefing summarizes the runs", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop, worker } = fixture;
  addRemote(fixture);
  const upstream = commitFiles(shop.root, { "theirs.txt": "" });
  runGit(shop.root, "push", "-q");
  runGit(shop.root, "reset", "-q", "--hard", "HEAD~1");
  const green = await fixture.approved("Green");
  const yellow = await fixture.approved("Yellow");
  fixture.worker = (request) => (getOrderId(request) === yellow ? scriptWorker("touch yarn.lock") : worker)(request);
  await fixture.tick();
  expect(runGit(shop.root, "rev-parse", "main~1")).toBe(upstream);
  const { briefing } = await shop.session();
  expect(briefing).toMatch(/Runs in the last 24 h: 1 landed, 1 in review; 2 runs cost \$0\.0\d/);
  expect(briefing).toContain("shop: 1 landed order on main is not pushed");
  expect(briefing).toMatch(new RegExp(`${yellow} review: it changes dependencies.*${green} landed`, "s"));
  runGit(shop.root, "push", "-q");
  expect(await shop.ok("brief")).not.toContain("not pushed");
});

test("a repository with special characters in its path, a local identity and signed commits is sandboxed and lands", async (context) => {
  const fixture = await createRunFixture(context);
  const { environment } = fixture;
  const app = environment.repo("my [old] café (1)", SHOP);
  environment.env = Object.fromEntries(
    Object.entries(environment.env).filter(([name]) => !/^GIT_(AUTHOR|COMMITTER)/.test(name)),
  );
  writeFiles(environment.home, { ".gitconfig": "[commit]\ngpgSign = true\n[merge]\nff = false\n" });
  writeFiles(app.root, { "private.txt": "" });
  runGit(app.root, "config", "user.name", "Kim");
  runGit(app.root, "config", "user.email", "kim@example.com");
  fixture.worker = scriptWorker(`node -p 'fs.existsSync("${app.root}/private.txt")' > seen.txt`);
  await app.add("Look around", "--art", "autonomous", "--approve");
  expect(await fixture.tick()).toMatchObject([{ state: "landed" }]);
  expect([runGit(app.root, "show", "main:seen.txt"), runGit(app.root, "log", "-1", "--format=%an")]).toEqual([
    "false",
    "Kim",
  ]);
});
