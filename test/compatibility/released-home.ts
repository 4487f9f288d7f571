// Restores the home directory that release 0.10.0 wrote (samples/0.10.0), with its repository and its sync remote.
import { execFileSync } from "node:child_process";
import { globSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { getClockOffsetEnv } from "../support/environment";
import { createGoalFixture } from "../support/goals";
import { runGit, writeFiles } from "../support/scratch";

const SAMPLE_DIRECTORY = join(__dirname, "samples/0.10.0");
/** One hour after the sample was written, so that none of its records has expired. */
const SAMPLE_TIME = Date.parse("2027-01-08T18:05:00Z");

function importRepository(directory, name, ...initOptions) {
  mkdirSync(directory, { recursive: true });
  runGit(directory, "init", "-qb", "main", ...initOptions);
  const input = readFileSync(join(SAMPLE_DIRECTORY, `${name}.fast-export`));
  execFileSync("git", ["fast-import", "--quiet"], { cwd: directory, input });
}

/** Returns a run fixture whose home directory and `shop` repository are those of the sample, and the restored `files`. */
export async function restoreReleasedHome(context) {
  const fixture = await createGoalFixture(context, {});
  const { environment, shop } = fixture;
  importRepository(shop.root, "shop");
  runGit(shop.root, "reset", "-q", "--hard");
  importRepository(join(environment.dir, "board.git"), "board", "--bare");
  importRepository(join(environment.mithra, "board"), "board");
  runGit(join(environment.mithra, "board"), "reset", "-q");

  const gitDirectory = join(shop.root, ".git");
  const placeholders = {
    ROOT: environment.dir,
    HOST: hostname(),
    INODE: `${statSync(gitDirectory).ino}:${statSync(join(gitDirectory, "objects/info")).birthtimeMs}`,
  };
  const sampleHome = join(SAMPLE_DIRECTORY, "home");
  const files = Object.fromEntries(
    globSync("**", { cwd: sampleHome })
      .filter((path) => statSync(join(sampleHome, path)).isFile())
      .map((path) => [
        path,
        readFileSync(join(sampleHome, path), "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => placeholders[name]),
      ]),
  );
  writeFiles(environment.mithra, files);
  Object.assign(environment.env, getClockOffsetEnv(SAMPLE_TIME - Date.now()));
  return Object.assign(fixture, { files });
}
