// Loads a bundle with V8's code cache from run/cache/. Compilation would otherwise dominate a hook's run time.
import { readFileSync, statSync } from "node:fs";
import { Script } from "node:vm";
import { getHomeDirectories } from "../storage/home";

/** V8 compiles functions lazily, so the cache is rewritten with decreasing probability, down to one run in this many. */
const MAX_REWRITE_INTERVAL = 48;

/** Matches `engines` in package.json. Applies to callers that bypass hooks/run-node.sh, as `node bin/mithra` does. */
const MIN_NODE_VERSION = 26;

/** Returns whether the module `id` is on a latency-sensitive path, and therefore uses the code cache. */
const usesCodeCache = (id: string): boolean =>
  ["/commander.js", "/picomatch.js", "/simple-git.js"].some((end) => id.endsWith(end));

const stateDirectory = `${getHomeDirectories(process.env).home}/run`;
const loadedModules = new Map<string, unknown>();

function writeCodeCache(cacheFile: string, header: Buffer, script: Script): void {
  try {
    const { statPath, writeAtomic } = require("../system/files") as typeof import("../system/files");
    if (statPath(stateDirectory)) writeAtomic(cacheFile, Buffer.concat([header, script.createCachedData()]));
  } catch {
    // The next run compiles again.
  }
}

function loadModule(file: string, name: string): unknown {
  const directory = file.slice(0, file.lastIndexOf("/"));
  const { size, mtimeMs, ino } = statSync(file);
  // The header is a write counter byte and the source's fingerprint. It is padded because V8 copies unaligned data.
  const header = Buffer.from(`\0${process.version} ${ino} ${size} ${mtimeMs}`.padEnd(96));
  const cacheFile = `${stateDirectory}/cache/code/${name}`;
  let cacheContent: Buffer | undefined;
  try {
    cacheContent = readFileSync(cacheFile);
  } catch {
    // There is no cache file yet.
  }
  const cachedData = header.every((byte, index) => !index || byte === cacheContent?.[index])
    ? cacheContent?.subarray(header.length)
    : undefined;
  const source = `(function (require, module, exports, __filename, __dirname) {${readFileSync(file, "utf8")}\n})`;
  const script = new Script(source, { filename: file, cachedData });
  const writeCount = cachedData && !script.cachedDataRejected ? (cacheContent?.[0] ?? 0) : 0;
  header[0] = Math.min(writeCount + 1, MAX_REWRITE_INTERVAL);
  if (Math.random() * writeCount < 1) process.on("exit", () => writeCodeCache(cacheFile, header, script));
  const module = { exports: {} };
  const requireModule = (id: string): unknown => {
    if (!loadedModules.has(id)) {
      const path = id.startsWith(".") ? `${directory}${id.slice(1)}` : id;
      loadedModules.set(id, usesCodeCache(id) ? loadModule(path, id.slice(id.lastIndexOf("/") + 1)) : require(path));
    }
    return loadedModules.get(id);
  };
  script.runInThisContext()(requireModule, module, module.exports, file, directory);
  return module.exports;
}

/** Runs dist/`entryName`.js. `variant` selects a cache file; without it no cache is used. */
export function runBundle(entryName: string, variant?: string): void {
  if (Number.parseInt(process.version.slice(1), 10) < MIN_NODE_VERSION) {
    console.error(
      `Mithra needs Node ${MIN_NODE_VERSION} or later, and ${process.execPath} is ${process.version}. Run bin/mithra directly; it searches for a newer one.`,
    );
    // Only 2 makes Claude Code block the tool call.
    process.exit(entryName === "guard" ? 2 : 1);
  }
  const file = `${__dirname}/${entryName}.js`;
  // Exiting explicitly skips the heap teardown.
  process.on("beforeExit", () => process.exit());
  if (variant === undefined) require(file);
  else loadModule(file, `${entryName}-${variant}`);
}

const entryName = process.argv[2];
if (require.main === module && (entryName === "guard" || entryName === "session")) runBundle(entryName, "hook");
