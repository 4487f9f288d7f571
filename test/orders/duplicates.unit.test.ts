import { expect, test } from "vitest";
import { listDuplicates } from "../../src/orders/duplicates";

test.for([
  ["Upload box stutters when scrolling", "Fix stuttering in the upload box", true],
  ["Fix the typo in the header's shop name", "Header has a typo in shop name", true],
  ["Export invoices as CSV", "CSV invoice export", true],
  ["Add caching", "Caching", true],
  ["Rechnungen als CSV exportieren", "CSV-Export für Rechnungen", true],
  ["修复登录页面", "登录页面修复", true],
  ["Update the header", "Update the footer", false],
  ["Add a test for the cart", "Add a test for the login", false],
  ["Upload box stutters", "Upload avatars to the CDN", false],
  ["Fix it", "Add it", false],
])("%s / %s: duplicate is %s", ([existingTitle, newTitle, isDuplicate]) => {
  const existing = { id: "a", title: existingTitle, line: 1 };
  const order = { id: "b", title: newTitle, line: 2 };
  expect(listDuplicates(order, [existing, order])).toEqual(isDuplicate ? [existing] : []);
});

test("an order's epic is not its duplicate", () => {
  const epic = { id: "a", title: "Export invoices", line: 1 };
  expect(listDuplicates({ id: "b", title: "Export invoices as CSV", epic: "a", line: 2 }, [epic])).toEqual([]);
});
