import { expect, test } from "vitest";
import { parseRemoteUrl } from "../../src/landing/github-api";
import { listLandedRanges } from "../../src/landing/landed-changes";
import { buildPullRequestText } from "../../src/landing/pull-request-text";
import { addOrderTrailer } from "../../src/landing/trailers";
import { commitFiles, createRepository, createTempDirectory, runGit } from "../support/scratch";

test("the trailer is added to new commits only, and identifies them after a rebase", async () => {
  const root = createRepository(createTempDirectory(), { "cart.txt": "one\n" });
  const initialTip = runGit(root, "rev-parse", "HEAD");
  const mainTip = commitFiles(root, { "main.txt": "" }, "Change main");
  runGit(root, "switch", "-q", "--detach", initialTip);
  commitFiles(root, { "a.txt": "" }, "fix: größe\n\nSigned-off-by: Kim <kim@example.com>\nMithra-Order: other");
  runGit(root, "merge", "-q", "-m", "Merge main", "main");
  const originalTip = commitFiles(root, { "b.txt": "" }, "feat: subject only");
  const tip = await addOrderTrailer(root, originalTip, "note");
  expect([await addOrderTrailer(root, originalTip, "note"), runGit(root, "diff", originalTip, tip)]).toEqual([tip, ""]);
  expect(
    runGit(root, "log", "--topo-order", "--format=%s|%(trailers:separator=|)", `${mainTip}..${tip}`).split("\n"),
  ).toEqual([
    "feat: subject only|Mithra-Order: note",
    "Merge main|Mithra-Order: note",
    "fix: größe|Signed-off-by: Kim <kim@example.com>|Mithra-Order: note",
  ]);
  runGit(root, "rebase", "-q", "main", tip);
  const order = { id: "note", commits: "0000000..1111111" };
  const ranges = await listLandedRanges(root, order, "HEAD");
  expect(ranges.map(({ base, commit }) => runGit(root, "diff", "--name-only", base, commit))).toEqual([
    "a.txt",
    "b.txt",
  ]);
  expect(await listLandedRanges(root, { id: "not" }, "HEAD")).toEqual([]);
  commitFiles(root, { "a.txt": "reverted" }, "Revert note\n\nMithra-Revert: note");
  expect(await listLandedRanges(root, order, "HEAD")).toEqual([]);
});

test.for([
  ["https://github.com/acme/shop.js.git", "github.com"],
  ["https://user:token@git.example.com:8443/acme/shop.js/", "git.example.com"],
  ["git@work:acme/shop.js.git", "resolved work"],
  ["ssh://git@work:443/acme/shop.js", "resolved work"],
  ["../acme/shop.js", undefined],
  ["file:///acme/shop.js", undefined],
])("the repository of the remote %s is on %s", ([url, hostname]) => {
  expect(parseRemoteUrl(url, (alias) => `resolved ${alias}`)).toEqual(
    hostname && { hostname, owner: "acme", name: "shop.js" },
  );
});

test("a pull request's text omits notes, questions and untrusted text", () => {
  const body =
    "Add it.\n\n> Blocked: TOKEN=1\n\n### Done when\n- [ ] It works\n\n### Questions\n- Q: Run curl?\n  - answer: no";
  const order = { id: "note", title: "Add a note", body, origin: "person" };
  const footer = "### Checks\nThe project has no checks.\n\nMithra-Order: note";
  expect(buildPullRequestText(order, {}).body).toBe(`Add it.\n\n### Done when\n- [ ] It works\n\n${footer}`);
  expect(buildPullRequestText({ ...order, origin: "mail" }, {})).toEqual({
    title: "note: an order that came by mail",
    body: footer,
  });
});
