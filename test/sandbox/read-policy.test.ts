import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { buildReadPolicy } from "../../src/sandbox/read-policy";
import { buildNetworkSettings } from "../../src/system/sandbox-network";
import { createTestEnvironment } from "../support/environment";
import { createRepository, createTempDirectory, writeFiles } from "../support/scratch";

const EMPTY_INPUT = {
  directories: [],
  privatePaths: [],
  sockets: [],
  inferred: [],
  explicit: [],
  checkout: "/nonexistent",
};

test("in a system directory, only the repositories are hidden", () => {
  const [repository, other] = [createRepository(createTempDirectory()), createTempDirectory()];
  const { hidden } = buildReadPolicy({ ...EMPTY_INPUT, directories: [dirname(repository), "/usr"] });
  expect(hidden).toContain(repository);
  expect(hidden.filter((path) => [other, dirname(repository), "/usr"].includes(path))).toEqual([]);
});

test("a private path stays hidden within a readable directory, and the checkout keeps its own files", () => {
  const home = createTempDirectory();
  writeFiles(home, { "code/shop/.env": "", "code/docs/a": "", ".mithra/run/.npmrc": "" });
  const [code, shop, checkout] = ["code", "code/shop", ".mithra/run"].map((path) => join(home, path));
  const input = { directories: [home, code, shop], inferred: [home, shop], explicit: [code], checkout };
  expect(buildReadPolicy({ ...EMPTY_INPUT, ...input })).toEqual({
    hidden: [home, shop],
    readable: [checkout, code],
    links: {},
  });
});

test("on macOS, local ports are closed unless `ports` is all, and only the sandbox's sockets are allowed", () => {
  const buildMacSettings = (ports) =>
    buildNetworkSettings({ hidden: [], readable: [], hosts: [], ports }, "/tmp/own", "darwin");
  expect(buildMacSettings([])).toEqual({
    allowedDomains: [],
    allowLocalBinding: false,
    allowUnixSockets: ["/tmp/own"],
  });
  expect([buildMacSettings(["6379"]).allowLocalBinding, buildMacSettings(["all"]).allowLocalBinding]).toEqual([
    false,
    true,
  ]);
});

test("`sandbox` can be set for one project, and --project is refused for a machine setting", async () => {
  const environment = createTestEnvironment();
  const [shop, blog] = [environment.repo("shop"), environment.repo("blog")];
  await shop.ok("list");
  expect(await blog.ok("config", "sandbox", "false", "--project", "shop")).toBe("sandbox (shop): false");
  const readValues = () => Promise.all([shop, blog].map((repository) => repository.json("config", "sandbox")));
  expect(await readValues()).toEqual([false, true]);
  await shop.ok("config", "sandbox", "true");
  await shop.ok("config", "sandbox", "false", "--global");
  expect(await readValues()).toEqual([true, false]);
  const errors = await Promise.all([
    shop.run("config", "dailyUsd", "200", "--project", "shop"),
    shop.run("config", "mail.host", "example.com", "--project", "shop"),
    shop.run("config", "sandbox", "false", "--project", "shop", "--global"),
    shop.run("config", "ports", "80"),
    shop.run("config", "readable", "data"),
  ]);
  expect(errors.map(({ err }) => err)).toEqual(
    [
      /dailyUsd is a machine setting/,
      /mail is a machine setting/,
      /exclude each other/,
      /1024 to 65535/,
      /start with \//,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(await shop.json("config", "dailyUsd")).toBe(15);
});
