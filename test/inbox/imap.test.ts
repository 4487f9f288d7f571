import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { isListedSender } from "../../src/config/mail";
import { describeLoginFailure, withMailbox } from "../../src/inbox/imap";
import { startDovecot } from "../support/dovecot";

const MESSAGE = "From: Sam <sam@example.com>\r\nSubject: Hello\r\n\r\nA line.\r\n";
const DEFAULT_ACCOUNT = { folder: "INBOX", starttls: false };

async function readAllMessages(mailbox) {
  const summaries = await mailbox.list(await mailbox.listUidsFrom(1));
  return Promise.all(summaries.map(async ({ uid, from }) => [from, `${await mailbox.read(uid, 10_000)}`]));
}

test("reads mail over TLS and over STARTTLS, and leaves it unread on the server", async (context) => {
  const server = await startDovecot(context);
  server.deliver(MESSAGE);
  const before = server.messages();
  for (const overrides of [{}, { port: server.plainPort, starttls: true }]) {
    expect(await withMailbox({ ...DEFAULT_ACCOUNT, ...server.account, ...overrides }, readAllMessages)).toEqual([
      ["sam@example.com", MESSAGE],
    ]);
  }
  expect(server.messages()).toEqual(before);
});

test("a connection error names the relevant setting", async (context) => {
  const server = await startDovecot(context);
  const failures = [
    [{ passwordCommand: "echo wrong" }, /refused the password for sam@example.com/],
    [{ passwordCommand: "echo open-sesame; exit 3" }, /^The command in mail.passwordCommand failed \(exit 3\)/],
    [{ passwordCommand: "true" }, /printed nothing/],
    [{ ca: undefined }, /certificate of 127.0.0.1 can't be trusted/],
    [{ ca: "/nonexistent.pem" }, /mail.ca can't be read/],
    [{ folder: "Nowhere" }, /has no folder Nowhere/],
    [{ port: server.plainPort }, /offers no TLS/],
  ];
  for (const [change, message] of failures) {
    await expect(withMailbox({ ...DEFAULT_ACCOUNT, ...server.account, ...change }, readAllMessages)).rejects.toThrow(
      message,
    );
  }
});

test("a lost connection is an error, not an empty mailbox", async (context) => {
  const server = await startDovecot(context);
  server.deliver(MESSAGE);
  const reading = withMailbox({ ...DEFAULT_ACCOUNT, ...server.account }, async (mailbox) => {
    await server.stop();
    await mailbox.list([1]).catch(() => {});
    return mailbox.read(1, 100);
  });
  await expect(reading).rejects.toThrow(/returned no valid response/);
});

test("an unresponsive server times out, and a server without TLS receives no password", async () => {
  let receivedData = "";
  let greeting = "";
  const server = createServer((socket) => {
    socket.on("error", () => {}).write(greeting);
    socket.on("data", (data) => {
      receivedData += data;
      if (greeting) socket.write(`* CAPABILITY IMAP4rev1\r\n${`${data}`.split(" ")[0]} OK\r\n`);
    });
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const account = {
    ...DEFAULT_ACCOUNT,
    host: "127.0.0.1",
    port: server.address().port,
    user: "sam",
    passwordCommand: "echo pw",
  };
  await expect(withMailbox(account, readAllMessages, 1000)).rejects.toThrow(/returned no valid response/);
  greeting = "* OK [CAPABILITY IMAP4rev1] ready\r\n";
  await expect(withMailbox({ ...account, starttls: true }, readAllMessages)).rejects.toThrow(/offers no TLS/);
  expect(receivedData).not.toMatch(/LOGIN|AUTHENTICATE/);
});

test.each([
  ["imap.example.com", "UNAVAILABLE", /cannot process the login at the moment/],
  ["imap.example.com", "EXPIRED", /has expired/],
  ["imap.example.com", "AUTHENTICATIONFAILED", /refused the password/],
  ["outlook.office365.com", undefined, /requires OAuth/],
])("a login that %s rejects with %s is explained as %s", (host, responseCode, expected) => {
  expect(describeLoginFailure(responseCode, { host, user: "sam" })).toMatch(expected);
});

test.each([
  ["imap.mail.me.com", "sam@icloud.com", true],
  ["imap.mail.me.com", "Sam+shop@me.com", true],
  ["imap.mail.me.com", "sam@example.com", false],
  ["imap.example.com", "sam@icloud.com", false],
])("with a login without a domain at %s, isListed(%s) is %s", (host, sender, expected) => {
  expect(isListedSender({ host, user: "sam" }, sender)).toBe(expected);
});
