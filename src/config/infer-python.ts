// Infers the command that installs a Python project without a lock file, and its test dependencies, into .venv.
import { quoteShellWord } from "../system/text";

/** Returns the content of `file`, or undefined if it does not exist. */
export type FileReader = (file: string) => string | undefined;

const REQUIREMENTS = ["requirements.txt", "requirements/base.txt"];
const TEST_REQUIREMENTS = [
  "requirements-test.txt",
  "requirements_test.txt",
  "test-requirements.txt",
  "requirements/test.txt",
  "requirements-dev.txt",
  "requirements_dev.txt",
  "dev-requirements.txt",
  "requirements/dev.txt",
];
const TEST_GROUPS = ["test", "tests", "testing", "dev"];

export function usesPytest(readFile: FileReader): boolean {
  return (
    ["pytest.ini", "conftest.py", "tests/conftest.py"].some((file) => readFile(file) !== undefined) ||
    ["pyproject.toml", "setup.cfg", "setup.py", "tox.ini", ...REQUIREMENTS, ...TEST_REQUIREMENTS].some((file) =>
      readFile(file)?.includes("pytest"),
    )
  );
}

/** Returns an empty table for invalid TOML, which pip reports when `setup` runs. */
function parsePyproject(text: string | undefined): Record<string, unknown> {
  if (!text) return {};
  const { parse } = require("smol-toml") as typeof import("smol-toml");
  try {
    return parse(text);
  } catch {
    return {};
  }
}

/** Returns the strings of a TOML array. Its inline tables are not requirements. */
function listRequirements(array: unknown): string[] {
  return Array.isArray(array) ? array.filter((item) => typeof item === "string") : [];
}

/** Returns the `pip install` arguments for the dependencies that pyproject.toml or setup.py declares. */
function listPipArguments(readFile: FileReader, hasSrc: boolean): string[] {
  const pyproject = parsePyproject(readFile("pyproject.toml"));
  const project = Object(pyproject.project);
  const extras = Object(project["optional-dependencies"]);
  const groups = Object(pyproject["dependency-groups"]);
  const testExtra = TEST_GROUPS.find((name) => listRequirements(extras[name]).length);
  const testGroup = TEST_GROUPS.map((name) => listRequirements(groups[name])).find((group) => group.length) ?? [];
  const isPackage =
    readFile("setup.py") !== undefined || "build-system" in pyproject || (hasSrc && "project" in pyproject);
  // The install is editable because `setup` runs before the worker's commit is checked out. pip can build only packages.
  if (isPackage) return ["-e", testExtra ? `.[${testExtra}]` : ".", ...testGroup];
  return [...listRequirements(project.dependencies), ...listRequirements(testExtra && extras[testExtra]), ...testGroup];
}

export function inferPipSetup(readFile: FileReader, hasSrc: boolean): string {
  const files = [REQUIREMENTS, TEST_REQUIREMENTS].flatMap(
    (names) => names.find((name) => readFile(name) !== undefined) ?? [],
  );
  const pipArguments = listPipArguments(readFile, hasSrc);
  // Each file is installed separately, because pip rejects requirements without hashes if any other has one.
  const installs = [...files.map((file) => ["-r", file]), [...new Set([...pipArguments, "pytest"])]];
  return [
    // A project that declares no dependencies uses the system's packages.
    `python3 -m venv ${files.length || pipArguments.length ? "" : "--system-site-packages "}.venv`,
    "echo '*' > .venv/.gitignore",
    ...installs.map((args) => `.venv/bin/pip install -q ${args.map(quoteShellWord).join(" ")}`),
  ].join(" && ");
}
