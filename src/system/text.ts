// Sanitizes and formats text for a terminal, a prompt or a shell.

/** Removes colour codes, control characters and direction overrides, which could redraw a terminal or disguise a line. */
export function stripControlCharacters(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
  return text.replace(/\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, "");
}

export function collapseWhitespace(text: string): string {
  const lines = text.split(/[\r\n\u2028\u2029]/).map((line) => stripControlCharacters(line).trim());
  return lines.filter(Boolean).join(" ");
}

export function truncateText(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** Joins the first `maxItems` items, followed by the number of omitted ones. */
export function formatList(items: string[], maxItems: number): string {
  return items.slice(0, maxItems).join(", ") + (items.length > maxItems ? ` and ${items.length - maxItems} more` : "");
}

/** Returns the first `maxItems` lines, followed by a line with the number of omitted ones and `hint`. */
export function truncateLines(allLines: string[], maxItems: number, hint: string, indent = ""): string[] {
  return allLines.length > maxItems
    ? [...allLines.slice(0, maxItems), `${indent}… ${allLines.length - maxItems} more: ${hint}`]
    : allLines;
}

/** One or more strings, or the falsy result of an `&&` expression. */
export type MaybeText = string | false | 0 | undefined | string[];

export function compactTexts(...parts: MaybeText[]): string[] {
  return parts.flat().filter((part): part is string => !!part);
}

/** Joins the non-empty `parts` with newlines. */
export function joinLines(...parts: MaybeText[]): string {
  return compactTexts(...parts).join("\n");
}

export function quoteShellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Returns the letters and digits of `text`, in any script, with words joined by dashes. */
export function createSlug(text: string): string {
  const words =
    text
      .normalize("NFC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  return [...words.join("-")].slice(0, 48).join("").replace(/-$/, "");
}

/** Returns `baseName`, with the lowest numeric suffix from 2 that makes it unique if it is taken. */
export function getUniqueName(baseName: string, isTaken: (name: string) => boolean, separator = ""): string {
  let name = baseName;
  for (let count = 2; isTaken(name); count++) name = `${baseName}${separator}${count}`;
  return name;
}

/** Returns `length` random, visually distinct characters. Not cryptographically secure. */
export function createRandomId(length: number): string {
  const alphabet = "23456789abcdefghjkmnpqrstuvwxyz";
  return Array.from({ length }, () => alphabet[Math.floor(Math.random() * alphabet.length)]).join("");
}

/** Returns a 12-character hash of `parts`. */
export function hashTexts(...parts: string[]): string {
  const { createHash } = require("node:crypto") as typeof import("node:crypto");
  return createHash("sha256").update(parts.join("\0")).digest("hex").slice(0, 12);
}

/** Returns whether `id` starts or ends with `partialId`, ignoring letter case. An empty `partialId` matches no id. */
export function matchesPartialId(id: string, partialId: string): boolean {
  const key = partialId.trim().toLowerCase();
  return key !== "" && (id.toLowerCase().startsWith(key) || id.toLowerCase().endsWith(key));
}
