import { getErrorMessage, MithraError } from "./errors";

export interface FrontMatter {
  data: Record<string, unknown>;
  content: string;
}

function rejectEngine(): never {
  throw new Error("only YAML is supported");
}

const normalizeLoneCr = (text: string): string => text.replace(/\r(?!\n)/g, "\n");

/** Quotes plain values that are invalid YAML: a glob that starts with `*`, or a sentence that contains a colon. */
function quotePlainValues(source: string): string {
  const quoteValue = (_: string, start: string, value: string): string => start + JSON.stringify(value.trim());
  return source
    .replace(/^([\w -]+: +| *- +)(\*(?:(?! #).)*)/gm, quoteValue)
    .replace(/^(\w[\w -]*: +)([^\s"'[{|>#][^#\r\n]*?: (?:(?! #).)*)/gm, quoteValue)
    .replace(/^[\w -]+: +\[.*/gm, (line) => line.replace(/([[,] *)(\*[^,\]"'{]*)(?=[,\]])/g, quoteValue));
}

/** Replaces tab indentation with spaces, and indents the continuation lines of a bracketed list. */
function normalizeIndentation(source: string): string {
  return source
    .replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length))
    .replace(/^[\w -]+: +\[[^\]\n]*(?:\n(?![\w -]+:\s)[^\n]*)+/gm, (list) => list.replace(/\n(?=.)/g, "\n "));
}

/** Returns the front matter of `text` and the content after it. Scalars remain strings, and nothing is executed. */
export function parseFrontMatter(text: string): FrontMatter {
  const matter = require("gray-matter") as typeof import("gray-matter");
  const { defineScalarTag, FAILSAFE_SCHEMA, loadAll, NOT_RESOLVED } = require("js-yaml") as typeof import("js-yaml");
  const nullTag = defineScalarTag("tag:yaml.org,2002:null", {
    implicit: true,
    resolve: (scalar) => (scalar ? NOT_RESOLVED : null),
    identify: () => false,
  });
  const schema = FAILSAFE_SCHEMA.withTags(nullTag);
  // By default gray-matter executes a `---js` block, and converts `no` and dates to other types.
  const parseStrictYaml = (source: string): object => loadAll(source, { schema })[0] as object;
  const parseLenientYaml = (source: string): object => {
    try {
      return parseStrictYaml(source);
    } catch {
      return parseStrictYaml(quotePlainValues(normalizeIndentation(source)));
    }
  };
  try {
    const engines = { yaml: parseLenientYaml, javascript: rejectEngine, json: rejectEngine };
    const { data, content } = matter({ content: normalizeLoneCr(text).replace(/^\s+(?=---)/, "") }, { engines });
    if (data && (typeof data !== "object" || Array.isArray(data))) throw new Error("it is not a list of key: value");
    return { data: { ...(data as object) }, content };
  } catch (error) {
    throw new MithraError(
      `its front matter can't be read: ${getErrorMessage(error).split("\n")[0]?.replace(/:$/, "")}`,
    );
  }
}

function formatYamlValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map((item) => JSON.stringify(item)).join(", ")}]`;
  const isPlain = typeof value !== "object" && /^\w([\w ./@+-]|:(?=\S))*(?<! )$/.test(`${value}`);
  return isPlain ? `${value}` : JSON.stringify(value);
}

/** Sets the keys in `changes`, and removes those whose value is undefined. Preserves all other lines, including comments. */
export function patchFrontMatter(originalText: string, changes: Record<string, unknown>): string {
  const text = originalText.includes("\n") ? originalText : normalizeLoneCr(originalText);
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const [, openingFence = `---${eol}`, block = "", rest = `---${eol}${text}`] =
    text.match(/^(\s*---[ \t]*\r?\n)((?:.*\r?\n)*?)(---[\s\S]*|$)/) ?? [];
  let lines = block;
  for (const [key, value] of Object.entries(changes)) {
    const line = value === undefined ? "" : `${key}: ${formatYamlValue(value)}${eol}`;
    const keyPattern = new RegExp(
      `^["']?${[...key].join("[-_ ]?")}["']?[ \\t]*:.*\\r?\\n(?:(?:[ \\t]+\\S|- |\\]).*\\r?\\n)*`,
      "im",
    );
    lines = keyPattern.test(lines) ? lines.replace(keyPattern, () => line) : lines + line;
  }
  return openingFence + lines + rest;
}
