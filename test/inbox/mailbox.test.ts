import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { DAY_MS } from "../../src/system/clock";
import { startDovecot } from "../support/dovecot";
import { MITHRA } from "../support/environment";
import { createCrashReport, createInboxFixture, createMessage } from "../support/mail";
import { writeFiles } from "../support/scratch";

async function createMailboxFixture(context) {
  const server = await startDovecot(context);
  const fixture = await createInboxFixture();
  writeFiles(fixture.environment.mithra, { "config.md": `---\nmail: ${JSON.stringify(server.account)}\n---\n` });
  return { server, ...fixture, titles: async () => (await fixture.orders()).map(({ title }) => title).sort() };
}

test("a tick outside the hours creates an order from mail without modifying the mailbox", async (context) => {
  const { server, shop, orders } = await createMailboxFixture(context);
  const hour = new Date().getUTCHours();
  await shop.ok("config", "hours", `${(hour + 3) % 24}-${(hour + 4) % 24}`);
  server.deliver(createMessage({ Subject: "shop: From long before" }), new Date(Date.now() - 30 * DAY_MS));
  server.deliver(createMessage({ Subject: "shop: Footer overlaps" }));
  server.deliver(createMessage({ From: "eve@example.net", Subject: "shop: Hello" }));
  const before = server.messages();
  expect(await shop.ok("dispatch")).toMatch(/^Filed shop-\w+/);
  expect(await orders()).toMatchObject([{ title: "Footer overlaps", origin: "mail", status: "proposed" }]);
  expect((await shop.json("inbox", "list")).notes).toMatchObject([{ from: "eve@example.net", held: "stranger" }]);
  expect(await shop.ok("inbox", "list")).toContain("mithra config mail.senders '<address>'");
  expect(await shop.ok("doctor")).toMatch(/ok: mail: logged in as sam@example.com.*\n.*mithra config mail.senders/);
  expect(server.messages()).toEqual(before);
});

test("no mail is fetched until mail.folder is set", async (context) => {
  const { server, shop } = await createMailboxFixture(context);
  await shop.ok("config", "mail.folder", "--unset");
  server.deliver(createMessage({ From: "doctor@example.net", Subject: "Your results" }));
  expect((await shop.run("inbox", "sort")).out).toContain("mithra config mail.folder INBOX");
  expect((await shop.json("inbox", "list")).notes).toEqual([]);
});

test("no mail is lost or duplicated after a restart, a new UIDVALIDITY or a deleted state file", async (context) => {
  const { server, environment, shop, titles, orders } = await createMailboxFixture(context);
  server.deliver(createMessage({ Subject: "shop: One" }));
  server.deliver(createMessage({ Subject: "shop: Two", "Message-ID": undefined }));
  await shop.ok("inbox", "sort");
  await shop.ok("done", (await orders())[0].id);
  await server.stop();
  server.deliver(createMessage({ Subject: "shop: Three" }));
  expect((await shop.run("inbox", "sort")).code).toBe(1);
  server.renumber();
  await server.start();
  await shop.ok("inbox", "sort");
  // An old message that the user moves into the IMAP folder gets a new UID.
  server.deliver(createMessage({ Subject: "shop: Four" }), new Date(Date.now() - 30 * DAY_MS));
  await shop.ok("inbox", "sort");
  rmSync(join(environment.mithra, "run/inbox"), { recursive: true });
  expect(await shop.ok("inbox", "sort")).toBe("The drop box is empty.");
  expect(await titles()).toEqual(["Four", "Three", "Two"]);
  expect(shop.orders()).not.toContain("count:");
});

test("SIGKILL during fetching or filing loses and duplicates no mail", async (context) => {
  const { server, environment, shop, box, orders } = await createMailboxFixture(context);
  for (let index = 0; index < 20; index++) {
    server.deliver(createMessage({ Subject: `shop: Add size ${index}` }));
    server.deliver(createMessage({ Subject: createCrashReport(index).subject }, createCrashReport(index).text));
  }
  const signals = [];
  for (const [directory, fileCount] of [
    [box, 5],
    [box, 25],
    ...[3, 12, 25].map((index) => [join(box, "filed"), index]),
  ]) {
    const child = spawn(process.execPath, [MITHRA, "inbox", "sort"], {
      cwd: shop.root,
      env: environment.env,
      stdio: "ignore",
    });
    const ended = once(child, "exit");
    const hasReachedFileCount = () =>
      child.exitCode !== null || (existsSync(directory) && readdirSync(directory).length >= fileCount);
    await vi.waitUntil(hasReachedFileCount, { timeout: 60_000, interval: 1 });
    child.kill("SIGKILL");
    signals.push((await ended)[1]);
  }
  expect(signals).toContain("SIGKILL");
  await shop.ok("inbox", "sort");
  const filed = await orders();
  expect([filed.length, new Set(filed.map(({ title }) => title)).size, filed[0].count]).toEqual([21, 21, 20]);
  expect(readdirSync(join(box, "filed"))).toHaveLength(40);
});

test("excess mail from unlisted senders and an oversized message do not block a listed sender's mail", async (context) => {
  const { server, shop, box, titles } = await createMailboxFixture(context);
  for (let index = 0; index < 110; index++)
    server.deliver(createMessage({ From: "eve@example.net", Subject: `Offer ${index}` }));
  server.deliver(createMessage({ Subject: "shop: Video" }, `${"x".repeat(99)}\n`.repeat(110_000)));
  server.deliver(createMessage({ Subject: "shop: Mine" }));
  const output = await shop.ok("inbox", "sort");
  for (const part of ["98 from a sender who is not in", "1 too large", "12 more messages left on the server"])
    expect(output).toContain(part);
  expect(await titles()).toEqual(["Mine"]);
  expect(readdirSync(box).every((name) => statSync(join(box, name)).size < 100_000)).toBe(true);
  await shop.ok("inbox", "drop", "--strangers");
  expect(await shop.ok("inbox", "sort")).toContain("12 from a sender who is not in");
});

test("login and connection errors appear in doctor and the briefing, and do not stop the tick", async (context) => {
  const { server, shop, drop, titles } = await createMailboxFixture(context);
  const expectFetchError = async (cause) => {
    drop({ "note.txt": `shop: Despite ${cause}` });
    await shop.ok("dispatch");
    expect(await shop.run("doctor")).toMatchObject({ code: 1, out: expect.stringContaining(cause) });
    expect(await shop.ok("brief")).toMatch(new RegExp(`Mail could not be fetched.*${cause}`));
  };
  await shop.ok("config", "mail.passwordCommand", "echo wrong");
  await expectFetchError("refused the password");
  await shop.ok("config", "mail.passwordCommand", server.account.passwordCommand);
  await shop.ok("dispatch");
  expect(await shop.ok("brief")).not.toContain("Mail could not");
  await server.stop();
  await expectFetchError("ECONNREFUSED");
  expect(await titles()).toHaveLength(2);
});
