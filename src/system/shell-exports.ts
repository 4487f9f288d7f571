// Parses the output of `export -p`, with which a shell reports its environment without starting a process.

const QUOTED_STRING = String.raw`'[^']*'|"(?:[^"\\]|\\.)*"|\$'(?:[^'\\]|\\.)*'`;
const EXPORT_PATTERN = new RegExp(String.raw`^(?:export|declare -\w+) (\w+)=((?:${QUOTED_STRING}|\\.|[^\n])*)`, "gms");
const QUOTING_PATTERN = new RegExp(String.raw`${QUOTED_STRING}|\\.`, "gs");
const CONTROL_ESCAPES: Record<string, string> = {
  a: "\x07",
  b: "\b",
  E: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

function decodeEscape(_match: string, code: string): string {
  return /^\d/.test(code) ? String.fromCharCode(Number.parseInt(code, 8)) : (CONTROL_ESCAPES[code] ?? code);
}

function removeQuoting(text: string): string {
  if (text.startsWith("'")) return text.slice(1, -1);
  if (text.startsWith('"')) return text.slice(1, -1).replace(/\\([$`"\\])/g, "$1");
  if (text.startsWith("$")) return text.slice(2, -1).replace(/\\([0-7]{1,3}|.)/gs, decodeEscape);
  return text.slice(1);
}

/** Returns the variables in `output`, as dash, bash or BusyBox prints them. */
export function parseShellExports(output: Buffer): Record<string, string> {
  // An octal escape denotes a byte, so a value is decoded as UTF-8 only after its quoting is removed.
  return Object.fromEntries(
    output
      .toString("latin1")
      .matchAll(EXPORT_PATTERN)
      .map(([, name, value = ""]) => [
        name,
        Buffer.from(value.replace(QUOTING_PATTERN, removeQuoting), "latin1").toString(),
      ]),
  );
}
