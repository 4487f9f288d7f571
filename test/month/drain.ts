// After the last day: with the faults gone, one tick must clean up whatever they left.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { runGit, writeFiles } from "../support/scratch";
import { runTick } from "./dispatch-steps";
import { listFiles, readFileOrEmpty } from "./ledger";
import { killSession } from "./session-steps";
import { fixEncoding } from "./user-steps";

export async function drainSimulation(machine) {
  const { environment } = machine;
  for (const session of machine.sessions) await killSession(machine, session);
  fixEncoding(machine);
  machine.behaviour = "succeeds";
  writeFiles(environment.mithra, { "config.md": "---\ndailyRuns: 1\n---\n" });
  await runTick(machine);

  const records = listFiles(join(environment.mithra, "run/runs")).filter((file) => file.endsWith("/run.json"));
  const runs = records.map((file) => JSON.parse(readFileOrEmpty(file))).filter(({ kind }) => kind === "run");
  expect(runs.filter(({ state }) => state === "running")).toEqual([]);
  const folder = join(environment.mithra, "worktrees");
  const checkouts = existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith("run-")) : [];
  expect(checkouts.filter((name) => !runs.some(({ kept }) => kept?.endsWith(name)))).toEqual([]);
  expect(runGit(join(environment.mithra, "board"), "status", "--porcelain")).toBe("");
}
