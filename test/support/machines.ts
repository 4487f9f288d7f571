// Several machines, each with a home and a clone of one repository, and a bare remote for their board.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { createTestEnvironment, listTitles } from "./environment";
import { serveGit } from "./git-server";
import { waitUntil } from "./run-fixture";
import { createRepository, createTempDirectory, runGit, writeFiles } from "./scratch";

function createMachine(dir, name, code, url) {
  const environment = createTestEnvironment(join(dir, name));
  const board = (...path) => join(environment.mithra, "board", ...path);
  const clone = (folder = "shop") => {
    runGit(dir, "clone", "-q", code, join(environment.home, "code", folder));
    return environment.at(join(environment.home, "code", folder));
  };
  const read = (path) => (existsSync(board(path)) ? readFileSync(board(path), "utf8") : undefined);
  const outside = environment.at(environment.home);
  return {
    ...{ name, environment, board, clone, read, outside },
    write: (files) => writeFiles(board(), files),
    /** Changes a file manually. */
    edit: (path, from, to) => writeFiles(board(), { [path]: read(path).replace(from, to) }),
    connect: () => outside.ok("sync", url, "--name", name),
    sync: () => outside.ok("sync"),
  };
}

/** With `joined`, each machine is also the user's terminal in its clone of shop, and all have synced. */
export async function createMachines(names, { http = false, joined = true, files = undefined } = {}) {
  const dir = createTempDirectory();
  const [code, remote] = [createRepository(join(dir, "origin"), files), join(dir, "board.git")];
  runGit(dir, "init", "-q", "--bare", "-b", "main", remote);
  const server = http ? await serveGit(dir) : undefined;
  const url = server ? `${server.url}/board.git` : remote;
  const machines = names.map((name) => createMachine(dir, name, code, url));
  for (const machine of joined ? machines : []) {
    Object.assign(machine, machine.clone());
    await machine.ok("list");
    await machine.connect();
  }
  // A sync in the background must end before its directories are deleted.
  onTestFinished(() =>
    waitUntil(() => !machines.some(({ environment }) => existsSync(join(environment.mithra, "run/locks/sync")))),
  );
  const tip = () => runGit(remote, "rev-parse", "main");
  /** Commits to the remote's board with plain git. `change` gets a checkout of it. */
  const pushByHand = (change) => {
    const checkout = join(createTempDirectory(), "board");
    runGit(dir, "clone", "-qb", "main", remote, checkout);
    change(checkout);
    runGit(checkout, "add", "-A");
    runGit(checkout, "commit", "-qm", "By hand");
    runGit(checkout, "push", "-q");
  };
  return { dir, code, remote, url, server, machines, tip, pushByHand };
}

/** Syncs the machines one after another. */
export async function syncAll(...machines) {
  for (const machine of machines) await machine.sync();
}

/** Sorted, since orders that were filed in one second have no fixed order. */
export async function listSortedTitles(terminal, ...args) {
  return (await listTitles(terminal, ...args)).sort();
}
