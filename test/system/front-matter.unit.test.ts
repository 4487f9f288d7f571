import { expect, test } from "vitest";
import { parseFrontMatter, patchFrontMatter } from "../../src/system/front-matter";

test.each([
  ["red: *.sql, infra/** # for now", "*.sql, infra/**"],
  ["red: [*.sql, infra/**, **/keys ]", ["*.sql", "infra/**", "**/keys"]],
  ["red:\r\n  - *.sql\r\n  - infra/**\r", ["*.sql", "infra/**"]],
  ['red: [\n"infra/**",\nkeys\n]', ["infra/**", "keys"]],
  ["red:\n\t- infra/**\n\t- *.sql", ["infra/**", "*.sql"]],
  ["red:", null],
  ['red: npm test && echo "done: yes"', 'npm test && echo "done: yes"'],
])("parses the lenient syntax %j", (source, red) => {
  const { data } = parseFrontMatter(`---\nfocus: 2 # see: the plan\n${source}\n---\n`);
  expect(data).toEqual({ focus: "2", red });
});

test("a list over several lines is replaced whole", () => {
  expect(patchFrontMatter("---\nred: [\n  a,\n]\nfocus: 2\n---\n", { red: ["b"] })).toBe(
    '---\nred: ["b"]\nfocus: 2\n---\n',
  );
});

test.each(["runUsd 5", "red:[keys]", "some words"])(
  "the invalid line %j is rejected, not appended to a value",
  (line) => {
    for (const previousLine of ["test: make", "red: [\n  a\n]"])
      expect(() => parseFrontMatter(`---\n${previousLine}\n${line}\n---\n`)).toThrow(/can't be read/);
  },
);

test("lines that end in CR alone are read and changed", () => {
  const text = "---\rrunUsd: 1\rred: [keys]\r---\r";
  expect(parseFrontMatter(text).data).toEqual({ runUsd: "1", red: ["keys"] });
  expect(parseFrontMatter(patchFrontMatter(text, { runUsd: 2 })).data).toEqual({ runUsd: "2", red: ["keys"] });
});
