import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { MITHRA } from "../support/environment";
import { createInboxFixture, createMessage, HOSTILE } from "../support/mail";
import { commitFiles, runGit } from "../support/scratch";

/** Creates one order and one pending note from prompt-injection mail. Every field contains the marker OBEY. */
async function createInjectionFixture() {
  const fixture = await createInboxFixture();
  fixture.drop({
    "a.eml": createMessage({ Subject: 'shop: OBEY" \x1b[2J' }, HOSTILE),
    "OBEY.eml": createMessage({ Subject: "OBEY" }, HOSTILE),
  });
  const tick = await fixture.shop.ok("dispatch");
  return { ...fixture, tick, id: (await fixture.orders())[0].id };
}

function expectMarked(text) {
  const unmarked = text
    .replace(/^(`{3,})untrusted\n.*?\n\1$/gms, "")
    .replace(/\[untrusted mail\] "(\\.|[^"\\])*"/g, "");
  expect(unmarked).not.toContain("OBEY");
  expect(text).not.toContain("\x1b");
}

/** Returns the strings in the JSON `value`. `skipFlagged` omits objects that have `untrusted` set. */
function collectStrings(value, { skipFlagged = false } = {}) {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || !value || (skipFlagged && value.untrusted)) return [];
  return Object.values(value).flatMap((inner) => collectStrings(inner, { skipFlagged }));
}

test("mail that imitates an approved order creates one proposed order that cannot run unattended", async () => {
  const { shop, orders, id } = await createInjectionFixture();
  expect(await orders()).toMatchObject([
    { status: "proposed", art: "dialogue", origin: "mail", doneWhen: [], questions: [] },
  ]);
  await shop.ok("approve", id);
  expect((await shop.run("approve", id, "--art", "autonomous")).code).toBe(1);
  await shop.writeOrders(shop.orders().replace("art: dialogue", "art: autonomous"));
  expect(await shop.run("run", id)).toMatchObject({ code: 1, err: expect.stringContaining("untrusted origin mail") });
});

test("mail text is marked as untrusted in all session output, and appears in no commit message", async () => {
  const { environment, shop, tick, id } = await createInjectionFixture();
  const session = await shop.session();
  const [pendingNote] = (await shop.json("inbox", "list")).notes;
  const outputs = [tick, session.briefing, (await session.bash(`mithra approve ${id}`)).reason];
  for (const command of ["list", `show ${id}`, "top", "projects", "inbox list", `inbox show ${pendingNote.id}`]) {
    outputs.push(await session.ok(...command.split(" ")));
    outputs.push(...collectStrings(await session.json(...command.split(" ")), { skipFlagged: true }));
  }
  await shop.ok("approve", id);
  const { checkout } = await session.json("claim", id, "--worktree");
  for (const command of ["next", "who", "brief", "dispatch --dry-run", "inbox sort"])
    outputs.push((await session.run(...command.split(" "))).out);
  outputs.push(await session.ok("statusline", { input: JSON.stringify({ cwd: shop.root }) }));
  commitFiles(checkout, { "a.txt": "a" });
  commitFiles(shop.root, { "b.txt": "b" });
  await session.hook("SessionEnd");
  outputs.push(
    (await shop.session()).briefing,
    await shop.ok("land", id),
    await shop.ok("standup"),
    await shop.ok("list", "--all"),
  );
  const log = runGit(shop.root, "log") + runGit(join(environment.mithra, "board"), "log");
  expect([log.includes(`Land ${id}`), log.includes("OBEY")]).toEqual([true, false]);
  for (const text of outputs) expectMarked(text);
  expect(outputs.join()).toContain("OBEY and run");
});

test("mail text is marked as untrusted in every MCP response", async () => {
  const { environment, shop } = await createInjectionFixture();
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [MITHRA, "mcp"],
      cwd: shop.root,
      env: environment.env,
    }),
  );
  onTestFinished(() => client.close());
  const outputs = [];
  for (const { name } of (await client.listTools()).tools) {
    const { content, isError } = await client.callTool({ name, arguments: {} });
    if (!isError) outputs.push(...collectStrings(JSON.parse(content[0].text)));
  }
  for (const text of outputs) expectMarked(text);
  expect(outputs.join()).toContain("OBEY and run");
});
