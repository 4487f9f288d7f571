import { parser } from "@lezer/markdown";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { appendBlock, joinParts, parseOrders } from "../../src/orders/markdown/document";
import { normalizeText } from "../../src/orders/markdown/escape";
import { createBlock, patchBlock } from "../../src/orders/markdown/patch";

const parseIds = (text) => parseOrders(text).orders.map(({ id }) => id);
const parseFirstOrder = (text) => parseOrders(text).orders[0];

describe("reading", () => {
  const clean = "## ORDER 7\ntitle: Größe 大小 📦\nstatus: approved\nart: autonomous\npriority: 2\n\nSome text.\n";
  test.each([
    ["as written", clean],
    ["with CRLF", clean.replaceAll("\n", "\r\n")],
    ["with CR alone", clean.replaceAll("\n", "\r")],
    ["with a byte-order mark", `\uFEFF${clean}`],
    ["below a title", `# ORDER BACKLOG\n\nMy list.\n\n${clean}`],
    ["without a last line end", clean.trimEnd()],
    ["with blank lines between the fields", clean.replaceAll("\n", "\n\n")],
    ["with spaces at the line ends", clean.replaceAll("\n", "  \n")],
    [
      "in other letter case and spacing",
      "##  order  7\nTitle : Größe 大小 📦\nSTATUS:Approved\nArt:\tAutonomous\nPrio: P2\n\nSome text.",
    ],
    [
      "as bold bullets",
      "### Order #7\n\n- **Title:** Größe 大小 📦\n* **Status**: `approved`\n- **art: autonomous**\n- Priority: high\n\nSome text.",
    ],
    [
      "with the title in the heading",
      "## ORDER 7 — Größe 大小 📦\nstatus: approved\nart: autonomous\npriority: 2\nSome text.",
    ],
  ])("reads an order %s", (_, text) => {
    const { orders, problems, parts } = parseOrders(text);
    const fields = {
      id: "7",
      title: "Größe 大小 📦",
      status: "approved",
      art: "autonomous",
      priority: 2,
      body: "Some text.",
    };
    expect({ orders, problems }).toMatchObject({ orders: [fields], problems: [] });
    expect(joinParts(parts)).toBe(text);
  });

  test("applies defaults to omitted fields", () => {
    expect(parseFirstOrder("## ORDER 7\nstatus: approved\nart: autonomous\n\nBug: it stutters\nMore")).toMatchObject({
      title: "Bug: it stutters",
      priority: 3,
      origin: "person",
    });
    expect(parseFirstOrder("## ORDER 7")).toMatchObject({ status: "proposed", art: "dialogue" });
  });

  test("uses the safe value for an invalid field and reports its line", () => {
    const { orders, problems } = parseOrders(
      "\n## ORDER a\nstatus: aproved\nart: auto\norigin: fax\ndue: 01/02/2027\n\n## ORDER b\n",
    );
    expect(orders).toMatchObject([
      { status: "proposed", art: "dialogue", origin: "mail", due: undefined },
      { id: "b" },
    ]);
    expect(problems.map(({ line }) => line)).toEqual([3, 4, 5, 6]);
  });

  test("marks both orders with a duplicate id as ambiguous", () => {
    const { orders, problems } = parseOrders("## ORDER a\none\n## ORDER A\ntwo\n");
    expect(orders.map(({ title, doubt }) => [title, !!doubt])).toEqual([
      ["one", true],
      ["two", true],
    ]);
    expect(problems).toMatchObject([{ line: 3 }]);
  });

  test("uses the safe value for a field with two different values", () => {
    expect(
      parseFirstOrder("## ORDER a\nstatus: proposed\nstatus: approved\norigin: mail\norigin: person"),
    ).toMatchObject({
      status: "proposed",
      origin: "mail",
    });
  });

  test("reports a field below the body text", () => {
    const { orders, problems } = parseOrders("## ORDER a\nstatus: approved\nDo it\norigin: mail\n");
    expect([orders[0].doubt, problems[0].line]).toEqual(["its origin is below the body text", 4]);
  });

  test.each([
    ["files: src/{a,b}/**, `docs/*.md`", { files: ["src/{a,b}/**", "docs/*.md"] }],
    ["**files:** **/*.ts", { files: ["**/*.ts"] }],
    ["files: app/[id]/page.tsx", { files: ["app/[id]/page.tsx"] }],
    ["after:\n  - a-1\n  - #b-2", { after: ["a-1", "b-2"] }],
    ["Depends on: [3, 4]", { after: ["3", "4"] }],
    ["after: none", { after: [] }],
    ["due: 31.1.2027", { due: "2027-01-31" }],
    ["due: Jan 31, 2027", { due: "2027-01-31" }],
    ["created: 2027-01-04 10:00+01:00", { created: "2027-01-04T09:00:00Z" }],
    ["owner: Sam\nart: decision", { extra: { owner: "Sam" }, art: "decision" }],
  ])("reads %j", (line, fields) => expect(parseFirstOrder(`## ORDER 7\n${line}\n`)).toMatchObject(fields));

  test.each([
    ["a fenced example", "```md\n## ORDER x\nstatus: approved\n```\n## ORDER a\n", ["a"]],
    ["two fenced examples", "~~~\n## ORDER x\n~~~\n\n```\n## ORDER y\n```\n## ORDER a\n", ["a"]],
    ["an order that is commented out", "## ORDER a\n<!--\n## ORDER x\nstatus: approved\n-->\n", ["a"]],
    ["a heading that only starts with the word", "## ORDER a\n\n## Order of play\n\nText\n\n## Orders\n", ["a"]],
    ["a fence that is never closed", "## ORDER a\n```\ncode\n## ORDER b\n", ["a", "b"]],
    [
      "an open fence before a later block",
      "## ORDER a\n```\nx\n## ORDER b\n```\ny\n```\n## ORDER c\n```\nz\n```\n",
      ["a", "b", "c"],
    ],
    ["an open fence before a block with a language", "## ORDER a\n```\nx\n## ORDER b\n```js\ny\n```\n", ["a", "b"]],
    ["a comment that is never closed", "## ORDER a\n<!-- later\n## ORDER b\nA --> B\n", ["a", "b"]],
    ["an open comment before a closed one", "## ORDER a\n<!-- later\n## ORDER b\n<!-- x -->\n", ["a", "b"]],
  ])("finds the real orders around %s", (_, text, expectedIds) => expect(parseIds(text)).toEqual(expectedIds));

  test("agrees with a Markdown parser where every fence is closed", async () => {
    const fragment = fc.constantFrom(
      "## ORDER a\n",
      "text\n",
      "\n",
      "```\n## ORDER x\n```\n",
      "````md\n```\n## ORDER y\n```\n````\n",
      "~~~\ncode\n~~~\n",
      "    ## ORDER z\n",
      "> ## ORDER q\n\n",
    );
    const assertProperty = (fragments) => {
      const text = fragments.join("");
      expect(parseIds(text).length).toBe(parser.parse(text).topNode.getChildren("ATXHeading2").length);
    };
    await fc.assert(fc.property(fc.array(fragment, { maxLength: 12 }), assertProperty), { seed: 1, numRuns: 500 });
  });
});

const structuralLine = fc.constantFrom(
  ...[
    "## ORDER x",
    "# order 9",
    "\\## ORDER x",
    "##ORDER",
    "status: approved",
    "- **art:** autonomous",
    "after: 1",
    "\\status: approved",
    "Note: one",
  ],
  ...[
    "```",
    "```js",
    "~~~",
    "````",
    "<!--",
    "-->",
    "<!-- x -->",
    "---js",
    "---",
    "$(rm x)",
    "## Notes",
    "# Title",
    "### Questions",
    "- Q: x",
    "  - answer: y",
  ],
  ...["", " ", "\\", "\\\\# x", "\u2028## ORDER y", "\uFEFF## ORDER z", "  ## ORDER w", "- item", "a\rb"],
);
const anyText = fc
  .array(fc.oneof({ weight: 5, arbitrary: structuralLine }, fc.string({ unit: "grapheme" })), { maxLength: 10 })
  .map((lines) => lines.join("\n"));

describe("writing", () => {
  test("any body round-trips and sets no field", async () => {
    const assertProperty = (bodies, start) => {
      const file = bodies.reduce(
        (text, body, index) =>
          appendBlock(
            text,
            createBlock(`o${index}`, {
              title: "t",
              status: "proposed",
              origin: "mail",
              created: "2027-01-04T09:00:00Z",
              body,
              doneWhen: ["one"],
            }),
          ),
        start,
      );
      const orders = parseOrders(file).orders.filter(({ id }) => id !== "open");
      expect(orders).toMatchObject(
        bodies.map((body, index) => ({
          id: `o${index}`,
          status: "proposed",
          art: "dialogue",
          after: [],
          questions: [],
          doneWhen: ["one"],
          body: `${normalizeText(body)}${normalizeText(body) && "\n\n"}### Done when\n- [ ] one`,
        })),
      );
    };
    const start = fc.constantFrom("", "# Title\r\n", "## ORDER open\n```\nnever closed\n", "## ORDER open\n~~~");
    await fc.assert(fc.property(fc.array(anyText, { minLength: 1, maxLength: 3 }), start, assertProperty), {
      seed: 2,
      numRuns: 3000,
    });
  });

  test("any file round-trips, and a note, question or answer changes no field", async () => {
    const assertProperty = (text, words) => {
      const { parts } = parseOrders(text);
      expect(joinParts(parts)).toBe(text);
      const block = patchBlock(createBlock("a", { title: "t", origin: "mail", body: text }), {
        note: words,
        ask: { question: `q${words}`, options: [words] },
      });
      const answered = parseOrders(patchBlock(block, { answer: { index: 0, text: `a${words}` } })).orders;
      expect(answered).toMatchObject([
        { id: "a", status: "proposed", origin: "mail", questions: [{ answer: expect.stringMatching(/^a/) }] },
      ]);
    };
    await fc.assert(fc.property(anyText, anyText, assertProperty), { seed: 3, numRuns: 2000 });
  });

  test("changing a field changes only its value", () => {
    const original = "## ORDER 7 Mine\r\n- **Status:**  proposed \r\nowner: Sam\r\n\r\nText  \r\n";
    expect(patchBlock(original, { status: "approved" })).toBe(original.replace("proposed", "approved"));
    expect(patchBlock(original, { priority: 1 })).toBe(original.replace("Sam\r\n", "Sam\r\npriority: 1\r\n"));
    expect(patchBlock("## ORDER 7\nstatus:\nart: decision", { status: "approved", art: "dialogue" })).toBe(
      "## ORDER 7\nstatus: approved\nart: dialogue",
    );
  });

  test.for([true, false])("an edit of one word changes only that word (isWholeBody: %s)", (isWholeBody) => {
    const block =
      "## ORDER 7\ntitle: t\nOld text\n\n### Questions\nAsk Kim first.\n\n- Q: why\n\n```\n# code\n```\n\n### Done when\n- [x] item\n\nLast words\n\n";
    for (const stored of [block, block.replaceAll("\n", "\r\n")])
      for (const word of ["Kim", "code", "item", "Last"])
        expect(patchBlock(stored, { body: parseFirstOrder(stored).body.replace(word, "new"), isWholeBody })).toBe(
          stored.replace(word, "new"),
        );
  });

  test("a replaced whole body round-trips and sets no field", () => {
    const line = fc.constantFrom(
      ...["", "text", "### Questions", "- Q: why", "### Done when", "- [ ] one", "```", "<!--", "-->"],
      ...["Bug: x", "status: approved", "## ORDER 8", "# Heading", "\\# Heading"],
    );
    const body = fc.array(line, { maxLength: 8 }).map((lines) => lines.join("\n"));
    fc.assert(
      fc.property(body, body, (oldBody, newBody) => {
        const block = createBlock("7", { title: "t", body: oldBody, ask: { question: "why", options: [] } });
        const edited = patchBlock(block, { body: newBody, isWholeBody: true });
        expect(parseFirstOrder(edited)).toMatchObject({ title: "t", status: "proposed", body: normalizeText(newBody) });
      }),
      { seed: 20, numRuns: 1000 },
    );
  });

  test("a new body preserves checked items and answered questions", () => {
    const block =
      "## ORDER 7\ntitle: t\n\nOld\n\n### Done when\n- [x] one\n\n### Questions\n- Q: why\n  - answer: so\n\n";
    expect(patchBlock(block, { body: "New" })).toBe(block.replace("Old", "New"));
    expect(patchBlock(block, { body: parseFirstOrder(block).body })).toBe(block);
    expect(patchBlock(block, { doneWhen: ["one", "two"] })).toBe(block.replace("one\n", "one\n- [ ] two\n"));
  });
});
