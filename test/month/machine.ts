// The simulated machine: its projects, its clock, its random generator, and the faults that hit a command.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { getClockOffsetEnv, MITHRA } from "../support/environment";
import { createRunFixture } from "../support/run-fixture";
import { runGit } from "../support/scratch";
import { useSubscription } from "../support/subscription";
import { getFullDiskPrefix } from "./disk";
import { createLedger } from "./ledger";

const NAMES = "blog docs wiki maps chat mill farm dock loom kiln barn forge press vault".split(" ");

// The tests say which commit they ran on: in their log and, where no sandbox stops them, in the home directory.
const FILES = {
  ".gitignore": "/dist/\n",
  // The tests read the build's output, so a build of another commit hides a broken one.
  Makefile: [
    "build:\n\t@mkdir -p dist && ls > dist/files",
    "typecheck:\n\t@test ! -e mistyped",
    "test:\n\t@echo tested $$(git rev-parse HEAD) | tee -a ~/tested 2>/dev/null; test -s dist/files && ! grep -qx broken dist/files\n",
  ].join("\n"),
};

function createRandom(seed) {
  let state = seed;
  const randomInt = (n) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 8) % n;
  };
  const pick = (all) => all[randomInt(all.length || 1)];
  const shuffle = (all) =>
    all
      .map((one) => [randomInt(1e6), one])
      .sort(([a], [b]) => a - b)
      .map(([, one]) => one);
  /** Each step has its own seed, so that the result of a race changes no later step's kind, time or fault. */
  const reseed = (day, step) => {
    state = Math.imul(seed * 1e6 + day * 1e3 + step, 0x85ebca6b);
  };
  return { randomInt, pick, shuffle, reseed };
}

export async function createSimulation(context, seed) {
  const fixture = await createRunFixture(context, FILES);
  const { environment, shop, model } = fixture;
  useSubscription(fixture);
  const projects = [
    { ...shop, name: "shop" },
    ...NAMES.map((name) => ({ ...environment.repo(name, { ...FILES, "README.md": name }), name })),
  ];
  for (const project of projects) {
    project.remote = join(environment.dir, "remotes", `${project.name}.git`);
    runGit(environment.dir, "clone", "-q", "--bare", project.root, project.remote);
    runGit(project.root, "remote", "add", "origin", project.remote);
    runGit(project.root, "fetch", "-q");
    runGit(project.root, "branch", "-qu", "origin/main");
  }
  let shift = 0;
  let wordCount = 0;

  const machine = {
    environment,
    model,
    projects,
    ledger: createLedger(),
    sessions: [],
    ...createRandom(seed),
    /** What has been done, for the message of a failure. */
    log: [],
    /** How often each thing has really happened. */
    eventCounts: {},
    countEvent(what) {
      machine.eventCounts[what] = (machine.eventCounts[what] ?? 0) + 1;
    },
    /** Returns a unique word. */
    word: () => `w${++wordCount}x`,
    /** Most work goes to a few projects, so that steps conflict. */
    project: () => machine.pick(machine.randomInt(4) ? projects.slice(0, 3) : projects),
    now: () => Date.now() + shift,
    setClock(time) {
      shift = time - Date.now();
      Object.assign(environment.env, getClockOffsetEnv(shift));
      machine.ledger.expireIdleSessions(time);
    },
    /** `{ dieAt }` or `{ freeKb }`, for whatever starts while it is set. With `leftKb`, the disk fills up during a run. */
    fault: undefined,
    /** What every worker does while it is set. */
    behaviour: undefined,

    /** Starts a script of the plugin for a session, or for the user in a project. */
    start(who, script, args, input = "") {
      const { dieAt, freeKb } = machine.fault ?? {};
      const env = { ...(who.env?.() ?? environment.env) };
      if (dieAt) {
        env.NODE_OPTIONS += ` --require ${JSON.stringify(join(__dirname, "die-at.cjs"))}`;
        env.DIE_AT = `${dieAt}`;
      }
      const [program, ...rest] = [
        ...(freeKb === undefined ? [] : getFullDiskPrefix(environment, freeKb)),
        process.execPath,
        script,
        ...args,
      ];
      const child = spawn(program, rest.map(String), { cwd: who.root, env });
      child.stdin.on("error", () => {}).end(input);
      const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
      const result = ended.then(([out, err, [code]]) => {
        const fault = machine.fault ? ` ${JSON.stringify(machine.fault)}` : "";
        machine.log.push(`  ${who.name}: ${args.join(" ")}${fault} → ${code ?? "killed"} ${err.trim()}`);
        if (code === null) machine.countEvent("killed command");
        if (/ENOSPC|No space|disk is full/.test(out + err)) machine.countEvent("full disk");
        expect(err + out, "7. a failure is said in words").not.toMatch(/TypeError|Cannot read prop|\n {4}at /);
        if (code) expect(err + out, "7. a failure is said in words").toMatch(/\w/);
        return { code, out, err };
      });
      return { child, result };
    },

    /** Returns the command's output if it was acknowledged, else undefined. */
    async mithra(who, ...args) {
      const { code, out } = await machine.start(who, MITHRA, [...args, "--json"]).result;
      return code === 0 ? (JSON.parse(out) ?? {}) : undefined;
    },
  };
  return machine;
}
