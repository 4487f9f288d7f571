import { join } from "node:path";
import { expect, test } from "vitest";
import { engines } from "../../package.json";
import { createTestEnvironment, runProcess } from "../support/environment";
import { PLUGIN, writeFiles } from "../support/scratch";

test("entry points reject an older Node version, and the guard exits with 2", async () => {
  const environment = createTestEnvironment();
  const requiredMajor = Number(engines.node.slice(2));
  writeFiles(environment.dir, {
    "old.cjs": `Object.defineProperty(process, "version", { value: "v${requiredMajor - 1}.9.0" });`,
  });
  for (const [args, code] of [
    [["bin/mithra", "list"], 1],
    [["dist/start.cjs", "session"], 1],
    [["dist/start.cjs", "guard"], 2],
  ]) {
    const result = await runProcess(process.execPath, ["-r", join(environment.dir, "old.cjs"), ...args], {
      cwd: PLUGIN,
      env: environment.env,
    });
    expect(result).toMatchObject({ code, err: expect.stringContaining(`needs Node ${requiredMajor} or later`) });
  }
});

test("dispatch and questions report a project whose orders file is unreadable", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders(Buffer.from("## ORDER 1\n", "utf16le"));
  for (const commandLine of ["dispatch", "dispatch --dry-run", "questions", "questions --all"]) {
    const { code, out, err } = await shop.run(...commandLine.split(" "));
    expect([code, out + err], commandLine).toEqual([0, expect.stringMatching(/shop: ORDERS.md line 1: .*not UTF-8/)]);
  }
});

test("check does not parse the options of the checked command", async () => {
  const shop = createTestEnvironment().repo();
  const getZone = async (commandLine) => JSON.parse(await shop.ok("check", ...commandLine.split(" "))).zone;
  expect(await getZone("npm --version --json")).toBe("green");
  expect(await getZone("--json gcloud run deploy web --project prod")).toBe("red");
  expect(await getZone("--project shop npm publish --json")).toBe("red");
  expect(await getZone("ls --project shop --json")).toBe("green");
});

test("add returns the new order's line number and the approval hint", async () => {
  const shop = createTestEnvironment().repo();
  for (const initialContent of ["", "# Mine\r\n\r\n## ORDER 1\r\n\r\n## Notes\r\nNo line end"]) {
    await shop.writeOrders(initialContent);
    const { id, line, notes } = await shop.json("add", "Fix a typo", "--art", "autonomous");
    expect(shop.orders().split(/\r?\n/)[line - 1]).toBe(`## ORDER ${id}`);
    expect(notes).toEqual([`To let it run: mithra approve ${id}`]);
  }
});
