// Reads and updates Markdown files that store settings in their front matter.

import { getErrorMessage, MithraError } from "../system/errors";
import { readText, statPath, writeAtomic } from "../system/files";
import { parseFrontMatter, patchFrontMatter } from "../system/front-matter";
import { cacheByFiles } from "./cache";
import type { Home } from "./home";

export interface Document {
  data: Record<string, unknown>;
  /** The read or parse error. If it is set, `data` is empty. */
  problem?: string;
}

export function readDocument(ctx: Home, file: string): Document {
  if (!statPath(file)) return { data: {} };
  return cacheByFiles(ctx, "documents", [file], (): Document => {
    try {
      const { data, content } = parseFrontMatter(readText(file) ?? "");
      // Settings without the `---` delimiters would otherwise be ignored silently.
      if (Object.keys(data).length || !/^\s*\w+ *: /.test(content)) return { data };
      return { data: {}, problem: `${file}: put the settings between two lines of ---` };
    } catch (error) {
      return { data: {}, problem: `${file}: ${getErrorMessage(error).replace(`${file} `, "it ")}` };
    }
  });
}

/** Applies `changes` to the front matter of `file`. The caller must hold the board lock. */
export function patchDocument(ctx: Home, file: string, changes: Record<string, unknown>): void {
  const { problem } = readDocument(ctx, file);
  if (problem) throw new MithraError(`${problem}. Fix the file, then retry.`);
  const text = patchFrontMatter(readText(file) ?? "", changes);
  parseFrontMatter(text);
  writeAtomic(file, text);
  // Populate the cache now, so that the next hook does not load the YAML parser.
  readDocument(ctx, file);
}
