import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { USER_ACTOR } from "../../src/actors/context";
import { addOrders } from "../../src/operations/add-orders";
import { editOrder } from "../../src/orders/edit";
import { approveOrders, closeOrder, reopenOrder } from "../../src/orders/lifecycle";
import { readQueue } from "../../src/orders/queue";
import { findRunBlocker } from "../../src/orders/runnable";
import { withdrawSuccessorApproval } from "../../src/orders/successor";
import { getQueueSummary } from "../../src/orders/summary";
import { withOrderTransaction } from "../../src/orders/transaction";
import { loadProject } from "../../src/projects/registry";
import { mergeQueue } from "../../src/sync/merge/queue";
import { DAY_MS } from "../../src/system/clock";
import { createTempDirectory, writeFiles } from "../support/scratch";

beforeEach(() => void vi.stubEnv("TZ", "UTC"));
afterEach(() => void vi.unstubAllEnvs());

const CHORE = `## ORDER chore Update the dependencies
status: approved
art: autonomous
start: 2027-01-04 22:00 UTC
repeat: weekly
owner: Sam

Minor versions only.

### Done when
- [x] The tests pass

### Questions
- Q: May the worker make this yellow call?
  - answer: yes
`;

/** Returns a board with one project whose ORDERS.md is `orders`, and a clock that starts on 5 January 2027. */
function createBoard(orders = CHORE) {
  const home = createTempDirectory();
  writeFiles(home, {
    "board/projects/shop/project.md": "---\nid: shop\n---\n",
    "board/projects/shop/ORDERS.md": orders,
  });
  const clock = { now: Date.parse("2027-01-05T12:00Z") };
  const ctx = { home, env: {}, events: [], actor: USER_ACTOR, now: () => clock.now };
  const project = loadProject(ctx, "shop");
  const readFile = (name) => readFileSync(join(project.folder, name), "utf8");
  return {
    ctx,
    project,
    clock,
    sessionCtx: { ...ctx, actor: { kind: "session", key: "1", project: project.id } },
    close: (id, status = "done") => closeOrder(ctx, project, id, { status, note: "Closing note" }),
    listOrders: () => readQueue(ctx, project).orders,
    readFiles: () => ({ orders: readFile("ORDERS.md"), archive: readFile("ARCHIVE.md") }),
    readFormat: () => readFileSync(join(home, "board/FORMAT"), "utf8"),
  };
}

test("an order and the orders of an epic are blocked until their start, also in the cached summary", () => {
  const { ctx, project, clock } = createBoard(
    "## ORDER epic\nstart: 2027-01-06\n\n## ORDER child\nstatus: approved\nart: autonomous\nepic: epic\n",
  );
  const queue = readQueue(ctx, project);
  expect(findRunBlocker(queue.get("child"), { queue })).toEqual({
    code: "before-start",
    message: "it starts at 2027-01-06",
  });
  const runnableCounts = ["2027-01-05T23:59:59Z", "2027-01-06T00:00Z", "2027-01-05T12:00Z"].map((time) => {
    clock.now = Date.parse(time);
    return getQueueSummary(ctx, project).runnable;
  });
  expect(runnableCounts).toEqual([0, 1, 0]);
});

test("done adds an approved copy without the questions, checked boxes and closing note", async () => {
  const board = createBoard();
  await board.close("chore");
  expect(board.listOrders()).toMatchObject([
    {
      title: "Update the dependencies",
      status: "approved",
      art: "autonomous",
      start: "2027-01-11 22:00 UTC",
      repeat: "weekly",
      source: "repeat:chore",
      extra: { owner: "Sam" },
      body: "Minor versions only.\n\n### Done when\n- [ ] The tests pass",
    },
  ]);
});

test.for(["\n", "\r\n"])("the successor omits the notes about one order, with the line ending %j", async (eol) => {
  const board = createBoard(CHORE.replace("only.", "only.\n\n> Blocked users stay blocked.").replaceAll("\n", eol));
  const notes = [
    "Requested in review 2027-01-05: Skip React\n\nthis week",
    "Decision pin 2027-01-05: Pin versions",
    "Blocked 2027-01-05: no token",
    "Landed before it was reopened: abc on main",
  ];
  await withOrderTransaction(board.ctx, board.project, (transaction) => {
    for (const note of notes) transaction.patch("chore", { note });
  });
  await board.close("chore");
  expect(board.listOrders()[0].body).toBe(
    `Minor versions only.\n\n> Blocked users stay blocked.\n\n> ${notes[1]}\n\n### Done when\n- [ ] The tests pass`,
  );
});

test("drop ends the series, and closing a reopened order adds no second successor", async () => {
  const board = createBoard();
  await board.close("chore");
  await board.close(board.listOrders()[0].id, "dropped");
  await reopenOrder(board.ctx, board.project, "chore");
  await board.close("chore");
  expect(board.listOrders()).toEqual([]);
});

test.each([
  ["approved", { body: "Major versions too." }, "proposed"],
  ["approved", { start: "none" }, "proposed"],
  ["approved", { repeat: "daily" }, "proposed"],
  ["approved", { priority: 1 }, "approved"],
  ["review", { body: "Major versions too." }, "proposed"],
  ["incomplete", { repeat: "daily" }, "proposed"],
  ["review", { priority: 1 }, "approved"],
  ["proposed", { priority: 1 }, "proposed"],
])("after a session edits a %s order with %o, its successor is %s", async (status, input, expected) => {
  const board = createBoard(CHORE.replace("approved", status));
  await editOrder(board.sessionCtx, board.project, "chore", input);
  await board.close("chore");
  expect(board.listOrders().map((order) => [order.status, order.flags])).toEqual([[expected, undefined]]);
});

test("a new approval covers a session's edit of an order in review", async () => {
  const board = createBoard(CHORE.replace("approved", "review"));
  await editOrder(board.sessionCtx, board.project, "chore", { body: "Major versions too." });
  expect((await approveOrders(board.ctx, board.project, ["chore"]))[0].flags).toBeUndefined();
  await board.close("chore");
  expect(board.listOrders()).toMatchObject([{ status: "approved" }]);
});

test("the successor of a blocked run is autonomous and proposed", async () => {
  const board = createBoard(CHORE.replace("art: autonomous", "art: dialogue\nheld: blocked: no token"));
  await board.close("chore");
  expect(board.listOrders().map(({ status, art, reason }) => [status, art, reason])).toEqual([
    ["proposed", "autonomous", undefined],
  ]);
});

test("an untrusted order cannot repeat", async () => {
  const board = createBoard(CHORE.replace("owner: Sam", "origin: mail"));
  await expect(editOrder(board.ctx, board.project, "chore", { repeat: "daily" })).rejects.toThrow("origin is mail");
  await board.close("chore");
  expect(board.listOrders()).toEqual([]);
});

test("withdrawing the approval reaches the open order of the series from any earlier one", async () => {
  const board = createBoard();
  await board.close("chore");
  await board.close(board.listOrders()[0].id);
  await withOrderTransaction(board.ctx, board.project, (transaction) =>
    withdrawSuccessorApproval(transaction, "chore"),
  );
  expect(board.listOrders()).toMatchObject([{ status: "proposed", start: "2027-01-18 22:00 UTC" }]);
});

test("two machines that close an order in different weeks merge to one successor with the later start", async () => {
  const boards = [createBoard(), createBoard()];
  boards[1].clock.now += 7 * DAY_MS;
  for (const board of boards) await closeOrder(board.ctx, board.project, "chore", { status: "done" });
  for (const [ours, theirs] of [boards, boards.toReversed()]) {
    const base = { orders: CHORE, archive: "" };
    const merged = mergeQueue({ base, ours: ours.readFiles(), theirs: theirs.readFiles() }, "laptop");
    expect(createBoard(merged.orders).listOrders()).toMatchObject([
      { status: "approved", start: "2027-01-18 22:00 UTC", questions: [] },
    ]);
  }
});

test.each([
  [{}, "1\n"],
  [{ start: "2027-01-01" }, "1\n"],
  [{ start: "tonight" }, "2\n"],
  [{ repeat: "daily" }, "2\n"],
])("adding an order with %o leaves the board in format %j", async (input, expected) => {
  const board = createBoard("");
  await addOrders(board.ctx, board.project, [{ title: "Chore", ...input }]);
  expect(board.readFormat()).toBe(expected);
});

test("a series on a weekday first starts on that day", async () => {
  const { ctx, project } = createBoard("");
  const [{ order }] = await addOrders(ctx, project, [{ title: "Chore", repeat: "Fridays" }]);
  expect(order).toMatchObject({ start: "2027-01-08 00:00 UTC", repeat: "friday" });
});
