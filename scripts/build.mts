// Bundles each entry point into dist/. Large libraries are bundled once, in dist/lib/, and are loaded on demand.
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { formatLicenseNotices } from "./license-notices.mts";

const entryPoints: Record<string, string> = {
  cli: "src/cli/main.ts",
  files: "src/system/files.ts",
  guard: "src/hooks/guard.ts",
  mcp: "src/mcp/main.ts",
  statusline: "src/hooks/statusline.ts",
  session: "src/hooks/session.ts",
  start: "src/hooks/start.ts",
  web: "src/web/main.ts",
};

const libraries: Record<string, string> = {
  commander: "commander",
  "gray-matter": "gray-matter",
  imapflow: "imapflow",
  mailparser: "mailparser",
  "js-yaml": "js-yaml",
  picomatch: "picomatch",
  "simple-git": "simple-git",
  "smol-toml": "smol-toml",
};

/** Bundles separately the code that start.ts needs only to write its cache, since start.cjs is compiled on every call. */
const separateFilesPlugin: Plugin = {
  name: "separate-files",
  setup(bundler) {
    bundler.onResolve({ filter: /\/system\/files$/ }, ({ importer }) =>
      importer.endsWith("/hooks/start.ts") ? { path: "./files.js", external: true } : undefined,
    );
  },
};

const nodeOptions: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node26",
  format: "cjs",
  logLevel: "warning",
  // `await import()` becomes a lazy require, so no entry point starts the slower ES module loader.
  supported: { "dynamic-import": false },
};

// Identifiers are preserved, for stack traces and for small diffs.
const minifyOptions: BuildOptions = { minifyWhitespace: true, minifySyntax: true, lineLimit: 120 };

/** Redirects imports of the shared libraries to their bundles in `directory`, which is relative to the importer. */
function createSharedLibrariesPlugin(directory: string): Plugin {
  return {
    name: "shared-libraries",
    setup(bundler) {
      bundler.onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
        libraries[path] && kind !== "entry-point"
          ? { path: `${directory}/${libraries[path]}.js`, external: true }
          : undefined,
      );
    },
  };
}

/** commander loads node:child_process, and all of Node's streams with it, for a feature that Mithra doesn't use. */
const lazyChildProcessPlugin: Plugin = {
  name: "lazy-child-process",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      importer.includes("/commander/") ? { path: "child_process", namespace: "lazy" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "lazy" }, () => ({
      contents: 'exports.spawn = (...args) => require("node:child_process").spawn(...args);',
    }));
  },
};

/** gray-matter binds an old js-yaml as its default engine. Mithra always passes its own. */
const noDefaultYamlPlugin: Plugin = {
  name: "no-default-yaml",
  setup(bundler) {
    bundler.onResolve({ filter: /^js-yaml$/ }, ({ importer }) =>
      importer.includes("/gray-matter/") ? { path: "js-yaml", namespace: "none" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "none" }, () => ({
      contents: 'exports.safeLoad = exports.safeDump = () => { throw new Error("no YAML engine was given"); };',
    }));
  },
};

async function buildBundles(options: BuildOptions): Promise<Metafile> {
  return (await build({ ...options, metafile: true })).metafile;
}

rmSync("dist", { recursive: true, force: true });
const metafiles = await Promise.all([
  buildBundles({
    ...nodeOptions,
    entryPoints,
    outdir: "dist",
    plugins: [createSharedLibrariesPlugin("./lib"), separateFilesPlugin],
    ...minifyOptions,
  }),
  buildBundles({
    ...nodeOptions,
    entryPoints: Object.entries(libraries).map(([name, file]) => ({ in: name, out: file })),
    outdir: "dist/lib",
    plugins: [noDefaultYamlPlugin, createSharedLibrariesPlugin("."), lazyChildProcessPlugin],
    minify: true,
    lineLimit: 500,
  }),
  buildBundles({
    ...nodeOptions,
    entryPoints: { sandbox: "src/system/sandbox-main.ts" },
    outdir: "dist",
    minify: true,
    lineLimit: 500,
    define: { "import.meta.url": "moduleUrl" },
    banner: { js: 'const moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
  }),
  buildBundles({
    entryPoints: [
      ...["login.ts", "app.tsx", "xterm.ts", "style.css"].map((file) => `src/web/page/${file}`),
      "@xterm/xterm/css/xterm.css",
    ],
    entryNames: "[name]",
    outdir: "dist/page",
    bundle: true,
    format: "esm",
    // Shared text helpers load it lazily, in functions that the page does not bundle.
    external: ["node:crypto"],
    target: "es2024",
    logLevel: "warning",
    minify: true,
    lineLimit: 500,
  }),
]);

writeFileSync("dist/THIRD_PARTY_NOTICES.txt", formatLicenseNotices(metafiles));

// V8 parses ASCII fastest, and esbuild does not escape non-ASCII characters in regular expressions.
for (const file of readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".js"))) {
  const escapeCharacter = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(`dist/${file}`, readFileSync(`dist/${file}`, "utf8").replace(/[\x80-\uffff]/g, escapeCharacter));
}

// With this extension Node determines the module type without reading package.json.
renameSync("dist/start.js", "dist/start.cjs");

// Claude Code compiles the mod itself, and `claude plugin validate` checks its types, so it is not bundled.
cpSync("src/mod", "dist/mod", { recursive: true });

// The sandbox library resolves its helper programs relative to its bundle.
for (const file of [
  "LICENSE",
  "vendor/seccomp/x64/apply-seccomp",
  "vendor/seccomp/arm64/apply-seccomp",
  "vendor/java-proxy-agent/srt-proxy-agent.jar",
]) {
  cpSync(`node_modules/@anthropic-ai/sandbox-runtime/${file}`, `dist/vendor/${file.replace("vendor/", "")}`);
}
