import { stripVTControlCharacters } from "node:util";
import { MithraError } from "../../system/errors";
import { readText, statPath } from "../../system/files";

const MAX_SOURCE_BYTES = 50_000_000;

/** Reads `file` with normalized line endings and spaces, and without a byte-order mark or ANSI escape codes. */
export function readSourceFile(file: string): string {
  const stats = statPath(file);
  if (!stats?.isFile()) throw new MithraError(`${file} is not a file.`);
  if (stats.size > MAX_SOURCE_BYTES)
    throw new MithraError(`${file} is larger than ${MAX_SOURCE_BYTES / 1e6} MB. Split it.`);
  const text = stripVTControlCharacters(readText(file) ?? "").replace(/^\ufeff/, "");
  return text.replace(/\r\n?/g, "\n").replace(/[\u00a0\u2028\u2029]/g, " ");
}

/** Yields each line of `text` with its 1-based number, without allocating an array of all lines. */
export function* iterateLines(text: string): Generator<{ line: string; lineNumber: number; nextOffset: number }> {
  let offset = 0;
  for (let lineNumber = 1; offset <= text.length; lineNumber++) {
    const newlineIndex = text.indexOf("\n", offset);
    const end = newlineIndex < 0 ? text.length : newlineIndex;
    yield { line: text.slice(offset, end), lineNumber, nextOffset: end + 1 };
    offset = end + 1;
  }
}
