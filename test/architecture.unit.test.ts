// Enforces the import rules of docs/architecture.md on src/.
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PLUGIN } from "./support/scratch";

/** The directories of src/, from the top layer down. A directory imports only from the layers below its own. */
const LAYERS = [
  ["cli"],
  ["hooks", "mcp", "web", "mod"],
  ["views"],
  ["operations", "briefing"],
  ["notifications"],
  ["goals"],
  ["dispatch"],
  ["landing", "guard", "sync", "inbox", "imports", "portfolio"],
  ["orders", "runs", "team", "memory", "scheduler", "sandbox"],
  ["actors"],
  ["config"],
  ["projects"],
  ["storage"],
  ["git", "zones"],
  ["system"],
];

const IMPORT_PATTERN = /(?:\bfrom |\bimport |\bimport\(\s*|\brequire\()"(\.[^"]*)"/g;

/** Maps each path in `sources` to the paths that it imports statically, dynamically or as types. */
function buildImportGraph(sources) {
  const resolveImport = (path) =>
    ["", ".ts", ".tsx", "/index.ts"].map((end) => path + end).find((file) => file in sources);
  return new Map(
    Object.entries(sources).map(([file, text]) => [
      file,
      [...text.matchAll(IMPORT_PATTERN)].flatMap(([, path]) => resolveImport(join(dirname(file), path)) ?? []),
    ]),
  );
}

function listLayerViolations(graph) {
  const getDirectory = (file) => file.split("/")[0];
  const findLayerIndex = (file) => LAYERS.findIndex((layer) => layer.includes(getDirectory(file)));
  return [...graph].flatMap(([file, imports]) => {
    if (findLayerIndex(file) < 0) return `${file} is in no layer`;
    return imports
      .filter((target) => getDirectory(target) !== getDirectory(file) && findLayerIndex(target) <= findLayerIndex(file))
      .map((target) => `${file} imports ${target}`);
  });
}

function listCycles(graph) {
  const cycles = [];
  const visited = new Set();
  const visitFile = (file, stack) => {
    if (stack.includes(file)) cycles.push([...stack.slice(stack.indexOf(file)), file].join(" -> "));
    if (visited.has(file)) return;
    visited.add(file);
    for (const target of graph.get(file)) visitFile(target, [...stack, file]);
  };
  for (const file of graph.keys()) visitFile(file, []);
  return cycles;
}

const sourceRoot = join(PLUGIN, "src");
const sourceFiles = globSync("**/*.{ts,tsx}", { cwd: sourceRoot });
const sourceGraph = buildImportGraph(
  Object.fromEntries(sourceFiles.map((file) => [file, readFileSync(join(sourceRoot, file), "utf8")])),
);

test("every import in src/ points to a lower layer", () => {
  expect(sourceGraph.get("cli/program.ts")).toContain("cli/orders.ts");
  expect(listLayerViolations(sourceGraph)).toEqual([]);
});

test("src/ has no import cycle", () => {
  expect(listCycles(sourceGraph)).toEqual([]);
});

test("the layer check reports upward imports, same-layer imports and unlisted directories", () => {
  const graph = buildImportGraph({
    "cli/main.ts": 'import { a } from "../system/a";',
    "system/a.ts": 'const { main } = await import("../cli/main");',
    "git/b.ts": 'import type { Rule } from "../zones";',
    "zones/index.ts": 'require("../git/b");',
    "misc/c.ts": "",
  });
  expect(listLayerViolations(graph)).toEqual([
    "system/a.ts imports cli/main.ts",
    "git/b.ts imports zones/index.ts",
    "zones/index.ts imports git/b.ts",
    "misc/c.ts is in no layer",
  ]);
});

test("the cycle check reports a cycle through a type-only import", () => {
  const graph = buildImportGraph({
    "git/a.ts": 'import { b } from "./b";',
    "git/b.ts": 'import type { A } from "./a";',
  });
  expect(listCycles(graph)).toEqual(["git/a.ts -> git/b.ts -> git/a.ts"]);
});
