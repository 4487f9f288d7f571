// Downloads the objects that a partial clone lacks. A shared clone of it cannot fetch them on demand.
import { join } from "node:path";
import { listDirectory } from "../system/files";
import { runGit, tryRunGit } from "./exec";
import { LOCAL_FETCH_ARGS } from "./refs";
import type { Repository } from "./repository";
import { GIT_TIMEOUT_MS } from "./work-tree";

/** The first round fetches the trees of a treeless clone, and the second their blobs. */
const MAX_FETCH_ROUNDS = 2;

export function isPartialClone({ commonDir }: Repository): boolean {
  return listDirectory(join(commonDir, "objects/pack")).some((name) => name.endsWith(".promisor"));
}

/** Fetches the missing trees and blobs of `commits` from the promisor remote. Ignores commits that `root` lacks. */
export async function fetchMissingObjects({ root }: Repository, commits: string[]): Promise<void> {
  for (let round = 0; round < MAX_FETCH_ROUNDS; round++) {
    const listArgs = ["rev-list", "--objects", "--no-object-names", "--no-walk", "--ignore-missing", "--missing=print"];
    const missingIds = (await runGit(root, [...listArgs, ...commits])).match(/(?<=^\?)\w+/gm);
    if (!missingIds) return;
    const { out } = await tryRunGit(root, ["config", "--get-regexp", "^remote\\..*\\.promisor$", "true"]);
    const remote = out.match(/^remote\.(.+)\.promisor /)?.[1] ?? "origin";
    // These are the options of git's own on-demand fetch.
    const fetchArgs = ["-c", "fetch.negotiationAlgorithm=noop", ...LOCAL_FETCH_ARGS, "--filter=blob:none", "--stdin"];
    await runGit(root, [...fetchArgs, "--", remote], { input: `${missingIds.join("\n")}\n`, timeout: GIT_TIMEOUT_MS });
  }
}
