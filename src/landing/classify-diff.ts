// Lists the reasons why a change needs the user's review. The input is the git diff, never the worker's report.

import type { Commands } from "../config/infer-commands";
import type { FileChange } from "../git/diff";
import { DIFF, getPatch, listFileChanges } from "../git/diff";
import { runGit, tryRunGit } from "../git/exec";
import { parseJson } from "../system/records";
import { compactTexts, formatList } from "../system/text";
import type { ZoneLists } from "../zones/lists";
import { classifyChangedPath } from "../zones/paths";

export interface DiffClassification {
  patch: string;
  /** The lines that a commit adds and the net diff lacks. */
  historyOnly: string;
  /** The reasons for a review. Empty if the change may land unattended. */
  causes: string[];
  changesYellowPath: boolean;
  /** True if the diff changes dependencies. The checks ran without them, so a failure is inconclusive. */
  dependencies: boolean;
}

/** Returns a pattern for the paths that end in one of the whitespace-separated regular expressions in `names`. */
function buildPathPattern(names: string): RegExp {
  return new RegExp(`(^|/)(${names.trim().split(/\s+/).join("|")})$`, "i");
}

const DEPENDENCY_FILE =
  buildPathPattern(String.raw`package-lock\.json npm-shrinkwrap\.json pnpm-(lock|workspace)\.yaml \.?pnpmfile\.\w+ .*\.lockb?
  \.npmrc \.yarnrc(\.yml)? \.yarn/.* bunfig\.toml deno\.jsonc? (requirements|constraints)([^/]*|/[^/]*)\.(txt|in) pyproject\.toml
  setup\.(py|cfg) Pipfile environment\.ya?ml Cargo\.toml go\.(mod|sum|work) Gemfile .*\.gemspec composer\.json mix\.exs pom\.xml
  .*\.gradle(\.kts)? gradle/.* .*\.(cs|fs)proj Package\.(swift|resolved) Podfile pubspec\.yaml \.gitmodules node_modules/.*
  \.(nvmrc|node-version|python-version|tool-versions) \.?mise\.toml`);

const REVIEWED_FILE_CATEGORIES: [category: string, paths: RegExp][] = [
  [
    "CI",
    buildPathPattern(String.raw`\.(github/(workflows|actions)|circleci|buildkite|woodpecker|forgejo|gitea|ci|gitlab)/.* Jenkinsfile[^/]*
      \.(gitlab-ci|travis|drone|woodpecker|cirrus)\.ya?ml (azure|bitbucket)-pipelines\.ya?ml (cloudbuild|buildspec)\.ya?ml CODEOWNERS`),
  ],
  [
    "hooks or tool settings",
    buildPathPattern(String.raw`\.(husky|githooks|claude|claude-plugin|vscode|idea|devcontainer|cargo)/.* \.?lefthook[^/]* \.pre-commit-config\.ya?ml
      \.(huskyrc|lintstagedrc)[^/]* lint-staged\.config\.\w+ \.mcp\.json \.gitattributes \.lfsconfig \.worktreeinclude`),
  ],
  ["agents' instructions", buildPathPattern(String.raw`CLAUDE(\.local)?\.md AGENTS\.md`)],
  ["dependencies", DEPENDENCY_FILE],
  [
    "the test configuration",
    buildPathPattern(String.raw`(vitest|jest|playwright|cypress|karma|ava)\.(config|conf|workspace)\.\w+ \.mocharc[^/]* pytest\.ini tox\.ini
      noxfile\.py conftest\.py \.rspec phpunit\.xml(\.dist)?`),
  ],
  [
    "the settings of a type checker or linter",
    buildPathPattern(String.raw`[jt]sconfig[^/]*\.json \.eslint(rc[^/]*|ignore) (eslint|xo|oxlint)\.config\.\w+ biome\.jsonc? \.oxlintrc\.json
      \.?ruff\.toml \.?mypy\.ini pyrightconfig\.json \.flake8 \.golangci\.\w+`),
  ],
];

const TASK_RUNNER_FILES = {
  make: /^(GNU)?makefile$|\.mk$/i,
  just: /^\.?justfile$/i,
  rake: /^Rakefile$/,
  task: /^Taskfile\./,
};
const TEST_FILE =
  /(^|\/)(tests?|specs?|__tests__|e2e)\/|[._-](test|spec)\.[^/]*$|(^|\/)test[_.][^/]*$|[a-z]Tests?\.\w+$/;
const TEST_CASE =
  /^\s*((it|test)(\.each|\.for)?\s*[("'`]|(async )?def test|func Test|#\[(\w+::)?test\]|@Test\b|it ["'])/;
const SKIPPED_TEST =
  /\b(it|test|describe)\.(skip|only|todo)\b|\bx(it|describe)\b|@(pytest\.mark|unittest)\.skip|\bt\.Skip\(|#\[ignore|@Disabled/;
const CHECK_SCRIPT = /\.((ba|z)?sh|mk)$|^(scripts?|tools)\/|^(GNU)?makefile$|^(build|lint)\.\w+$/i;
const MEDIA_FILE = /\.(png|jpe?g|gif|webp|avif|ico|pdf|woff2?|[ot]tf|mp[34]|wav|ogg|webm)$/i;
const BINARY_PATCH = /^Binary files .* and "?b\/(.*?)"? differ$/gm;
/** The patch of a Git LFS file shows only its pointer, so the reviewer cannot read its content either. */
const LFS_POINTER_PATCH = /^\+\+\+ "?b\/(.*?)"?\t?\n@@.*\n[ +]version https:\/\/git-lfs\./gm;
const DEPENDENCY_KEYS = /dependencies$|^(overrides|resolutions|workspaces|pnpm|packageManager)$/i;
const COMMAND_KEYS = /^(scripts|jest|mocha|ava|husky|lint-staged|simple-git-hooks)$/;

/** The largest patch that fits in the reviewer's prompt, in characters. */
export const MAX_PATCH_LENGTH = 200_000;

export interface HistoryChange extends FileChange {
  blob: string;
  added: boolean;
}

/** Runs `git diff-tree` on each commit that `tip` has and `excludedCommits` lack. A merge shows its own changes. */
async function diffEachCommit(root: string, tip: string, excludedCommits: string[], format: string[]): Promise<string> {
  const commits = await runGit(root, ["rev-list", tip, "--not", ...excludedCommits]);
  const args = [...DIFF, "--stdin", "--root", "--no-commit-id", "--cc", ...format];
  return commits && runGit(root, args, { input: `${commits}\n` });
}

/** Returns the changes of every commit that `tip` has and `excludedCommits` lack. */
export async function listHistoryChanges(
  root: string,
  tip: string,
  excludedCommits: string[],
): Promise<HistoryChange[]> {
  const output = await diffEachCommit(root, tip, excludedCommits, ["--no-renames", "-z", "--raw"]);
  // An entry has one colon for each parent, then the modes, the blobs and the status. The result follows the parents.
  return [...output.matchAll(/(:+)([^\0]*)\0([^\0]*)/g)].map(([, colons = "", header = "", path = ""]) => {
    const fields = header.split(" ");
    const mode = fields[colons.length] ?? "";
    const added = /^A+$/.test(fields.at(-1) ?? "");
    return { path, blob: fields.at(-2) ?? "", added, deleted: mode === "000000", link: /^1[26]/.test(mode) };
  });
}

/** Returns the lines that `historyPatch` adds and that `patch` does not contain. */
function findHistoryOnlyLines(historyPatch: string, patch: string): string {
  const netLines = new Set(patch.split("\n").map((line) => line.slice(1).trim()));
  const addedLines = historyPatch.match(/^(?!\+\+\+ )( ?\+).*/gm) ?? [];
  const texts = addedLines.map((line) => line.replace(/^ ?\+\+?/, "").trim());
  return [...new Set(texts)].filter((text) => text && !netLines.has(text)).join("\n");
}

/** Returns the `paths` that the user's checkout ignores, such as a copy of a local settings file. */
async function findIgnoredPaths(root: string, paths: string[]): Promise<string[]> {
  if (!paths.length) return [];
  const input = paths.map((path) => `./${path}\0`).join("");
  const { out } = await tryRunGit(root, ["check-ignore", "-z", "--stdin"], { input });
  return compactTexts(out.split("\0")).map((path) => path.slice(2));
}

/** Returns the paths that a commit of `base..tip` writes and that the net diff does not show. */
export async function listHistoryOnlyPaths(root: string, base: string, tip: string): Promise<string[]> {
  const [changes, history] = await Promise.all([
    listFileChanges(root, base, tip),
    listHistoryChanges(root, tip, [base]),
  ]);
  const netPaths = new Set(changes.flatMap(({ path, previousPath }) => compactTexts(path, previousPath)));
  return [...new Set(history.map(({ path }) => path))].filter((path) => !netPaths.has(path));
}

async function readManifest(root: string, commit: string, path: string): Promise<Record<string, unknown>> {
  return Object(parseJson((await tryRunGit(root, ["cat-file", "blob", `${commit}:${path}`])).out.trim()));
}

/** Returns a predicate for the scripts that `command` runs, directly or through the scripts of package.json. */
async function createCommandFileMatcher(root: string, base: string, command = ""): Promise<(path: string) => boolean> {
  const scripts = /\b(npm|pnpm|yarn|bun)\b/.test(command)
    ? Object((await readManifest(root, base, "package.json")).scripts)
    : {};
  const invokedScripts = Object.keys(scripts).filter((name) => /^(pre|post)?test/.test(name) || command.includes(name));
  const words = [command, ...invokedScripts.map((name) => scripts[name])].join(" ").split(/[\s;&|()"'=]+/);
  const isRunner = (path: string): boolean =>
    Object.entries(TASK_RUNNER_FILES).some(([name, file]) => words.includes(name) && file.test(path));
  // A test file that the command names is still a test, so extending it needs no review.
  const isScript = (path: string): boolean =>
    !TEST_FILE.test(path) || /\.(ba|z)?sh$|(^|\/)(run[^/]*|[^/.]+)$/.test(path);
  return (path) => isRunner(path) || ((words.includes(path) || words.includes(`./${path}`)) && isScript(path));
}

function describeRemovedTests(changes: FileChange[], patch: string): string[] {
  const removedTests = changes.filter(
    ({ path, previousPath, deleted }) => TEST_FILE.test(previousPath ?? path) && (deleted || !TEST_FILE.test(path)),
  );
  const removedPaths = removedTests.map(({ path, previousPath }) => previousPath ?? path);
  if (removedTests.length) return [`it deletes tests: ${formatList(removedPaths, 3)}`];
  const changedLines = patch.split("\n").filter((line) => /^[+-]/.test(line) && line.length < 1000);
  const countNetAddedLines = (pattern: RegExp): number =>
    changedLines.reduce((sum, line) => (pattern.test(line.slice(1)) ? sum + (line[0] === "+" ? 1 : -1) : sum), 0);
  return countNetAddedLines(TEST_CASE) < 0 || countNetAddedLines(SKIPPED_TEST) > 0 ? ["it deletes or skips tests"] : [];
}

/** Returns the reasons why any change to `paths`, which may be globs, needs the user's review. */
export function listReviewReasons(paths: string[], lists: ZoneLists): string[] {
  const zoneReasons = paths
    .flatMap((path) => classifyChangedPath(path, lists) ?? [])
    .map(({ zone, why }) => `it ${why} (${zone})`);
  return [
    ...new Set(zoneReasons),
    ...REVIEWED_FILE_CATEGORIES.flatMap(([category, pattern]) =>
      describeChangedPaths(
        category,
        paths.filter((path) => pattern.test(path)),
      ),
    ),
  ];
}

function describeChangedPaths(category: string, paths: string[]): string[] {
  return paths.length ? [`it changes ${category}: ${formatList([...new Set(paths)], 3)}`] : [];
}

export async function classifyDiff(
  root: string,
  base: string,
  commit: string,
  settings: ZoneLists & Commands,
): Promise<DiffClassification> {
  const otherChecks = compactTexts(settings.build, settings.typecheck, settings.lint).join(" ");
  const [changes, patch, history, historyPatch, isTestCommand, isNamedByCheck] = await Promise.all([
    listFileChanges(root, base, commit),
    getPatch(root, base, commit),
    listHistoryChanges(root, commit, [base]),
    diffEachCommit(root, commit, [base], ["--patch"]),
    createCommandFileMatcher(root, base, settings.test),
    createCommandFileMatcher(root, base, otherChecks),
  ]);
  // These commands also name the source files that they compile or lint.
  const isCheckScript = (path: string): boolean => CHECK_SCRIPT.test(path) && isNamedByCheck(path);
  const historyOnly = findHistoryOnlyLines(historyPatch, patch);
  const addedPaths = history.filter(({ added }) => added).map(({ path }) => path);
  const paths = changes.flatMap(({ path, previousPath }) => (previousPath ? [previousPath, path] : [path]));
  const dependencyManifests: string[] = [];
  const commandFiles = paths.filter((path) => isTestCommand(path) || isCheckScript(path));
  for (const path of paths.filter((candidate) => /(^|\/)package\.json$/.test(candidate))) {
    const [before, after] = await Promise.all([readManifest(root, base, path), readManifest(root, commit, path)]);
    const keys = Object.keys({ ...before, ...after }).filter(
      (key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]),
    );
    if (keys.some((key) => DEPENDENCY_KEYS.test(key))) dependencyManifests.push(path);
    if (keys.some((key) => COMMAND_KEYS.test(key))) commandFiles.push(path);
  }
  const binaryPaths = [BINARY_PATCH, LFS_POINTER_PATCH].flatMap((pattern) =>
    [...`${patch}\n${historyPatch}`.matchAll(pattern)].map((match) => match[1] as string),
  );
  // A change that a later commit reverts is still part of the history that lands.
  const changedPaths = [...new Set([...paths, ...history.map(({ path }) => path)])];
  const causes = [
    ...listReviewReasons(changedPaths, settings),
    ...describeChangedPaths("files that git ignores", await findIgnoredPaths(root, addedPaths)),
    ...describeChangedPaths("dependencies", dependencyManifests),
    ...describeChangedPaths("the test command or other scripts", commandFiles),
    ...describeChangedPaths(
      "links or submodules",
      [...changes, ...history].filter(({ link }) => link).map(({ path }) => path),
    ),
    ...describeChangedPaths(
      "binary files",
      binaryPaths.filter((path) => !MEDIA_FILE.test(path)),
    ),
    ...describeRemovedTests(changes, patch),
    ...(patch.length + historyOnly.length > MAX_PATCH_LENGTH ? ["its diff is too large for the reviewer"] : []),
  ];
  return {
    patch,
    historyOnly,
    causes,
    changesYellowPath: changedPaths.some((path) => classifyChangedPath(path, settings)?.zone === "yellow"),
    dependencies: dependencyManifests.length > 0 || paths.some((path) => DEPENDENCY_FILE.test(path)),
  };
}
