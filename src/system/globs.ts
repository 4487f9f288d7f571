// Matches the globs of an order's `files`. They are relative to the checkout, and a directory matches its contents.

/** Removes a leading `./`, a trailing slash and the Markdown escapes that Prettier adds, as in `src/\**`. */
function normalizeGlob(glob: string): string {
  return glob
    .replace(/\\([*_[\]~#])/g, "$1")
    .replace(/^\.?\//, "")
    .replace(/\/$/, "");
}

/** Returns the part of `glob` before its first wildcard. */
function getLiteralPrefix(glob: string): string {
  return glob.slice(0, glob.search(/[*?{[]|$/));
}

export function matchesGlob(path: string, pattern: string): boolean {
  const glob = normalizeGlob(pattern);
  if (glob === "." || path === glob || path.startsWith(`${glob}/`)) return true;
  if (getLiteralPrefix(glob) === glob || !path.startsWith(getLiteralPrefix(glob))) return false;
  const picomatch = require("picomatch") as typeof import("picomatch");
  // Parentheses are part of real paths, such as app/(shop)/.
  const escaped = glob.replace(/[()!+@|]/g, "\\$&");
  return picomatch.isMatch(path, [escaped, `${escaped}/**/*`], { dot: true });
}

function doSegmentsOverlap(a: string[], b: string[]): boolean {
  const [firstA] = a;
  const [firstB] = b;
  if (firstA === undefined || firstB === undefined) return true;
  if (firstA === "**" || firstB === "**") {
    const lastA = a.at(-1) ?? "";
    const lastB = b.at(-1) ?? "";
    return !(lastA.includes(".") && lastB.includes(".")) || doNamesOverlap(lastA, lastB);
  }
  return doNamesOverlap(firstA, firstB) && doSegmentsOverlap(a.slice(1), b.slice(1));
}

function doNamesOverlap(a: string, b: string): boolean {
  if (getLiteralPrefix(a) === a || getLiteralPrefix(b) === b) return matchesGlob(a, b) || matchesGlob(b, a);
  const suffixA = a.replace(/.*[*?}\]]/, "");
  const suffixB = b.replace(/.*[*?}\]]/, "");
  const prefixA = getLiteralPrefix(a);
  const prefixB = getLiteralPrefix(b);
  return (
    (prefixA.startsWith(prefixB) || prefixB.startsWith(prefixA)) &&
    (suffixA.endsWith(suffixB) || suffixB.endsWith(suffixA))
  );
}

/** Returns whether a file could match both globs. May return a false positive, never a false negative. */
export function doGlobsOverlap(a: string, b: string): boolean {
  const splitSegments = (glob: string): string[] =>
    normalizeGlob(glob)
      .replace(/^\.$|\{[^}]*\/.*/, "**")
      .split("/")
      .map((name) => (name.includes("**") ? "**" : name));
  return doSegmentsOverlap(splitSegments(a), splitSegments(b));
}

/** Splits at commas, but not at those inside {a,b}. */
export function splitList(text: string): string[] {
  return (text.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []).map((item) => item.trim()).filter(Boolean);
}
