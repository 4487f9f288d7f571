// What happens between a project and its remote: a teammate pushes, and the user pulls or resets.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { commitFiles, runGit } from "../support/scratch";
import { listUnreachableLandings } from "./invariants";
import { readOrderBlocks } from "./ledger";

const isClean = ({ root }) => !existsSync(join(root, ".git/index.lock")) && !runGit(root, "status", "--porcelain");

function pushAsTeammate(machine, { name, remote }) {
  const clone = join(machine.environment.dir, "teammate", name);
  if (!existsSync(clone)) runGit(machine.environment.dir, "clone", "-q", remote, clone);
  commitFiles(clone, { [`${machine.word()}.md`]: "" }, "Change by a teammate");
  runGit(clone, "push", "-q");
  // A loose ref on the remote counts as a push by Mithra.
  runGit(remote, "pack-refs", "--all", "--prune");
  machine.countEvent("upstream commit");
}

/** Runs a git command that moves main, and records the move as the user's own. */
function moveMainManually({ ledger }, { root }, ...args) {
  runGit(root, ...args);
  ledger.manualCommits.add(runGit(root, "rev-parse", "main"));
}

function pullProjects(machine) {
  const hasTeammate = ({ name }) => existsSync(join(machine.environment.dir, "teammate", name));
  for (const project of machine.projects.filter(hasTeammate).filter(isClean))
    moveMainManually(machine, project, "pull", "-q", "--no-rebase", "--no-edit");
}

/** Resets main to its upstream in a project with unpushed landings, and restores it after doctor has named them. */
export async function resetToUpstream(machine) {
  const listLandedOrders = (project) =>
    readOrderBlocks(project).filter(
      ({ landed }) => landed && runGit(project.root, "rev-list", "-1", `origin/main..${landed.split(" ")[0]}`),
    );
  const project = machine.pick(machine.projects.filter((one) => listLandedOrders(one).length && isClean(one)));
  if (!project) return;
  const orders = listLandedOrders(project);
  const tip = runGit(project.root, "rev-parse", "main");
  moveMainManually(machine, project, "reset", "-q", "--hard", "origin/main");
  expect(listUnreachableLandings(project), "1. landed work is reachable from a ref").toEqual([]);
  const { out } = await project.run("doctor");
  for (const { id } of orders) expect(out, "7. landed work that left main is named").toContain(`${id} landed as`);
  moveMainManually(machine, project, "merge", "-q", "--no-edit", tip);
  machine.countEvent("reset over landed work");
}

/** `[times a day, step]` */
export const UPSTREAM_STEPS = {
  "gets a teammate's commit": [1, pushAsTeammate],
  "is pulled": [1, pullProjects],
  "replaces main in a reset": [1, resetToUpstream],
};
