import { expect, test } from "vitest";
import { getNoteFingerprint, isErrorReport } from "../../src/inbox/error-reports";
import { createCrashReport } from "../support/mail";

const createNote = (input) => ({
  from: "",
  automatic: false,
  attachments: [],
  ...(typeof input === "string" ? { subject: input.split("\n")[0], text: input } : { text: "", ...input }),
});

test.for([
  createCrashReport(0),
  "[sam/shop] Run failed: CI - main (3fa9c21)",
  "Monitor is DOWN: shop",
  "Cron <root@web1> backup.sh\nbackup.sh: line 4: pg_dump: command not found",
  "shop: checkout returns 500",
  "shop: the site is down",
  "shop: Error: connect ECONNREFUSED 10.0.0.5:5432",
  'Nightly job\nTraceback (most recent call last):\n  File "a.py", line 3',
  "shop: fix this\nTypeError: x is not a function",
  { subject: "Backup failure on db1", from: "root@db1.example.com" },
])("%j is an error report", (input) => {
  expect(isErrorReport(createNote(input))).toBe(true);
});

test.for([
  "shop: improve the error message on the login page",
  "shop: add a page for HTTP 503",
  "shop: rename PaymentError to ChargeError",
  "The error page needs a new picture",
  "shop: scroll down is jerky",
  { subject: "[RESOLVED] ALERT: disk full", automatic: true },
  { subject: "Your weekly summary", automatic: true },
])("%j is not an error report", (input) => {
  expect(isErrorReport(createNote(input))).toBe(false);
});

test("duplicates of a report have one fingerprint despite different times, counters and ids", () => {
  const copies = Array.from({ length: 500 }, (_, copy) => getNoteFingerprint(createNote(createCrashReport(copy))));
  expect(new Set(copies).size).toBe(1);
});

test.for([
  [createCrashReport(1), createCrashReport(1, "TypeError: Cannot read properties of undefined (reading 'name')")],
  ["ERROR checkout: status 500", "ERROR checkout: status 404"],
  ["TypeError: x\n  at pay (cart.js:42:1)", "TypeError: x\n  at pay (cart.js:97:1)"],
  ["Monitor is DOWN: shop", "Monitor is DOWN: blog"],
  ["Monitor is DOWN\nURL: https://shop.example", "Monitor is DOWN\nURL: https://blog.example"],
  ["Monitor is DOWN: db1", "Monitor is DOWN: db2"],
  ["shop: raise the limit to 10", "shop: raise the limit to 20"],
  ["Refund order 1041, its job failed", "Refund order 1042, its job failed"],
  ["Please resend invoice 17\nERROR bounced", "Please resend invoice 18\nERROR bounced"],
])("%j and %j have different fingerprints", ([first, second]) => {
  expect(getNoteFingerprint(createNote(first))).not.toBe(getNoteFingerprint(createNote(second)));
});

test("the fingerprint of a stack trace ignores user, browser and URL", () => {
  const createTraceNote = (browser, user, page) =>
    createNote(
      `KeyError: 'sku'\n  File "cart.py", line 4\n* browser.name = ${browser}\nUser: ${user}\n* url = /p/${page}`,
    );
  expect(getNoteFingerprint(createTraceNote("Chrome", "anna", "hat"))).toBe(
    getNoteFingerprint(createTraceNote("Firefox", "bert", "socks")),
  );
});
