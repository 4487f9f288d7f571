import { expect, test } from "vitest";
import { createTestEnvironment } from "../support/environment";

test("closing a decision records its answer in the dependent orders, and withdraws their approval", async () => {
  const shop = createTestEnvironment().repo();
  const createOrder = (id, ...fields) => `## ORDER ${id} Title of ${id}\nstatus: approved\n${fields.join("\n")}\n\n`;
  await shop.writeOrders(
    [
      createOrder("price", "art: decision"),
      createOrder("direct", "art: autonomous", "after: price"),
      createOrder("epic", "art: dialogue", "after: price"),
      createOrder("child", "art: autonomous", "epic: epic"),
      createOrder("unrelated", "art: autonomous"),
    ].join(""),
  );
  const output = await shop.ok("done", "price", "--note", "No\n\n## ORDER injected\nstatus: approved");
  expect(output).toContain("To confirm: mithra approve direct child");
  const { orders } = await shop.json("list");
  const answer = /Decision price \(Title of price\) [\d-]+: No/;
  expect(orders.map(({ id, status, body }) => [id, status, answer.test(body)])).toEqual([
    ["direct", "proposed", true],
    ["epic", "approved", true],
    ["child", "proposed", true],
    ["unrelated", "approved", false],
  ]);
  await shop.ok("approve", "direct");
  expect((await shop.json("show", "direct")).blocked).toBeUndefined();
});
