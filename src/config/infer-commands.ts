// Infers a project's `setup` command and checks from its repository, for those that are not configured.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Project } from "../projects/registry";
import type { Home } from "../storage/home";
import { statPath } from "../system/files";
import { parseJson } from "../system/records";
import { compactTexts } from "../system/text";
import { type FileReader, inferPipSetup, usesPytest } from "./infer-python";
import { getProjectSettings } from "./settings";

/** In execution order. `test` precedes the checks that may rewrite files. */
export const CHECK_NAMES = ["build", "test", "typecheck", "lint"] as const;
export type CheckName = (typeof CHECK_NAMES)[number];
export type Commands = Partial<Record<CheckName | "setup", string>>;

/** The package script or make target names for each check, in order of preference. */
const SCRIPT_NAMES = {
  build: ["build"],
  typecheck: [
    "typecheck",
    "type-check",
    "check-types",
    "check:types",
    "types:check",
    "test:types",
    "lint:types",
    "tsc",
  ],
  lint: ["lint"],
};

/** A script that builds a container image or never exits is not a check. */
const NON_CHECK_SCRIPT = /\b(docker|podman)(-compose)?\s|--watch(?![\w=-])/;

// `npm init` writes a test script that only fails.
const TEST_SCRIPT = /"scripts"\s*:\s*\{(?:[^"}]|"(?:[^"\\]|\\.)*")*?"test"\s*:\s*"(?!echo \\"Error: no test)/;
const DEPENDENCIES = /"(dependencies|devDependencies|workspaces)"\s*:\s*[{[]\s*"/;

/** A tool applies if `file` exists. `test` applies only if the optional `pattern` also matches that file. */
type Tool = [file: string, setup: string, test: string, pattern?: RegExp];

const NODE_MANAGERS: [lockFile: string, setup: string, test: string][] = [
  ["pnpm-lock.yaml", "pnpm install --frozen-lockfile", "pnpm test"],
  ["yarn.lock", "yarn install --frozen-lockfile", "yarn test"],
  ["bun.lock", "bun install --frozen-lockfile", "bun run test"],
  ["bun.lockb", "bun install --frozen-lockfile", "bun run test"],
  ["package-lock.json", "npm ci", "npm test"],
];

/** These take precedence over a Makefile's `test` target. */
const PRIMARY_TOOLS: Tool[] = [
  ["Cargo.toml", "cargo fetch", "cargo test"],
  ["go.mod", "go mod download", "go test ./..."],
  ["uv.lock", "uv sync", "uv run pytest", /pytest/],
  [
    "poetry.lock",
    "POETRY_VIRTUALENVS_IN_PROJECT=true poetry install",
    "POETRY_VIRTUALENVS_IN_PROJECT=true poetry run pytest",
    /pytest/,
  ],
];

const FALLBACK_TOOLS: Tool[] = [
  ["Gemfile", "bundle install", "bundle exec rspec", /rspec/],
  ["bin/rails", "bundle install", "bin/rails test"],
  ["composer.json", "composer install", "composer test", TEST_SCRIPT],
  ["mix.exs", "mix deps.get", "mix test"],
  // Gradle and Maven download the test runner only when tests run. The sandbox uses this Gradle home,
  // and `cleanTest` prevents Gradle from reusing this test result there.
  [
    "gradlew",
    "(./gradlew --no-daemon --no-build-cache -g .gradle/home --continue test cleanTest || true)",
    "./gradlew test",
  ],
  ["pom.xml", "(mvn -B test -Dmaven.test.failure.ignore || true)", "mvn test"],
];

// Sessions run the same command in the user's checkout, which may have no .venv/bin/python.
const VENV_PATH_PREFIX = 'PATH="$PWD/.venv/bin:$PATH"';

function inferNodeCommands(hasFile: (file: string) => boolean, readFile: FileReader): Commands {
  const manifest = readFile("package.json") ?? "";
  const [, setup, test = "npm test"] = NODE_MANAGERS.find(([lockFile]) => hasFile(lockFile)) ?? [];
  return {
    test: TEST_SCRIPT.test(manifest) ? test : undefined,
    // A generated lock file would appear as an uncommitted change.
    setup: setup ?? (DEPENDENCIES.test(manifest) ? "npm install --no-package-lock" : undefined),
  };
}

function createReader(root: string): FileReader {
  return (file) => (statPath(join(root, file))?.isFile() ? readFileSync(join(root, file), "utf8") : undefined);
}

function parseScripts(manifest = ""): Record<string, unknown> {
  return Object(Object(parseJson(manifest.trim())).scripts);
}

function findMakeRecipe(makefile: string, target: string): string | undefined {
  return makefile.match(new RegExp(`^${target}[ \\t]*:(?!:?=).*(\\r?\\n\\t.*)*`, "m"))?.[0];
}

/** Infers `build`, `typecheck` and `lint` from package scripts or, if `test` runs make, from the Makefile. */
function inferOtherChecks(hasFile: (file: string) => boolean, readFile: FileReader, test = ""): Commands {
  const scripts = parseScripts(readFile("package.json"));
  const manager = NODE_MANAGERS.find(([lockFile]) => hasFile(lockFile))?.[2].split(" ")[0] ?? "npm";
  const makefile = (test.endsWith("make test") && readFile("Makefile")) || "";
  const isCheck = (body: unknown): boolean => typeof body === "string" && !!body && !NON_CHECK_SCRIPT.test(body);
  const inferCheck = (names: string[]): string | undefined => {
    const script = names.find((name) => isCheck(scripts[name]));
    const target = names.find((name) => isCheck(findMakeRecipe(makefile, name)));
    return script ? `${manager} run ${script}` : target && test.replace(/test$/, target);
  };
  return {
    build: inferCheck(SCRIPT_NAMES.build),
    typecheck: inferCheck(SCRIPT_NAMES.typecheck),
    lint: inferCheck(SCRIPT_NAMES.lint),
  };
}

/** These install git hooks or check the package manager's name. They build nothing, and fail in the sandbox. */
const NON_BUILD_SCRIPT =
  /^(is-ci \|\| )?(npx (-y )?)?(husky( install)?|lefthook install|simple-git-hooks|only-allow \w+)$/;

/** Whether `setup` is a single install command of a Node.js package manager. */
export function isPackageInstall(setup: string): boolean {
  return /^(npm|pnpm|yarn|bun) (ci|i|install)( [^&;|\n]*)?$/.test(setup);
}

/**
 * Returns the command that runs the project's own install lifecycle scripts, in the order in which `setup` ran them.
 * `nestedManifests` are the paths of the package.json files below `root`, which may be workspace packages.
 */
export function inferInstallScripts(root: string, setup: string, nestedManifests: string[]): string | undefined {
  if (setup.includes("--ignore-scripts")) return undefined;
  const readFile = createReader(root);
  const manager = setup.match(/\b(npm|pnpm|yarn|bun)\b/)?.[1] ?? "npm";
  const stages = manager === "npm" ? ["install", "prepublish", "prepare"] : ["install", "prepare"];
  const listScripts = (manifest: string, stage: string): string[] => {
    const scripts = parseScripts(readFile(manifest));
    const names = [`pre${stage}`, stage, `post${stage}`].filter(
      (name) => scripts[name] && !NON_BUILD_SCRIPT.test(`${scripts[name]}`),
    );
    // Running a script also runs its pre and post scripts.
    return names.includes(stage) ? [stage] : names;
  };
  const hasWorkspaces =
    manager === "pnpm"
      ? /^packages:/m.test(readFile("pnpm-workspace.yaml") ?? "")
      : !!Object(parseJson(readFile("package.json") ?? "")).workspaces;
  const runInWorkspaces = manager === "pnpm" ? "pnpm --recursive run" : "npm run --workspaces";
  const workspaceScripts = stages.flatMap((stage) =>
    hasWorkspaces ? nestedManifests.flatMap((manifest) => listScripts(manifest, stage)) : [],
  );
  const commands = [
    ...[...new Set(workspaceScripts)].map((name) => `${runInWorkspaces} --if-present ${name}`),
    ...stages.flatMap((stage) => listScripts("package.json", stage)).map((name) => `${manager} run ${name}`),
  ];
  return commands.join(" && ") || undefined;
}

export function inferCommands(root: string): Commands {
  const hasFile = (file: string): boolean => !!statPath(join(root, file))?.isFile();
  const readFile = createReader(root);
  const matchTools = (tools: Tool[]): Commands[] =>
    tools
      .filter(([file]) => hasFile(file))
      .map(([file, setup, test, pattern]) => ({
        setup,
        test: !pattern || pattern.test(readFile(file) ?? "") ? test : undefined,
      }));
  const makeTest = /^test\b[^=\n]*:/m.test(readFile("Makefile") ?? "") ? "make test" : undefined;
  const node = inferNodeCommands(hasFile, readFile);
  const primary = matchTools(PRIMARY_TOOLS);
  const fallbacks = matchTools(FALLBACK_TOOLS);
  const pip = usesPytest(readFile) && {
    setup: inferPipSetup(readFile, !!statPath(join(root, "src"))),
    test: `${VENV_PATH_PREFIX} ${makeTest ?? "python3 -m pytest"}`,
  };
  const defaultSetup = [...primary, ...fallbacks][0]?.setup;
  const selected = [node, ...primary, pip || { test: makeTest, setup: defaultSetup }, ...fallbacks].find(
    ({ test }) => test,
  );
  // Use the setup of the selected test tool. A package.json in the same directory often builds its assets.
  const setups = new Set(compactTexts(node.setup, selected?.setup ?? defaultSetup));
  return {
    test: selected?.test,
    setup: [...setups].join(" && ") || undefined,
    ...inferOtherChecks(hasFile, readFile, selected?.test),
  };
}

/** Returns the configured commands, else those inferred from the checkout `root`. The value `none` disables a command. */
export function getProjectCommands(ctx: Home, project: Project, root = project.root): Commands {
  const settings = getProjectSettings(ctx, project);
  const inferred = root ? inferCommands(root) : {};
  const resolveCommand = (key: keyof Commands): string | undefined =>
    settings[key] === "none" ? undefined : settings[key] || inferred[key];
  return {
    test: resolveCommand("test"),
    setup: resolveCommand("setup"),
    build: resolveCommand("build"),
    typecheck: resolveCommand("typecheck"),
    lint: resolveCommand("lint"),
  };
}
