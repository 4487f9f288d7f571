import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseOrders } from "../../src/orders/markdown/document";
import { patchBlock } from "../../src/orders/markdown/patch";
import { listOpenQuestions } from "../../src/orders/order";
import { mergeBoard } from "../../src/sync/merge/board";
import { mergeQueue } from "../../src/sync/merge/queue";

const ORDER = `## ORDER shop-aaaaa
title: Fix the cart
status: proposed
art: autonomous
priority: 3
origin: session
created: 2027-01-04T09:00:00Z

It loses items.

### Done when
- [ ] It keeps them
- [ ] A test says so
`;
const OTHER = "## ORDER b1\ntitle: Another\n";
const APPROVED = patchBlock(ORDER, { status: "approved" });
const toQueueFiles = (side) => (typeof side === "string" ? { orders: side, archive: "" } : { orders: "", ...side });

function mergeVersions(base, ours, theirs) {
  const merged = mergeQueue(
    { base: toQueueFiles(base), ours: toQueueFiles(ours), theirs: toQueueFiles(theirs) },
    "laptop",
  );
  const [open, closed] = [merged.orders, merged.archive].map((text) => parseOrders(text).orders);
  return { ...merged, open, closed, order: open[0] };
}

const mergePatches = (ours, theirs, base = ORDER) =>
  mergeVersions(base, patchBlock(base, ours), patchBlock(base, theirs));

describe("orders", () => {
  test("changes to different fields merge without a question", () => {
    const { order } = mergePatches({ priority: 1, files: ["src/**"] }, { title: "Mend the cart", due: "2027-02-01" });
    expect(order).toMatchObject({ priority: 1, files: ["src/**"], title: "Mend the cart", due: "2027-02-01" });
    expect(order.questions).toEqual([]);
  });

  test.each([
    ["status", "approved", "incomplete", "incomplete"],
    ["art", "decision", "dialogue", "decision"],
    ["origin", "person", "mail", "mail"],
  ])("the safer %s wins whichever side has it, and a question names both", (field, a, b, safer) => {
    for (const [ours, theirs] of [
      [a, b],
      [b, a],
    ]) {
      const { order } = mergePatches({ [field]: ours }, { [field]: theirs });
      expect(order[field]).toBe(safer);
      expect(listOpenQuestions(order)[0].question).toContain(`${ours} on laptop, ${theirs} elsewhere`);
    }
  });

  test("both texts and both titles are kept, with one question", () => {
    const { order, orders } = mergePatches(
      { body: "Ours.", title: "Our title" },
      { body: "Theirs.", title: "Their title" },
    );
    for (const words of ["Ours.", "Theirs.", "Our title", "Their title"]) expect(orders).toContain(words);
    expect([order.questions.length, order.doneWhen.length]).toEqual([1, 2]);
  });

  test.each([
    { body: "Drop the table." },
    { title: "Other" },
    { files: ["db/**"] },
    { doneWhen: ["Else"] },
    { note: "Also" },
  ])("an approval doesn't carry over to %o", (change) => {
    for (const { order } of [
      mergePatches({ status: "approved" }, change),
      mergePatches(change, { status: "approved" }),
    ])
      expect(order).toMatchObject({ status: "proposed", reason: expect.stringContaining("while approved") });
  });

  test("an approval doesn't carry over to another art", () => {
    const base = patchBlock(ORDER, { art: "dialogue" });
    expect(mergePatches({ status: "approved" }, { art: "autonomous" }, base).order.status).toBe("proposed");
  });

  test("merging two edits of an approved order withdraws the approval", () => {
    expect(mergePatches({ title: "New" }, { body: "New." }, APPROVED).order.status).toBe("proposed");
  });

  test("an approval survives a new priority, a question, a checked box or the user's own edit", () => {
    const ask = { question: "Which?", options: [] };
    expect(mergePatches({ status: "approved" }, { priority: 1, ask }).order.status).toBe("approved");
    expect(mergeVersions(ORDER, APPROVED, ORDER.replace("[ ]", "[x]")).order.status).toBe("approved");
    expect(mergePatches({ body: "New." }, { priority: 1 }, APPROVED).order.status).toBe("approved");
  });

  test("notes, checked boxes, questions and answers from both sides are merged", () => {
    const base = patchBlock(ORDER, { ask: { question: "Red?", options: [] } });
    const ours = patchBlock(base.replace("[ ] It", "[x] It"), { note: "Ours", answer: { index: 0, text: "yes" } });
    const theirs = patchBlock(base.replace("[ ] A", "[x] A"), {
      note: "Theirs",
      ask: { question: "Blue?", options: [] },
    });
    const { order } = mergeVersions(base, ours, theirs);
    expect(order.body).toMatch(/> Theirs\n\n> Ours\n\n### Done when\n- \[x\] It keeps them\n- \[x\] A test/);
    expect(order.questions.map(({ question, answer }) => [question, answer])).toEqual([
      ["Red?", "yes"],
      ["Blue?", undefined],
    ]);
  });

  test("two answers to one question are both preserved, with a new question", () => {
    const base = patchBlock(APPROVED, { ask: { question: "Red?", options: [] } });
    const { order } = mergePatches(
      { answer: { index: 0, text: "crimson" } },
      { answer: { index: 0, text: "never" } },
      base,
    );
    expect(order.body).toMatch(/crimson[\s\S]*never/);
    expect(listOpenQuestions(order)).toHaveLength(1);
  });

  test("an order closed on one side and edited on the other stays closed, with a new decision order", () => {
    const closed = { archive: patchBlock(ORDER, { status: "done" }) };
    const edited = patchBlock(ORDER, { body: "Also the basket." });
    for (const merged of [mergeVersions(ORDER, closed, edited), mergeVersions(ORDER, edited, closed)]) {
      expect(merged.closed).toMatchObject([{ status: "done", body: expect.stringContaining("basket") }]);
      expect(merged.open).toMatchObject([{ id: "shop-aaaaa-sync", art: "decision", origin: "merge", questions: [{}] }]);
    }
    expect(mergeVersions(ORDER, closed, patchBlock(ORDER, { priority: 1 })).open).toEqual([]);
  });

  test("an order deleted by a stale copy is restored as proposed", () => {
    const base = `${OTHER}\n${APPROVED}`;
    for (const { open } of [mergeVersions(base, OTHER, base), mergeVersions(base, base, OTHER)])
      expect(open[1]).toMatchObject({
        status: "proposed",
        questions: [{ question: expect.stringContaining("vanished") }],
      });
  });

  test("a manually renamed order is not restored under its old id", () => {
    expect(mergeVersions(OTHER, OTHER, OTHER.replace("b1", "b2")).open.map(({ id }) => id)).toEqual(["b2"]);
  });

  test("an id collision renames the local order and updates its dependents", () => {
    const { open } = mergeVersions(
      "",
      "## ORDER 1\ntitle: Ours\n\n## ORDER 2\nafter: 1\n",
      "## ORDER 1\ntitle: Theirs\n",
    );
    expect(open).toMatchObject([
      { id: "1", title: "Theirs" },
      { id: "1-laptop", title: "Ours", questions: [{}] },
      { id: "2", after: ["1-laptop"] },
    ]);
  });

  test("byte-order marks, line endings, bullets, unknown fields and text between orders are preserved", () => {
    const base =
      "\uFEFFMy list\r\n\r\n## Order 7: Paint\r\n- **Prio:** high\r\n- Owner: Kim\r\n\r\nBlue,  please.\r\n\r\n# Later\r\nideas\r\n";
    const ours = base.replace("high", "P1").replace("ideas", "ideas\r\nmore");
    const theirs = base.replace("Kim", "Lee").replace("My list", "Our list").replace("# Later", "# Later\r\nfirst");
    expect(mergeVersions(base, ours, theirs).orders).toBe(
      theirs.replace("high", "P1").replace("ideas", "ideas\r\nmore"),
    );
  });

  const line = fc.constantFrom(
    ...[
      "## ORDER a",
      "## ORDER b",
      "## ORDER",
      "### Order 3",
      "# Notes",
      "",
      "",
      "text",
      "status: approved",
      "- Art: autonomous",
    ],
    ...["title: x", "Owner: y", "```", "### Done when", "- [ ] z", "### Questions", "- Q: why?", "  - answer: so"],
  );
  const lines = fc.array(line, { maxLength: 14 }).map((all) => all.map((text) => `${text}\n`).join(""));

  test("text appended on one side is merged byte for byte", async () => {
    const property = fc.property(lines, lines, (base, added) => {
      const extended = base + added;
      const parseIds = (text) => parseOrders(text).orders.map(({ id }) => id);
      fc.pre(parseIds(base).every((id, index) => parseIds(extended)[index] === id) && !added.includes("```"));
      expect([mergeVersions(base, base, extended).orders, mergeVersions(base, extended, base).orders]).toEqual([
        extended,
        extended,
      ]);
    });
    await fc.assert(property, { seed: 10, numRuns: 500 });
  });

  test("a merged order is approved only if one side approved that text", async () => {
    const approved = (text) => parseOrders(text).orders.filter(({ status }) => status === "approved");
    const isUnblocked = (order) => !listOpenQuestions(order).length && !order.doubt;
    const getKey = ({ id, art, doneWhen }) => JSON.stringify([id, art, doneWhen]);
    const property = fc.property(lines, lines, lines, (...texts) => {
      const [base, ours, theirs] = texts.map((text) => `## ORDER a\n${text}`);
      const approvedKeys = [...approved(ours), ...approved(theirs)].map(getKey);
      for (const order of approved(mergeVersions(base, ours, theirs).orders).filter(isUnblocked))
        expect(approvedKeys).toContain(getKey(order));
    });
    await fc.assert(property, { seed: 10, numRuns: 1500 });
  });
});

describe("other board files", () => {
  function mergeAll(base, ours, theirs) {
    const pool = new Map();
    const internBuffer = (text) => pool.get(`${text}`) ?? pool.set(`${text}`, Buffer.from(text)).get(`${text}`);
    const toSnapshot = (side) => new Map(Object.entries(side).map(([path, text]) => [path, internBuffer(text)]));
    const { board, notices } = mergeBoard(
      { base: toSnapshot(base), ours: toSnapshot(ours), theirs: toSnapshot(theirs) },
      "laptop",
    );
    return { board: Object.fromEntries([...board].map(([path, content]) => [path, `${content}`])), notices };
  }
  const createWorkingMemory = (text) => ({ "WORKING_MEMORY.md": text });
  const createProject = (name, settings, otherFiles = {}) =>
    Object.fromEntries(
      Object.entries({ "project.md": `---\n${settings}\n---\n`, ...otherFiles }).map(([path, text]) => [
        `projects/${name}/${path}`,
        text,
      ]),
    );

  test("working memory merges line by line", () => {
    const { board } = mergeAll(
      createWorkingMemory("- a\n- b\n"),
      createWorkingMemory("- b\n- c\n"),
      createWorkingMemory("- a\n- b\n- d"),
    );
    expect(board).toEqual(createWorkingMemory("- b\n- d\n- c\n"));
  });

  test("notes beyond the size limit become a fact", () => {
    const [ours, theirs] = ["o", "t"].map((letter) => `- ${letter.repeat(1200)}\n`);
    const { board, notices } = mergeAll({}, createWorkingMemory(ours), createWorkingMemory(theirs));
    expect(board).toEqual({
      ...createWorkingMemory(theirs),
      "memory/working-memory-overflow.md": expect.stringContaining(ours),
    });
    expect(notices).toEqual([expect.stringContaining("mithra recall working-memory-overflow")]);
  });

  test("conflicting facts are both preserved, and facts that differ only in date are merged", () => {
    const createFact = (text, day = 1) => ({ "memory/db.md": `---\ndate: 2027-01-0${day}\n---\n${text}\n` });
    const { board, notices } = mergeAll(createFact("Old"), createFact("Ours"), createFact("Theirs"));
    expect(board).toEqual({ ...createFact("Theirs"), "memory/db-laptop.md": createFact("Ours")["memory/db.md"] });
    expect(notices).toHaveLength(1);
    expect(mergeAll({}, createFact("Same", 2), createFact("Same", 3))).toEqual({
      board: createFact("Same", 2),
      notices: [],
    });
  });

  test("settings merge by key and lists by entry, preserving comments", () => {
    const [base, ours, theirs] = [
      "red: a, b\ntest: x",
      "red: b, c\ntest: y\nfocus: 1",
      "red: [a, b, d]\ntest: z\n# why",
    ];
    const { board, notices } = mergeAll(
      ...[base, ours, theirs].map((text) => createProject("shop", `id: one\n${text}`)),
    );
    expect(board).toEqual(createProject("shop", 'id: one\nred: ["b", "d", "c"]\ntest: z\nfocus: 1\n# why'));
    expect(notices).toEqual(['Two machines changed test of shop. It is now "z"; laptop had "y".']);
  });

  test("a project renamed on one side receives the other side's new order", () => {
    const { board } = mergeAll(
      createProject("shop", "id: one"),
      createProject("shop", "id: one", { "ORDERS.md": OTHER }),
      createProject("store", "id: one"),
    );
    expect(board).toEqual(createProject("store", "id: one", { "ORDERS.md": OTHER }));
  });

  test("forks remain separate projects, and the remote one keeps the name", () => {
    const [ours, theirs] = ["id: one\nroot: r\nremote: host/me/shop", "id: two\nroot: r\nremote: host/you/shop"];
    const { board } = mergeAll({}, createProject("shop", ours), createProject("shop", theirs));
    expect(board).toEqual({ ...createProject("shop", theirs), ...createProject("shop2", ours) });
  });

  test("a removed project is restored if it has an open order", () => {
    const [empty, withOpenOrder] = [
      createProject("shop", "id: one"),
      createProject("shop", "id: one", { "ORDERS.md": OTHER }),
    ];
    expect(mergeAll(empty, empty, {}).board).toEqual({});
    expect(mergeAll(withOpenOrder, withOpenOrder, {}).board).toEqual(withOpenOrder);
  });
});
