// A machine that has been in use for a year: 15 projects with queues, archives, facts, handoffs and run records.
import { join } from "node:path";
import { createGoal } from "../../src/goals/create";
import { parsePlan } from "../../src/goals/plan";
import { validatePlan } from "../../src/goals/validate";
import { listProjects } from "../../src/projects/registry";
import { listRecentDays } from "../../src/runs/run";
import { generateOrders } from "../support/environment";
import { createPiece, createPlan } from "../support/goals";
import { createRunFixture, SHOP } from "../support/run-fixture";
import { writeFiles } from "../support/scratch";

const many = (n, make) => Object.fromEntries(Array.from({ length: n }, (_, at) => make(at)));

function listHistory(name, days, size) {
  let closed = 0;
  const archive = generateOrders(name, days.length * size)
    .replaceAll(`ORDER ${name}-0`, `ORDER ${name}-z`)
    .replace(/^status: .*/gm, () => `status: done\nclosed: ${days[Math.floor(closed++ / size)]}T00:00:00Z`);
  const fact = (at) => `---\nauthor: session\ndate: ${days[at % days.length]}\n---\nPart ${at} needs care.\n`;
  return {
    "ARCHIVE.md": archive,
    ...many(30 * size, (at) => [`memory/fact-${at}.md`, fact(at)]),
    // No more than these are ever kept.
    ...many(30, (at) => [`handoffs/${days.at(-at - 2)}T120000000Z-abcd.md`, `# Handoff\n- Next: part ${at}\n`]),
  };
}

function generateRuns(project, days, perDay) {
  return many(days.length * perDay, (at) => {
    const [day, name] = [days[Math.floor(at / perDay)], `r${at}`];
    const run = {
      ...{ id: `${day}-${name}`, kind: "run", began: Date.parse(`${day}T00:00`), owner: { pid: 0, started: "" } },
      ...{ cap: 3, usd: 0.01, tokens: 1000, project: project.name, projectId: project.id, title: `Part ${at}` },
      ...{ order: `shop-z${(at >> 1).toString(36).padStart(4, "0")}`, branch: "mithra/x", target: "main", attempt: 1 },
      ...{ model: "haiku", state: "landed", stage: "land", causes: [], denied: [] },
    };
    return [`${day}/${name}/run.json`, JSON.stringify(run)];
  });
}

/** At size 1 a project has 100 open orders, 365 closed ones and 30 facts, and the machine has two runs a day. */
export async function createYearFixture(context, size, { history = true } = {}) {
  const fixture = await createRunFixture(context, SHOP);
  const { environment, shop } = fixture;
  const days = listRecentDays(Date.now(), 365);
  const names = Array.from({ length: 14 }, (_, at) => `app${at}`);
  for (const [name, repo] of [["shop", shop], ...names.map((one) => [one, environment.repo(one)])]) {
    await repo.writeOrders(generateOrders(name, 100 * size));
    if (history) writeFiles(repo.folder, listHistory(name, days, size));
  }
  const project = listProjects(shop.ctx()).find(({ name }) => name === "shop");
  if (history) writeFiles(join(environment.mithra, "run/runs"), generateRuns(project, days, 2 * size));
  await shop.ok("config", "dailyRuns", 100);
  await shop.ok("config", "dailyLandings", 100);
  await shop.ok("dispatch");
  /** Files a goal whose one piece only the user may do, so that no worker starts. */
  const goal = async (key) =>
    createGoal(shop.ctx(), await validatePlan(shop.ctx(), parsePlan(createPlan(createPiece(key, { zone: "red" })))));
  return { ...fixture, size, goal, session: await shop.session() };
}
