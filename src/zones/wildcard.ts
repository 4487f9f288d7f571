/** Returns whether `text` matches `pattern`, in which `*` matches any substring. It never backtracks. */
export function matchesWildcard(text: string, pattern: string): boolean {
  if (!pattern.includes("*")) return text === pattern;
  const [first = "", ...segments] = pattern.split("*");
  const last = segments.pop() ?? "";
  if (!text.startsWith(first)) return false;
  let index = first.length;
  for (const segment of segments) {
    const matchIndex = text.indexOf(segment, index);
    if (matchIndex < 0) return false;
    index = matchIndex + segment.length;
  }
  return text.length - last.length >= index && text.endsWith(last);
}

/** Returns whether `word` is one of the space-separated `words`. */
export function isOneOf(word: string | undefined, words: string): boolean {
  return Boolean(word) && !word?.includes(" ") && ` ${words} `.includes(` ${word} `);
}

/** Returns the own property `name` of `table`. `name` is untrusted input and may be `constructor`. */
export function findTableEntry<T>(table: Record<string, T>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** Returns the brace expansion of `text`, such as `ab` and `ac` for `a{b,c}`. Stops at 64 results. */
export function expandBraces(text: string): string[] {
  const results = [text];
  for (let index = 0; index < results.length && results.length < 64 && text.length < 4096;) {
    const item = results[index] ?? "";
    const group = [...item.matchAll(/\{([^{}]*)\}/g)].find((match) => match[1]?.includes(","));
    if (!group) index++;
    else {
      const prefix = item.slice(0, group.index);
      const suffix = item.slice(group.index + group[0].length);
      results.splice(index, 1, ...(group[1] ?? "").split(",").map((choice) => prefix + choice + suffix));
    }
  }
  return results;
}
