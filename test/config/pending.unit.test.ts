import { expect, test } from "vitest";
import { computePendingSettings, describePendingSettings, excludePendingSettings } from "../../src/config/pending";
import { getProjectSettings, parseProjectSettings } from "../../src/config/settings";
import { loadProject } from "../../src/projects/registry";
import { createTempDirectory, writeFiles } from "../support/scratch";

test.each([
  { local: {}, remote: { delivery: "pr" }, effective: "local", incoming: "pr" },
  { local: {}, remote: { Delivery: " PR " }, effective: "local", incoming: "pr" },
  { local: { delivery: "branch" }, remote: { delivery: "pr" }, effective: "branch", incoming: "pr" },
  { local: { delivery: "pr" }, remote: {}, effective: "pr", incoming: "local" },
  { local: { delivery: "branch" }, remote: { delivery: "invalid" }, effective: "branch", incoming: "local" },
])(
  "the accepted delivery stays $effective until the synced settings $remote are accepted",
  ({ local, remote, effective, incoming }) => {
    const stored = parseProjectSettings(remote);
    const pending = computePendingSettings(parseProjectSettings(local), stored);
    expect(describePendingSettings(pending)).toEqual([`delivery becomes "${incoming}"`]);
    expect(excludePendingSettings(stored, pending).delivery).toBe(effective);
    expect(excludePendingSettings(stored, undefined).delivery).toBe(incoming);
  },
);

test.each([
  ["delivery: pr", { delivery: { came: ["pr"], instead: "local" } }, /set delivery to pr.*mithra sync --accept/],
  ["delivery: branch", { delivery: { came: ["branch"], instead: "pr" } }, /set delivery to branch/],
  ["delivery: pr", { delivery: "pr" }, /is invalid/],
  ["delivery: pull-request", {}, /delivery must be/],
  ["delivery: [pr", {}, /project\.md/],
  ["delivery: local", { delivery: { came: ["pr"], instead: "local" } }, undefined],
  ["delivery: pr\nports: none of them", { test: { came: ["make"] } }, undefined],
])("the delivery blocker for %j with the pending settings %j is %s", (settings, pending, expected) => {
  const ctx = { home: createTempDirectory(), env: {}, now: Date.now };
  writeFiles(ctx.home, { "board/projects/shop/project.md": "---\nid: shop\n---\n" });
  const project = loadProject(ctx, "shop");
  writeFiles(ctx.home, {
    "board/projects/shop/project.md": `---\nid: shop\n${settings}\n---\n`,
    "run/unaccepted/shop.json": JSON.stringify(pending),
  });
  expect(getProjectSettings(ctx, project).deliveryBlocker).toEqual(expected && expect.stringMatching(expected));
});
