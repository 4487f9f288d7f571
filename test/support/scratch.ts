// Temporary directories and real git repositories for tests.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const PLUGIN = resolve(__dirname, "../..");

/** A directory that is removed when the current test ends. */
export function createTempDirectory() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "mithra-")));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true, maxRetries: 5 }));
  return directory;
}

/** An environment built from nothing. */
export function createMinimalEnv(home) {
  return {
    HOME: home,
    PATH: `${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`,
    LANG: "C.UTF-8",
    TZ: "UTC",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: "Sam",
    GIT_AUTHOR_EMAIL: "sam@example.com",
    GIT_COMMITTER_NAME: "Sam",
    GIT_COMMITTER_EMAIL: "sam@example.com",
  };
}

export function runGit(cwd, ...args) {
  return execFileSync("git", args, {
    cwd,
    env: createMinimalEnv("/nonexistent"),
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
}

export function writeFiles(directory, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
  }
}

export function commitFiles(repo, files, message = "Change files") {
  writeFiles(repo, files);
  runGit(repo, "add", "-A");
  runGit(repo, "commit", "-qm", message);
  return runGit(repo, "rev-parse", "HEAD");
}

/** A repository on `main`, with one commit unless `files` is empty. */
export function createRepository(directory, files = { "README.md": `# ${directory}\n` }) {
  mkdirSync(directory, { recursive: true });
  runGit(directory, "init", "-qb", "main");
  if (Object.keys(files).length) commitFiles(directory, files, "Start");
  return directory;
}
