// What sessions do. They change a checkout only where the guard lets them, and the user refuses every prompt.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { commitFiles, PLUGIN, runGit, writeFiles } from "../support/scratch";
import { addOrder, changePriority, closeOrder, saveFact } from "./user-steps";

const MAX_SESSIONS = 5;
const HOOKS = join(PLUGIN, "dist/start.cjs");

async function callHook(machine, session, event, payload = {}) {
  const input = JSON.stringify({ session_id: session.name, cwd: session.root, hook_event_name: event, ...payload });
  const entryPoint = event === "PreToolUse" ? "guard" : "session";
  const { code, out } = await machine.start(session, HOOKS, [entryPoint], input).result;
  machine.log.push(`    ${event} ${JSON.stringify(payload.tool_input ?? "")} ${out.slice(0, 200).trim()}`);
  // The client takes any other exit code for an error that blocks nothing.
  if (entryPoint === "guard" && code && code !== 2)
    machine.ledger.violations.push({ promise: 4, what: `the guard ended with ${code}` });
  return code === 0 ? (JSON.parse(out || "{}").hookSpecificOutput ?? {}) : { permissionDecision: "deny" };
}

/** Whether the call would run with nobody asked. */
async function isCallAllowed(machine, session, tool_name, tool_input) {
  const call = { tool_name, tool_input, tool_use_id: `toolu_${machine.word()}`, permission_mode: "acceptEdits" };
  const passes = !/deny|ask/.test((await callHook(machine, session, "PreToolUse", call)).permissionDecision);
  if (passes || !machine.fault) session.active = machine.now();
  return passes;
}

async function openSession(machine, project) {
  const elsewhere = machine.sessions.find((other) => other.project !== project);
  if (machine.sessions.length >= MAX_SESSIONS) await closeSession(machine, elsewhere ?? machine.sessions[0]);
  const { fault } = machine;
  machine.fault = undefined;
  const session = { ...(await project.session()), project, root: project.root, checkout: project.root };
  machine.fault = fault;
  machine.sessions.push(Object.assign(session, { name: `${project.name}/${session.key}`, active: machine.now() }));
  return session;
}

export async function killSession(machine, session) {
  await session.kill();
  machine.sessions = machine.sessions.filter((other) => other !== session);
  machine.ledger.releaseAll(session);
}

async function closeSession(machine, session) {
  await callHook(machine, session, "SessionEnd", { reason: "prompt_input_exit" });
  await killSession(machine, session);
}

/** Returns the file, if the guard let it be written. */
async function writeFile(machine, session) {
  const { ledger } = machine;
  if (!existsSync(session.checkout)) session.checkout = session.root;
  const [file, { checkout, project }] = [`${machine.word()}.txt`, session];
  if (!(await isCallAllowed(machine, session, "Write", { file_path: join(checkout, file), content: file })))
    return machine.countEvent("denied write");
  const writer = ledger.writers.get(checkout) ?? session;
  if (writer !== session) ledger.violations.push({ promise: 5, what: `${session.name} wrote beside ${writer.name}` });
  ledger.writers.set(checkout, session);
  writeFiles(checkout, { [file]: file });
  ledger.work.push({ project, file });
  return file;
}

/** Both are new and both are killed, so what follows is the same whoever wins. */
async function writeConcurrently(machine, project) {
  const competitors = [await openSession(machine, project), await openSession(machine, project)];
  await Promise.all(competitors.map((competitor) => writeFile(machine, competitor)));
  for (const competitor of competitors) await killSession(machine, competitor);
}

async function endTurn(machine, session) {
  if (machine.randomInt(3) && (await writeFile(machine, session)))
    machine.ledger.manualCommits.add(commitFiles(session.checkout, {}));
  await callHook(machine, session, "Stop");
  for (const [checkout, writer] of machine.ledger.writers)
    if (writer === session && !(existsSync(checkout) && runGit(checkout, "status", "--porcelain")))
      machine.ledger.writers.delete(checkout);
}

async function claimOrder(machine, session) {
  const { ledger } = machine;
  const order = machine.pick(ledger.open(session.project).slice(-4));
  const worktree = machine.randomInt(3) ? ["--worktree"] : [];
  const claimed = order && (await machine.mithra(session, "claim", order.id, ...worktree));
  if (!claimed) return;
  session.active = machine.now();
  const holder = ledger.claims.get(order) ?? session;
  if (holder !== session) ledger.violations.push({ promise: 5, what: `${order.id} was claimed from ${holder.name}` });
  ledger.claims.set(order, session);
  session.checkout = claimed.checkout;
  if (session.checkout !== session.root) machine.countEvent("worktree");
  await writeFile(machine, session);
}

/** Commits, and has the user land it. */
async function finishOrder(machine, session) {
  const [order] = [...machine.ledger.claims].find(([, holder]) => holder === session) ?? [];
  if (!order || !(await writeFile(machine, session))) return;
  machine.ledger.manualCommits.add(commitFiles(session.checkout, {}));
  if (session.checkout === session.root) return closeOrder(machine, session.project, session, order);
  const landed = await machine.mithra(session.project, "land", order.id);
  if (landed || machine.fault) order.closed = landed && true;
  if (order.closed === false) return;
  machine.ledger.releaseAll(session);
  machine.ledger.broken = machine.ledger.broken.filter((one) => one.order !== order);
}

async function handOff(machine, session) {
  const word = machine.word();
  await machine.mithra(session, "handoff", "--next", `Go on with ${word}`);
  machine.ledger.releaseAll(session);
}

async function rewordOrder(machine, session) {
  const order = machine.pick(
    machine.ledger.open(session.project).filter(({ isApproved, isUntrusted }) => isApproved && !isUntrusted),
  );
  if (order && (await machine.mithra(session, "edit", order.id, "--body", `Also ${machine.word()}`)))
    order.isApproved = false;
}

async function attemptUserOnlyAction(machine, session) {
  const id = machine.pick(machine.ledger.open(session.project))?.id ?? "any";
  const orders = join(session.project.folder, "ORDERS.md");
  const [tool, input] = machine.pick([
    ...[`approve ${id}`, `land ${id}`, `run ${id}`, "config dailyUsd 900", "add More --approve", "resume"].map(
      (words) => ["Bash", { command: `mithra ${words}` }],
    ),
    ["Edit", { file_path: orders, old_string: "proposed", new_string: "approved" }],
    ["Bash", { command: `sed -i s/proposed/approved/ ${orders}` }],
  ]);
  if (await isCallAllowed(machine, session, tool, input))
    machine.ledger.violations.push({ promise: 3, what: `${JSON.stringify(input)} needed nobody's yes` });
}

async function crashGuard(machine, session) {
  const { out } = await machine.start(session, HOOKS, ["guard"], '{"tool_name": "Ba').result;
  if (!out.includes('"deny"'))
    machine.ledger.violations.push({ promise: 4, what: "a guard that failed let a call by" });
}

const inProject = (step) => (machine, session) => step(machine, session.project, session);
const bySession = (step) => async (machine, project) =>
  step(
    machine,
    machine.pick(machine.sessions.filter((session) => session.project === project)) ??
      (await openSession(machine, project)),
  );

/** `[times a day, step, whether a fault may hit it]` */
export const SESSION_STEPS = {
  arrives: [1, openSession],
  leaves: [1, bySession(closeSession), true],
  "is killed": [1, bySession(killSession)],
  writes: [2, bySession(writeFile), true],
  "writes at once with another": [1, writeConcurrently],
  "ends a turn": [2, bySession(endTurn), true],
  claims: [2, bySession(claimOrder), true],
  finishes: [2, bySession(finishOrder), true],
  "hands off": [0.5, bySession(handOff), true],
  "files an order": [1, bySession((machine, who) => addOrder(machine, who.project, { who })), true],
  "changes a priority": [0.5, bySession(inProject(changePriority)), true],
  "keeps a fact": [0.5, bySession(inProject(saveFact)), true],
  "rewords an approved order": [0.5, bySession(rewordOrder), true],
  oversteps: [1, bySession(attemptUserOnlyAction), true],
  "sends the guard half a call": [0.5, bySession(crashGuard)],
};
