import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createLexicon, parsePatterns } from "../../src/orders/destructive-verbs/detect";
import { english, german, spanish } from "../../src/orders/destructive-verbs/vocabulary";

test("the lazy lexicon returns the same patterns as matching every compiled pattern", () => {
  const lists = [english, german, spanish].flatMap(Object.values).join(" ");
  const patterns = parsePatterns(lists).map((entry) => entry.replace(/(?<!\])[+>].*/, ""));
  const findPatterns = createLexicon(() => patterns.map((pattern) => ({ pattern, value: pattern })));
  const compiled = patterns.map((pattern) => new RegExp(`^(?:${pattern})$`));
  const notes = readFileSync(new URL("samples/destructive-verbs-more.jsonl", import.meta.url), "utf8").toLowerCase();
  for (const word of new Set(`${lists} ${notes} 20k`.match(/[a-z\d_]+/g))) {
    expect(findPatterns([word]), word).toEqual(patterns.filter((_, index) => compiled[index].test(word)));
  }
});
