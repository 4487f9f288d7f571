// Renders a patch with one collapsible section per file.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

/** Files beyond this cumulative line count are initially collapsed. */
const MAX_EXPANDED_LINES = 3000;

interface FileDiff {
  name: string;
  /** The extended header lines, such as a mode change. */
  extendedHeaders: string[];
  lines: string[];
}

function parseFileDiff(text: string): FileDiff {
  const [header = "", ...rest] = text.replace(/\n$/, "").split("\n");
  const paths = header.replace(/^--\w+ /, "");
  const firstHunkIndex = rest.findIndex((line) => line.startsWith("@@"));
  const headerLines = firstHunkIndex < 0 ? rest : rest.slice(0, firstHunkIndex);
  const renameTarget = headerLines.find((line) => line.startsWith("rename to "))?.slice(10);
  return {
    // A combined diff header contains the path once; a regular header contains it twice.
    name: header.startsWith("--cc")
      ? paths
      : (renameTarget ?? paths.slice((paths.length + 1) / 2).replace(/^("?)b\//, "$1")),
    extendedHeaders: headerLines
      .filter((line) => !/^(index|---|\+\+\+|similarity|rename to) /.test(line))
      .map((line) => line.replace(/ mode 100644$|(?<=^Binary file).*/, "")),
    lines: firstHunkIndex < 0 ? [] : rest.slice(firstHunkIndex),
  };
}

const LINE_CLASSES: Record<string, string> = { "+": "added", "-": "removed", "@": "hunk" };

function File({
  file: { name, extendedHeaders, lines },
  expanded,
}: {
  file: FileDiff;
  expanded: boolean;
}): JSX.Element {
  const [open, setOpen] = useState(expanded);
  const countLines = (sign: string): number => lines.filter((line) => line[0] === sign).length;
  return (
    <details class="diff" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{name}</b> <span class="faint">{extendedHeaders.join(", ")}</span>
        <span class="sums">
          <span class="good">+{countLines("+")}</span> <span class="bad">−{countLines("-")}</span>
        </span>
      </summary>
      {open && lines.length > 0 && (
        <pre>
          {lines.map((line, index) => (
            <div key={index} class={LINE_CLASSES[line[0] ?? ""]}>
              {line}
            </div>
          ))}
        </pre>
      )}
    </details>
  );
}

export function Diff({ patch, folded }: { patch: string; folded?: boolean }): JSX.Element {
  const files = useMemo(
    () =>
      `\n${patch}`
        .split(/\ndiff (?=--git |--cc )/)
        .slice(1)
        .map(parseFileDiff),
    [patch],
  );
  let lines = 0;
  return (
    <div class="stack">
      {files.map((file, index) => {
        lines += file.lines.length;
        return <File key={index} file={file} expanded={!folded && lines < MAX_EXPANDED_LINES} />;
      })}
    </div>
  );
}
