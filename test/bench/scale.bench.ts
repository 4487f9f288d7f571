// Everything that can be called, at the usual size and at ten times that. BENCH_ONLY is a pattern that picks rows.
import { join } from "node:path";
import { test } from "vitest";
import { TOOLS } from "../../src/mcp/tools";
import { connectMcp } from "../portfolio/support";
import { createPiece, createPlan } from "../support/goals";
import { commitFiles, runGit, writeFiles } from "../support/scratch";
import { startDashboard } from "../web/support";
import { formatMilliseconds, getMedian, reportRow } from "./measure";
import { createYearFixture } from "./year";

const [WARM_UP, RUNS] = [1, Number(process.env.BENCH_RUNS ?? 5)];
let calls = 0;

// A case sets up one call on a machine, which is not timed, and returns that call.
const fresh = ({ shop }, ...more) => shop.add(`Polish part ${calls++}`, ...more);
const after = (words, make) => async (year) => {
  const id = await make(year);
  return () => year.shop.ok(...words.split(" ").map((word) => word.replace("<id>", id).replace("<n>", calls++)));
};
const andThen =
  (make, verb, ...args) =>
  async (year) => {
    const id = await make(year);
    await year.shop.ok(...verb.split(" "), id, ...args);
    return id;
  };
const verbs = (make, ...all) => Object.fromEntries(all.map((words) => [`\`${words}\``, after(words, make)]));
const nothing = () => "";
const closed = andThen(fresh, "done");
const claimed = andThen(fresh, "claim");
const asked = andThen(fresh, "ask", "Which?", "--recommend", "this");
const fact = andThen(() => `fact${calls++}`, "remember", "It lasts");
const lastRun = async ({ shop }) => (await shop.json("runs")).runs[0].order;
const goal = async (year) => (await year.goal(`k${calls++}`)).id;

async function waitingNote({ environment }) {
  const anywhere = environment.at(environment.home);
  await anywhere.ok("inbox", "add", `Thought ${calls++}`);
  return (await anywhere.json("inbox", "list")).notes[0].id;
}

async function committed(year) {
  const id = await fresh(year);
  commitFiles((await year.shop.json("claim", id, "--worktree")).checkout, { [`${id}.txt`]: id });
  return id;
}

function checklist({ environment }) {
  const name = `list${calls++}.md`;
  writeFiles(environment.dir, {
    [name]: Array.from({ length: 10 }, (_, at) => `- [ ] Item ${at} of ${name}\n`).join(""),
  });
  return join(environment.dir, name);
}

const VERBS = {
  ...verbs(
    nothing,
    "list",
    "list --all",
    "show shop-00001",
    "show shop-z0001",
    "next",
    "brief",
    "recall",
    "who",
    "room",
  ),
  ...verbs(nothing, "questions --all", "check ls", "config", "projects", "top", "standup", "health", "statusline"),
  ...verbs(
    nothing,
    "dispatch",
    "dispatch --dry-run",
    "runs",
    "runs --all",
    "stop",
    "pause",
    "resume",
    "doctor",
    "open",
  ),
  ...verbs(nothing, "add New<n>", "note Line<n>", "remember key<n> It", "say Hello<n>", "handoff --next More"),
  ...verbs(
    fresh,
    "edit <id> --priority 1",
    "approve <id>",
    "done <id>",
    "drop <id>",
    "split <id> One Two",
    "claim <id>",
  ),
  ...verbs(fresh, "ask <id> Which? --recommend this"),
  ...verbs(closed, "reopen <id>"),
  ...verbs(claimed, "release <id>"),
  ...verbs(asked, "answer <id>"),
  ...verbs(fact, "forget <id>"),
  ...verbs(checklist, "import <id>"),
  ...verbs(committed, "land <id>"),
  ...verbs(nothing, "claim --worktree", "tidy"),
  ...verbs((year) => fresh(year, "--art", "autonomous", "--approve", "--files", "*.txt"), "run <id>"),
  ...verbs(goal, "goal status <id>", "goal drop <id>"),
  ...verbs(waitingNote, "inbox list", "inbox show <id>", "inbox file <id> --project shop", "inbox drop <id>"),
  ...verbs(nothing, "inbox add Thought<n>", "inbox sort"),
  "`goal start --dry-run`":
    ({ shop }) =>
    () =>
      shop.ok("goal", "start", "--dry-run", { input: createPlan(createPiece("a")) }),
  "`allow publish`":
    ({ session }) =>
    () =>
      session.ok("allow", "publish"),
};

const hook =
  (event, before = nothing) =>
  async (year) => {
    await before(year);
    return () => year.session.hook(event);
  };
const HOOKS = {
  SessionStart: hook("SessionStart"),
  "SessionStart after a change": hook("SessionStart", closed),
  SubagentStart: hook("SubagentStart"),
  "PreToolUse, a command":
    ({ session }) =>
    () =>
      session.bash("git status"),
  "PreToolUse, an edit":
    ({ session }) =>
    () =>
      session.edit("cart.txt"),
  "PreToolUse, `mithra approve`":
    ({ session }) =>
    () =>
      session.bash("mithra approve shop-00001"),
  "PostToolUse while a prompt is open": hook("PostToolUse"),
  Stop: hook("Stop"),
  "Stop after a change": hook("Stop", closed),
  SessionEnd: async ({ shop }) => {
    const session = await shop.session();
    return () => session.hook("SessionEnd");
  },
};

const MCP = Object.fromEntries(
  Object.keys(TOOLS).map((name) => [
    `MCP ${name}`,
    ({ mcp }) =>
      () =>
        mcp.call(name),
  ]),
);

const routes = (make, ...names) =>
  Object.fromEntries(
    names.map((name) => [
      `dashboard ${name}`,
      async (year) => {
        const [id, project] = [await make(year), "shop"];
        const { shown } = /answer|approve|edit/.test(name) ? await year.ui.call("order", { project, id }) : {};
        const order = { title: `Polish part ${calls++}` };
        const input = {
          project,
          id,
          shown,
          order,
          key: id,
          most: 50,
          search: "",
          text: `Yes ${calls}`,
          status: "done",
        };
        return async () => {
          const reply = await year.ui.send("POST", `/api/${name}`, {
            ...input,
            approve: false,
            global: false,
            ...(name === "resume" && { kind: "pause" }),
          });
          if (reply.status !== 200) throw new Error(`${name} gave ${reply.status}: ${reply.text}`);
        };
      },
    ]),
  );
const PAGES = {
  ...routes(closed, "overview", "waiting", "portfolio", "board", "reopen"),
  ...routes(nothing, "health", "team", "memory", "runs", "goals", "changes", "add", "say", "pause", "resume"),
  ...routes(fresh, "order", "edit", "approve", "close"),
  ...routes(lastRun, "run"),
  ...routes(asked, "answer"),
  ...routes(claimed, "release"),
  ...routes(fact, "forget"),
  ...routes(committed, "review"),
  ...routes(goal, "dropGoal"),
  ...routes(waitingNote, "mail", "fileMail", "dropMail"),
};

// Last, since every command on a shared board starts a sync.
const SHARED = {
  "`sync` after a change": async (year) => {
    if (!year.remote) {
      year.remote = join(year.environment.dir, "board.git");
      runGit(year.environment.dir, "init", "-q", "--bare", year.remote);
      await year.shop.ok("sync", year.remote);
    }
    return after("sync", fresh)(year);
  },
};

const WITHOUT_HISTORY = ["`dispatch`", "`done <id>`", "SessionStart", "Stop", "Stop after a change"];

/** The median on each machine, in turns. */
async function measure(prepare, years) {
  const times = years.map(() => []);
  for (let run = -WARM_UP; run < RUNS; run++)
    for (const [at, year] of years.entries()) {
      const call = await prepare(year);
      const start = performance.now();
      await call();
      if (run >= 0) times[at].push(performance.now() - start);
    }
  return times.map(getMedian);
}

test("everything, at the usual size and at ten times that", async (context) => {
  const years = [await createYearFixture(context, 1), await createYearFixture(context, 10)];
  const young = await createYearFixture(context, 10, { history: false });
  const report = async (cases) => {
    for (const [what, prepare] of Object.entries(cases)) {
      if (!new RegExp(process.env.BENCH_ONLY ?? "").test(what)) continue;
      const [usual, large, bare] = await measure(prepare, WITHOUT_HISTORY.includes(what) ? [...years, young] : years);
      reportRow({
        what: what.replace(/ ?<\w+>/g, ""),
        ours: formatMilliseconds(usual),
        beside: `ten times the size ${formatMilliseconds(large)}${bare ? `, without history ${formatMilliseconds(bare)}` : ""}`,
        ratio: `${(large / usual).toFixed(1)}×`,
        target: "≤ 10×",
        holds: large <= 10 * usual,
      });
    }
  };
  await report({ ...VERBS, ...HOOKS });
  for (const year of years) year.mcp = await connectMcp(year.shop.root, year.environment.env);
  await report(MCP);
  for (const year of years) year.ui = await (await startDashboard(year.environment)).logIn();
  await report({ ...PAGES, ...SHARED });
});
