// Builds the checkout and home directory that the sample calls assume. The calls are classified, never executed.
import { mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createHostEnvironment } from "../../src/guard/host-environment";
import { classifyToolCall } from "../../src/zones/classify";
import { createRepository, runGit, writeFiles } from "../support/scratch";

const readSampleFile = (name) => readFileSync(join(__dirname, "samples", name), "utf8");

export const readSampleRows = (name) =>
  readSampleFile(name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export function buildFixture() {
  const files = JSON.parse(readSampleFile("fixture.json"));
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "mithra-")));
  const home = join(directory, "home");
  const repo = join(home, "code/shop");
  const substitutePaths = (text) => text.replaceAll("{repo}", repo).replaceAll("{home}", home);
  writeFiles(home, files.home);
  writeFiles(repo, files.repo);
  for (const [path, target] of Object.entries(files.repoLinks)) symlinkSync(substitutePaths(target), join(repo, path));
  createRepository(repo, files.repo);
  runGit(repo, "branch", "fix/typo");
  for (const branch of ["feature/cart", "spike/search"])
    runGit(repo, "branch", branch, runGit(repo, "commit-tree", "-p", "main", "-m", branch, "main^{tree}").trim());
  writeFiles(repo, { ...files.repoUntracked, ...files.repoChanged });

  function call(tool, input, { branch = "feature", cwd = repo, env = {}, sessionStart, ...settings } = {}) {
    writeFileSync(join(repo, ".git/HEAD"), `ref: refs/heads/${branch === "feature" ? "feature/cart" : branch}\n`);
    const hostEnv = createHostEnvironment({
      cwd,
      userHome: home,
      mithraHome: join(home, ".mithra"),
      env,
      sessionStart,
      settings: { green: [], yellow: [], red: [], test: "npm test", ...settings },
    });
    return classifyToolCall({ tool, input: JSON.parse(substitutePaths(JSON.stringify(input))) }, hostEnv);
  }
  return { directory, home, repo, call, remove: () => rmSync(directory, { recursive: true, force: true }) };
}
