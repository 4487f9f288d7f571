// Finds the submodules that are checked out in the user's repository.
import { join } from "node:path";
import { statPath } from "../system/files";
import { runGit, tryRunGit } from "./exec";
import { findCheckout, type Repository } from "./repository";

export interface Submodule {
  name: string;
  /** Relative to the root of the superproject. */
  path: string;
  /** The user's copy. Undefined if the submodule is not initialized. */
  repository?: Repository;
}

/** Returns the submodules in the `.gitmodules` file of the checkout `root`, without nested ones. */
export async function listSubmodules(root: string): Promise<Submodule[]> {
  if (!statPath(join(root, ".gitmodules"))) return [];
  const { out } = await tryRunGit(root, [
    "config",
    "--file=.gitmodules",
    "-z",
    "--get-regexp",
    "^submodule\\..*\\.path$",
  ]);
  return [...out.matchAll(/submodule\.([^\0\n]+)\.path\n([^\0]+)\0/g)].map(([, name = "", path = ""]) => {
    const checkout = findCheckout(join(root, path));
    const isInitialized = checkout?.root === join(root, path) && checkout.root.startsWith(`${root}/`);
    return { name, path, repository: isInitialized ? checkout : undefined };
  });
}

/** Returns the repositories of the initialized submodules of `root`, including nested ones. */
export async function listSubmoduleRepositories(root: string): Promise<Repository[]> {
  const repositories = (await listSubmodules(root)).flatMap(({ repository }) => repository ?? []);
  const nested = await Promise.all(repositories.map((repository) => listSubmoduleRepositories(repository.root)));
  return [...repositories, ...nested.flat()];
}

/** Returns the commit that `commit` records for the submodule at `path`, or undefined if that is not a submodule. */
export async function findSubmoduleCommit(root: string, commit: string, path: string): Promise<string | undefined> {
  return (await runGit(root, ["ls-tree", commit, "--", path])).match(/^160000 commit (\w+)\t/)?.[1];
}
