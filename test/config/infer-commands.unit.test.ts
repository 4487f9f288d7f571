import { expect, test } from "vitest";
import { inferCommands, inferInstallScripts } from "../../src/config/infer-commands";
import { createTempDirectory, writeFiles } from "../support/scratch";

const formatManifest = (scripts, fields = {}) => JSON.stringify({ scripts, ...fields });

function createDirectory(files) {
  const directory = createTempDirectory();
  writeFiles(directory, files);
  return directory;
}

test.for([
  [
    {
      "package.json": formatManifest({ build: "vite build", "type-check": "tsc", lint: "eslint" }),
      "pnpm-lock.yaml": "",
    },
    ["pnpm run build", "pnpm run type-check", "pnpm run lint"],
  ],
  [{ "package.json": `\uFEFF${formatManifest({ typecheck: "tsc" })}` }, [undefined, "npm run typecheck", undefined]],
  [{ "package.json": formatManifest({ build: "tsc --watch", "lint:fix": "x" }) }, [undefined, undefined, undefined]],
  [{ Makefile: "test:\nbuild: a\n\tcc a\nlint := x\n" }, ["make build", undefined, undefined]],
  [{ Makefile: "test:\r\nbuild:\r\n\tdocker build .\r\nlint:\r\n" }, [undefined, undefined, "make lint"]],
  [{ "package.json": "{ not JSON" }, [undefined, undefined, undefined]],
])("infers build, typecheck and lint from %j", ([files, expected]) => {
  const { build, typecheck, lint } = inferCommands(createDirectory(files));
  expect([build, typecheck, lint]).toEqual(expected);
});

test.for([
  ["npm ci", { postinstall: "a", prepare: "b", postprepare: "c" }, "npm run postinstall && npm run prepare"],
  ["pnpm install", { preinstall: "npx only-allow pnpm", prepare: "husky", prepublish: "a" }, undefined],
  ["yarn install", { prepare: "husky && tsc" }, "yarn run prepare"],
  ["npm ci --ignore-scripts", { prepare: "tsc" }, undefined],
])("finds the install scripts that %s ran in %j", ([setup, scripts, expected]) => {
  expect(inferInstallScripts(createDirectory({ "package.json": formatManifest(scripts) }), setup, [])).toBe(expected);
});

test("finds the install scripts of workspace packages", () => {
  const files = {
    "package.json": formatManifest({}, { workspaces: ["ui"] }),
    "ui/package.json": formatManifest({ prepare: "a" }),
  };
  expect(inferInstallScripts(createDirectory(files), "npm ci", ["ui/package.json"])).toBe(
    "npm run --workspaces --if-present prepare",
  );
});
