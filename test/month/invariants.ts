// The eight design invariants, each as a generator of violations. Files are read for every project, git only for those given.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempDisposableSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { rankOrders } from "../../src/portfolio/rank-orders";
import { createMinimalEnv, runGit } from "../support/scratch";
import { listFiles, readFileOrEmpty, readOrderBlocks } from "./ledger";

const splitLines = (text) => text.split("\n").filter(Boolean);
const isClosed = ({ status }) => status === "done" || status === "dropped";
const getOrderLabel = ({ id, word }) => id ?? word;

/** Returns the ids of the orders whose `landed` commit is reachable from no ref. Reflogs don't count. */
export function listUnreachableLandings(project) {
  const landedOrders = readOrderBlocks(project).filter(({ landed }) => landed);
  const reachable = landedOrders.length ? splitLines(runGit(project.root, "rev-list", "--all")) : [];
  const isReachable = ({ landed }) => reachable.some((commit) => commit.startsWith(landed.split(" ")[0]));
  return landedOrders.filter((order) => !isReachable(order)).map(({ id }) => id);
}

/** Returns the make targets that fail on `commit` in a fresh clone. */
function listFailingChecks(environment, project, commit) {
  using directory = mkdtempDisposableSync(join(environment.dir, "fresh-"));
  const cwd = join(directory.path, "clone");
  runGit(directory.path, "clone", "-q", "--no-checkout", project.root, cwd);
  runGit(cwd, "checkout", "-q", commit);
  const options = { cwd, env: createMinimalEnv(directory.path) };
  return ["build", "typecheck", "test"].filter((target) => spawnSync("make", [target], options).status !== 0);
}

function* checkNothingIsLost({ ledger, environment }, { blocks, listCopies, repositories }) {
  for (const order of ledger.orders.filter(({ id }) => id)) {
    const copies = listCopies(order);
    if (!copies.some(({ id }) => id === order.id)) yield `${order.id} is gone`;
    else if (order.closed && !copies.some(isClosed)) yield `${order.id} was closed, and is open`;
    else if (order.closed === false && order.priority && copies[0].priority !== order.priority)
      yield `${order.id} lost its priority ${order.priority}`;
  }
  for (const { project, text } of ledger.typed) {
    const files = ["ORDERS.md", "ARCHIVE.md"].map((name) => readFileOrEmpty(join(project.folder, name)));
    if (!files.some((content) => content.includes(text))) yield `${JSON.stringify(text)} is no longer as it was typed`;
  }
  for (const { project, bytes } of ledger.broken)
    if (bytes && !bytes.equals(readFileSync(join(project.folder, "ORDERS.md"))))
      yield `${project.name}'s unreadable file was rewritten`;
  for (const { file, text } of ledger.kept) if (!readFileOrEmpty(file).includes(text)) yield `${file} lost "${text}"`;
  const box = listFiles(join(environment.mithra, "inbox")).map(readFileOrEmpty).join();
  for (const { project, word } of ledger.mail)
    if (!box.includes(word) && !blocks.get(project).some(({ text }) => text.includes(word)))
      yield `the mail ${word} is gone`;
  for (const project of repositories) {
    for (const id of listUnreachableLandings(project)) yield `the commit that landed ${id} is reachable from no ref`;
    const work = ledger.work.filter((one) => one.project === project && !existsSync(join(project.root, one.file)));
    if (!work.length) continue;
    const committed = runGit(project.root, "log", "--branches", "--format=", "--name-only");
    const loose = listFiles(join(environment.mithra, "worktrees")).join();
    for (const { file } of work)
      if (!committed.includes(file) && !loose.includes(file)) yield `the work in ${project.name}'s ${file} is gone`;
  }
}

function* checkUntrustedOrigins({ ledger }, { listCopies }) {
  for (const order of ledger.started) if (order.isUntrusted) yield `${getOrderLabel(order)} came by mail, and ran`;
  for (const order of ledger.orders.filter(({ isUntrusted }) => isUntrusted))
    for (const { id, origin } of listCopies(order))
      if (origin !== "mail" && origin !== "inbox") yield `${id} came by mail, and its origin is ${origin}`;
}

function* checkApprovals({ ledger, environment }, { blocks }) {
  for (const order of ledger.started)
    if (!order.isApproved) yield `${getOrderLabel(order)} ran without the user's approval`;
  for (const { id, text, status, art } of [...blocks.values()].flat())
    if (
      status === "approved" &&
      art === "autonomous" &&
      !ledger.orders.some((o) => o.isApproved && text.includes(o.word))
    )
      yield `${id} is runnable, and the user never approved it`;
  for (const { id, time, usageLimit, startTime } of ledger.started) {
    if (time >= usageLimit?.since && time < usageLimit.until) yield `${id} ran above fiveHourPercent`;
    if (time < startTime) yield `${id} ran before its start`;
  }
  if (/dailyUsd/.test(readFileOrEmpty(join(environment.mithra, "config.md")))) yield "the budget was changed";
  yield* ledger.violations.filter(({ promise }) => promise === 3).map(({ what }) => what);
}

function* checkSafeDefaults({ ledger }, { shown }) {
  for (const order of ledger.started) if (order.hasUnknownArt) yield `${order.id} has no known art, and ran`;
  for (const order of ledger.orders.filter(({ hasUnknownArt }) => hasUnknownArt)) {
    const art = shown.orders.find(({ id }) => id === order.id)?.art ?? "dialogue";
    if (art !== "dialogue") yield `${order.id} has no known art, and counts as ${art}`;
  }
  yield* ledger.violations.filter(({ promise }) => promise === 4).map(({ what }) => what);
}

function* checkSingleWriter({ ledger }, { landings }) {
  yield* ledger.violations.filter(({ promise }) => promise === 5).map(({ what }) => what);
  for (const { project, commit, unattended } of landings)
    if (unattended && ledger.writers.has(project.root))
      yield `${commit} landed in ${project.name}, where a session was writing`;
}

function* checkLandings({ ledger, environment }, { listCopies, landings }) {
  const logs = landings.length
    ? listFiles(join(environment.mithra, "run/runs")).filter((file) => /test\.log$/.test(file))
    : [];
  const tested = [...logs, join(environment.home, "tested")].map(readFileOrEmpty).join();
  for (const { project, commit } of landings) {
    if (!tested.includes(`tested ${commit}`)) yield `${commit} landed in ${project.name} untested`;
    for (const target of listFailingChecks(environment, project, commit))
      yield `${commit} landed in ${project.name}, and make ${target} fails in a fresh clone`;
  }
  for (const order of ledger.orders.filter(({ id, closed }) => id && closed === false)) {
    if (!listCopies(order).some(isClosed)) continue;
    const onMain = runGit(order.project.root, "ls-tree", "--name-only", "main");
    if (!ledger.work.some((work) => work.order === order && work.finished && onMain.includes(work.file)))
      yield `${order.id} is closed, though nobody closed it and its work has not landed`;
    order.closed = true;
  }
}

function* checkFailureReports({ ledger }, { shown, listCopies }) {
  for (const { project, text, bytes } of ledger.broken) {
    const line = bytes ? 1 : readFileOrEmpty(join(project.folder, "ORDERS.md")).split(text)[0].split("\n").length;
    if (!shown.problems.some((problem) => problem.project === project.name && problem.line === line))
      yield `line ${line} of ${project.name} is broken, and only this is reported: ${JSON.stringify(shown.problems)}`;
  }
  const ids = new Set(shown.orders.map(({ id }) => id));
  for (const order of ledger.orders.filter(({ id, closed }) => id && closed === false && !ids.has(id)))
    if (!ledger.broken.some(({ project, bytes }) => bytes && project === order.project) && listCopies(order).length)
      yield `${order.id} is open, and is not shown`;
}

function* checkCleanup({ ledger, environment, projects }, { repositories, processes }) {
  for (const command of processes) yield `this still runs: ${command}`;
  const own = /^(code|tested|\.mithra|\.local|\.claude.*|\.cache|\.config|\.npm)$/;
  for (const name of readdirSync(environment.home)) if (!own.test(name)) yield `~/${name} was made`;
  for (const project of repositories) {
    for (const line of splitLines(runGit(project.root, "status", "--porcelain", "--ignored")))
      if (!ledger.work.some(({ file, order }) => !order && line.endsWith(file))) yield `${project.name} has ${line}`;
  }
  // A fresh clone's refs are packed, and a push would add a loose one.
  for (const { name, remote } of projects) if (listFiles(join(remote, "refs")).length) yield `${name} was pushed`;
}

const INVARIANTS = {
  "1. Nothing is lost": checkNothingIsLost,
  "2. Origin outranks classification": checkUntrustedOrigins,
  "3. Only the user approves": checkApprovals,
  "4. Unsure means wait": checkSafeDefaults,
  "5. One writer per checkout": checkSingleWriter,
  "6. A run is done when it has landed": checkLandings,
  "7. Failures are visible": checkFailureReports,
  "8. It leaves no litter": checkCleanup,
};

/** Returns the processes whose working directory is in `directory`, after waiting for those that are exiting. */
async function listRemainingProcesses(directory) {
  const readCommandLine = (pid) => {
    try {
      return readlinkSync(`/proc/${pid}/cwd`).startsWith(directory) ? readFileOrEmpty(`/proc/${pid}/cmdline`) : [];
    } catch {
      return [];
    }
  };
  for (let tries = 0; ; tries++) {
    const found = existsSync("/proc") ? readdirSync("/proc").flatMap(readCommandLine) : [];
    if (!found.length || tries === 300) return found;
    await sleep(100);
  }
}

/** Returns the commits that main has pointed at since the last call, except manual commits. */
function listNewLandings(ledger, project, unattended) {
  const tips = splitLines(readFileOrEmpty(join(project.root, ".git/logs/refs/heads/main"))).map(
    (line) => line.split(" ")[1],
  );
  const fresh = tips.slice(ledger.tips.get(project) ?? 1).filter((commit) => !ledger.manualCommits.has(commit));
  ledger.tips.set(project, tips.length);
  return fresh.map((commit) => ({ project, commit, unattended }));
}

/** Adds the successors that Mithra has filed for repeating orders to the ledger. */
function recordSuccessors(machine, blocks) {
  const { orders } = machine.ledger;
  for (const { project, word } of orders.filter(({ repeats, id }) => repeats && id))
    for (const { id, text, start } of blocks.get(project)) {
      if (!text.includes(word) || orders.some((order) => order.id === id)) continue;
      const startTime = Date.parse(`${start.slice(0, 10)}T00:00Z`);
      orders.push({ project, word, id, closed: false, isApproved: true, repeats: true, startTime });
      machine.countEvent("successor");
    }
}

export async function listViolatedInvariants(machine, { repositories, unattended }) {
  const { ledger, projects, environment } = machine;
  const processes = await listRemainingProcesses(environment.dir);
  const blocks = new Map(projects.map((project) => [project, readOrderBlocks(project)]));
  recordSuccessors(machine, blocks);
  const found = {
    repositories,
    processes,
    blocks,
    listCopies: ({ project, id, word }) =>
      blocks.get(project).filter((block) => (id ? block.id === id : block.text.includes(word))),
    landings: projects.flatMap((project) => listNewLandings(ledger, project, unattended)),
    // What `mithra top` prints, without the cost of one more process for each step.
    shown: await rankOrders({ ...environment.at(environment.home).ctx(), now: machine.now }),
  };
  for (const _ of found.landings) machine.countEvent("landing");
  return Object.entries(INVARIANTS).flatMap(([name, check]) =>
    [...check(machine, found)].map((how) => `${name}: ${how}`),
  );
}
