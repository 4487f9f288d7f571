import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isRawMessage, parseNote } from "../../src/inbox/parse";
import { routeNote } from "../../src/inbox/route";
import { createMessage, createMultipartMessage } from "../support/mail";

const PHOTO =
  'Content-Type: image/png\nContent-Disposition: attachment; filename="cart.png"\nContent-Transfer-Encoding: base64\n\niVBORw0KGgo=';
const WINDOWS_1252_HEADERS = { "Content-Type": "text/plain; charset=windows-1252" };
const FORWARDED_MESSAGE = createMessage({ From: "kim@example.org", Subject: "Cart is slow" }, "It takes a minute.");

test.for([
  ["no subject", createMessage({}, "\nFix the footer\nIt overlaps."), { subject: "Fix the footer" }],
  ["only a subject", createMessage({ Subject: "Fix the footer" }), { subject: "Fix the footer", text: "" }],
  [
    "HTML only",
    createMessage({ "Content-Type": "text/html" }, "<style>p{}</style><p>Fish &amp; <b>chips</b></p>"),
    { text: "Fish & chips" },
  ],
  [
    "HTML beside a photo",
    createMultipartMessage({}, "Content-Type: text/html\n\n<p>Größe</p>", PHOTO),
    { text: "Größe", attachments: ["cart.png (8 bytes)"] },
  ],
  ["only a photo", createMultipartMessage({}, PHOTO), { subject: "cart.png (8 bytes)" }],
  [
    "quoted-printable",
    createMessage(
      { Subject: "=?utf-8?Q?Gr=C3=B6=C3=9Fe?=", "Content-Transfer-Encoding": "quoted-printable" },
      "caf=C3=A9 au=\n lait",
    ),
    { subject: "Größe", text: "café au lait" },
  ],
  [
    "windows-1252",
    Buffer.from(createMessage(WINDOWS_1252_HEADERS, "\x93Pay\x94 shows 5 \x80"), "latin1"),
    { text: "“Pay” shows 5 €" },
  ],
  ["a phone's signature", createMessage({}, "Fix it\n\nSent from my iPhone"), { text: "Fix it" }],
  ["a German phone's signature", createMessage({}, "Fix it\n\nVon meinem iPhone gesendet"), { text: "Fix it" }],
  ["a signature block", createMessage({}, "Fix it\n-- \nSam\nExample Ltd"), { text: "Fix it" }],
  [
    "a sentence like a signature",
    createMessage({}, "Sent from the cart, mails bounce"),
    { text: "Sent from the cart, mails bounce" },
  ],
  [
    "a forward below a signature",
    createMessage({ Subject: "Fwd:" }, "-- \nSam\n---------- Forwarded message ---------\nIt takes a minute."),
    { text: expect.stringContaining("It takes a minute.") },
  ],
  [
    "a forward as an attachment",
    createMultipartMessage(
      { Subject: "Fwd: " },
      `Content-Type: message/rfc822\nContent-Disposition: attachment\n\n${FORWARDED_MESSAGE}`,
    ),
    { subject: "Cart is slow", from: "sam@example.com", text: expect.stringContaining("It takes a minute.") },
  ],
  ["a placeholder subject", createMessage({ Subject: "Fwd: (no subject)" }, "Fix it"), { subject: "Fix it" }],
  ["reply prefixes", createMessage({ Subject: "Re: FWD: shop: Fix it" }), { subject: "shop: Fix it" }],
  [
    "a display name that imitates an address",
    createMessage({ From: '"sam@example.com" <eve@example.net>', Subject: "Hi" }),
    { from: "eve@example.net" },
  ],
  [
    "a saved message with a byte-order mark",
    `\ufeff${createMessage({ Subject: "Hi" })}`,
    { kind: "mail", from: "sam@example.com" },
  ],
  [
    "a text file from Notepad",
    "\ufeffshop: Fix it\r\nToday.\r\n",
    { kind: "text", subject: "shop: Fix it", text: "shop: Fix it\nToday." },
  ],
  ["terminal escapes", "\x1b[2J\x1b]0;title\x07Fix\u202e it\u{e0041}\x08", { text: "Fix it" }],
])("parses a note with %s", async ([, raw, expected]) => {
  expect(await parseNote(Buffer.from(raw))).toMatchObject(expected);
});

test.for([
  [Buffer.from("\ufeffFix it", "utf16le"), /not plain UTF-8/],
  [Buffer.from("{\\rtf1\\ansi Fix it}"), /not plain UTF-8/],
  [Buffer.from(" \n"), /empty/],
])("rejects an unparseable file with a reason (%#)", async ([bytes, expectedError]) => {
  await expect(parseNote(bytes)).rejects.toThrow(expectedError);
});

test("a text note with colons is not detected as a mail message", () => {
  expect(isRawMessage(Buffer.from("shop: Fix it\nfrom: the meeting"))).toBe(false);
});

test("a message with a transport header is mail, even without From and with a malformed header", () => {
  expect(isRawMessage(Buffer.from("Return-Path: <>\nnonsense\nSubject: shop: Hello\n\nHi"))).toBe(true);
});

test("parseNote removes control characters and returns a single-line subject", async () => {
  const text = fc.string({
    unit: fc.oneof(
      fc.constantFrom("\x1b", "[", "\r", "\n", "\x9b", "\u2028"),
      fc.string({ unit: "binary", maxLength: 1 }),
    ),
  });
  const property = fc.property(text, async (input) => {
    const encoded = Buffer.from(`x${input}`).toString("base64");
    const note = await parseNote(
      Buffer.from(createMessage({ Subject: `=?utf-8?B?${encoded}?=`, "Content-Transfer-Encoding": "base64" }, encoded)),
    );
    expect(note.subject).not.toMatch(/[\p{Cc}\u2028]/u);
    expect(note.text).not.toMatch(/[^\P{Cc}\n\t]|\u2028/u);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.for([
  [{ subject: "shop: Fix the blog link" }, "shop", "Fix the blog link"],
  [{ subject: "Shop : Fix it" }, "shop", "Fix it"],
  [{ subject: "[Shop Admin] Fix it" }, "shop-admin", "Fix it"],
  [{ subject: "The shop's footer overlaps" }, "shop", "The shop's footer overlaps"],
  [{ subject: "SHOP-ADMIN-1F - TypeError: x" }, "shop-admin", "SHOP-ADMIN-1F - TypeError: x"],
  [{ subject: "Fix the shop." }, "shop", "Fix the shop."],
  [{ subject: "Fix shop-admin" }, "shop-admin", "Fix shop-admin"],
  [{ subject: "shop", text: "Fix it\nToday" }, "shop", "Fix it"],
  [{ subject: "Footer", text: "blog: it overlaps" }, "blog", "Footer"],
  [{ subject: "shop: Fix it", recipients: ["sam+Blog@example.com"] }, "blog", "shop: Fix it"],
  [{ subject: "Link the shop from the blog" }, undefined, "Link the shop from the blog"],
  [{ subject: "Book the workshop", recipients: ["sam+news@example.com"] }, undefined, "Book the workshop"],
  [{ subject: "Idea: dark mode", text: "For the shop?" }, undefined, "Idea: dark mode"],
])("routes %j", ([note, project, subject]) => {
  expect(routeNote({ text: "", recipients: [], ...note }, ["shop", "shop-admin", "blog"])).toEqual({
    project,
    subject,
  });
});

test.each(["From robin@example.org", "From robin@example.org Mon Jan  4 09:12:40 2027", "From -"])(
  "a message after the envelope line %j is parsed as mail",
  async (envelopeLine) => {
    const bytes = Buffer.from(
      `${envelopeLine}\n${createMessage({ From: "robin@example.org", Subject: "Fix the calendar" })}`,
    );
    expect(await parseNote(bytes)).toMatchObject({
      kind: "mail",
      from: "robin@example.org",
      subject: "Fix the calendar",
    });
  },
);
