// The network operations of a sync. Callers must not hold the board lock.

import { readFileSync } from "node:fs";
import { getGitEnvironment } from "../git/exec";
import { describeRemoteFailure, redactCredentials } from "../git/remote-errors";
import { getBoardPath, type Home } from "../storage/home";
import { MithraError } from "../system/errors";
import { readText, removePath } from "../system/files";
import { superviseProcess } from "../system/supervise";
import { getSyncPath } from "./state";

const DEFAULT_BRANCH_REF = "refs/heads/main";
/** A placeholder URL, mapped by `insteadOf`, for git commands that accept no remote name. */
const URL_ALIAS = "file:///mithra-board";

export interface Remote {
  /** Returns the head commit of the remote board, or undefined if the remote is empty. */
  tip(): Promise<string | undefined>;
  fetch(): Promise<void>;
  /** Pushes `commit` as a fast-forward. Claims rely on this as a compare-and-swap. */
  push(commit: string): Promise<void>;
}

export function createInvalidRemoteError(url: string): MithraError {
  return new MithraError(
    `${redactCredentials(url)} contains something other than a Mithra board. Give the board a private repository of its own, without even a README.`,
  );
}

/** Returns a client for `url` whose calls each time out after `timeoutSeconds`. The caller must hold the sync lock. */
export function openRemote(ctx: Home, url: string, timeoutSeconds: number): Remote {
  // The URL is passed in the environment, because every local user can list process arguments.
  const config = {
    "remote.shared.url": url,
    [`url.${url}.insteadOf`]: URL_ALIAS,
    "core.hooksPath": "/dev/null",
    "protocol.ext.allow": "never",
  };
  const variables = Object.entries(config).flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  const env = {
    ...getGitEnvironment(),
    ...Object.fromEntries(variables),
    GIT_CONFIG_COUNT: `${variables.length / 2}`,
    GIT_DIR: getBoardPath(ctx, ".git"),
    LC_ALL: "C",
  };
  async function runRemoteGit(failure: string, args: string[]): Promise<string> {
    const log = getSyncPath(ctx, "git.log");
    // Git has no terminal for a password prompt. Its process group is killed on timeout, or when this process exits.
    const { code, terminationReason } = await superviseProcess("git", args, {
      cwd: getBoardPath(ctx),
      env,
      log,
      minutes: timeoutSeconds / 60,
    });
    const output = readFileSync(log, "utf8");
    removePath(log);
    if (code === 0 && !terminationReason) return output;
    const cause = terminationReason ? `no answer within ${timeoutSeconds} s` : describeRemoteFailure(output);
    throw new MithraError(
      `${redactCredentials(url)} ${failure}: ${cause}. Nothing is lost; sync again once git can use it.`,
    );
  }
  /** Returns the initial branch of an empty remote, which only `git clone` reports. */
  async function readInitialBranch(): Promise<string> {
    const clone = getSyncPath(ctx, "empty.git");
    removePath(clone);
    const args = ["-c", "init.defaultBranch=main", "clone", "-q", "--bare", "--template=", URL_ALIAS, clone];
    const head = await runRemoteGit("can't be read", args).then(
      () => readText(`${clone}/HEAD`),
      () => undefined,
    );
    removePath(clone);
    return head?.match(/^ref: (\S+)/)?.[1] ?? DEFAULT_BRANCH_REF;
  }
  let branch = DEFAULT_BRANCH_REF;
  return {
    async tip() {
      const refListing = await runRemoteGit("can't be reached", [
        "ls-remote",
        "--symref",
        "shared",
        "HEAD",
        "refs/heads/*",
      ]);
      const heads = new Map(
        [...refListing.matchAll(/^([\da-f]{40,})\t(refs\/heads\/\S+)/gm)].map(([, id, ref]) => [ref, id]),
      );
      // Prefers the remote's default branch, which a clone checks out.
      const boardRef = [/^ref: (\S+)\tHEAD/m.exec(refListing)?.[1], DEFAULT_BRANCH_REF].find((ref) => heads.has(ref));
      if (heads.size && !boardRef) throw createInvalidRemoteError(url);
      branch = boardRef ?? (await readInitialBranch());
      return heads.get(branch);
    },
    // The fetch updates no ref, so killing it leaves no lock file.
    fetch: async () =>
      void (await runRemoteGit("can't be read", [
        "fetch",
        "-q",
        "--no-tags",
        "--no-write-fetch-head",
        "--no-auto-gc",
        "shared",
        branch,
      ])),
    push: async (commit) =>
      void (await runRemoteGit("did not take the push", [
        "push",
        "-q",
        "--no-signed",
        "--no-follow-tags",
        "shared",
        `${commit}:${branch}`,
      ])),
  };
}
