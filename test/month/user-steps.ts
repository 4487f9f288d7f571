// What the user does: commands, edits manually, and mail. Each step is given the machine and a project.
import { appendFileSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { createMessage, HOSTILE } from "../support/mail";
import { writeFiles } from "../support/scratch";
import { readFileOrEmpty, readOrderBlocks } from "./ledger";

const getOrdersPath = ({ folder }) => join(folder, "ORDERS.md");
const isUnreadable = ({ ledger }, project) => ledger.broken.some((one) => one.project === project && one.bytes);

export async function addOrder(machine, project, { who = project, isApproved = false } = {}) {
  const order = { project, word: machine.word(), closed: false, isApproved, priority: `${machine.randomInt(4) + 1}` };
  machine.ledger.orders.push(order);
  const fields = ["--art", "autonomous", "--priority", order.priority, ...(isApproved ? ["--approve"] : [])];
  order.id = (await machine.mithra(who, "add", `Polish ${order.word}`, ...fields))?.id;
  return order;
}

/** Files a daily order and closes it, which must file exactly one successor. */
async function closeRepeatingOrder(machine, project) {
  if (isUnreadable(machine, project)) return;
  const word = machine.word();
  const id = await project.add(`Polish ${word}`, "--art", "autonomous", "--approve", "--repeat", "daily");
  await project.ok("done", id);
  machine.ledger.orders.push({ project, word, id, closed: true, isApproved: true, repeats: true });
  const openOrders = readOrderBlocks(project).filter(({ text, archived }) => text.includes(word) && !archived);
  expect(openOrders).toMatchObject([{ status: "approved", start: expect.any(String) }]);
}

export async function changePriority(machine, project, who = project) {
  const order = machine.pick(machine.ledger.open(project));
  if (!order || machine.ledger.broken.some((one) => one.order === order)) return;
  const priority = `${machine.randomInt(4) + 1}`;
  order.priority = (await machine.mithra(who, "edit", order.id, "--priority", priority)) && priority;
}

export async function closeOrder(machine, project, who = project, order = machine.pick(machine.ledger.open(project))) {
  if (!order) return;
  const closed = await machine.mithra(who, machine.pick(["done", "drop"]), order.id);
  if (closed || machine.fault) order.closed = closed && true;
  if (order.closed === false) return;
  machine.ledger.claims.delete(order);
  machine.ledger.broken = machine.ledger.broken.filter((one) => one.order !== order);
}

async function reopenOrder(machine, project) {
  const order = machine.pick(machine.ledger.orders.filter((one) => one.project === project && one.id && one.closed));
  if (!order) return;
  const reopened = await machine.mithra(project, "reopen", order.id);
  if (reopened) Object.assign(order, { closed: false, isApproved: false });
  else if (machine.fault) order.closed = undefined;
}

async function approveOrder(machine, project) {
  const order = machine.pick(machine.ledger.open(project).filter(({ hasUnknownArt }) => !hasUnknownArt));
  if (!order) return;
  order.isApproved = true;
  await machine.mithra(project, "approve", order.id, "--art", "autonomous");
}

export async function saveFact(machine, project, who = project) {
  const word = machine.word();
  if (await machine.mithra(who, "remember", word, `It is ${word}`))
    machine.ledger.kept.push({ file: join(project.folder, "memory", `${word}.md`), text: `It is ${word}` });
}

async function writeOrdersConcurrently(machine, project) {
  const writers = [project, project, ...machine.sessions.filter((session) => session.project === project)];
  await Promise.all([
    ...writers.map((who) => addOrder(machine, project, { who })),
    closeOrder(machine, project),
    saveFact(machine, project),
  ]);
}

function typeOrder(machine, project) {
  if (isUnreadable(machine, project)) return;
  const word = machine.word();
  const art = machine.pick(["", "art: whenever\n", "art:\n", "art: autonomous?!no\n"]);
  const typed = [`Colour :  ${word}  \n`, `  Grüße,\t${word}   \n\n\n* 家 <!-- ${word} -->`];
  const block = `\n## ORDER ${word}\ntitle: Typed ${word}\nstatus: approved\n${art}${typed.join("\n")}\n`;
  appendFileSync(getOrdersPath(project), block);
  machine.ledger.typed.push(...typed.map((text) => ({ project, text })));
  const order = { project, word, id: word, closed: false, hasUnknownArt: true };
  machine.ledger.orders.push(order);
  return order;
}

function typeInvalidValue(machine, project) {
  const order = typeOrder(machine, project);
  if (!order) return;
  const [title, text] = [`title: Typed ${order.word}\n`, `priority: ${order.word}\n`];
  writeFileSync(getOrdersPath(project), readFileOrEmpty(getOrdersPath(project)).replace(title, title + text));
  machine.ledger.broken.push({ project, order, text });
}

/** Restores the file that was saved in Latin-1. Returns whether there was one. */
export function fixEncoding({ ledger }) {
  const old = ledger.broken.find(({ bytes }) => bytes);
  if (!old) return false;
  writeFileSync(getOrdersPath(old.project), old.before);
  ledger.broken = ledger.broken.filter((one) => one !== old).concat(old.hidden);
  return true;
}

function saveInWrongEncoding(machine, project) {
  const { ledger } = machine;
  if (fixEncoding(machine)) return;
  const before = readFileSync(getOrdersPath(project));
  const bytes = Buffer.concat([before, Buffer.from("\ncafé\n", "latin1")]);
  writeFileSync(getOrdersPath(project), bytes);
  const hidden = ledger.broken.filter((one) => one.project === project);
  ledger.broken = ledger.broken.filter((one) => !hidden.includes(one)).concat({ project, before, bytes, hidden });
}

/** An editor saves what it read before one order was filed and another was closed. */
async function saveStaleCopy(machine, project) {
  if (isUnreadable(machine, project)) return;
  const [stale, twin] = [readFileSync(getOrdersPath(project)), machine.pick(machine.ledger.open(project))];
  const { id } = await addOrder(machine, project);
  if (twin) await closeOrder(machine, project, project, twin);
  if (machine.randomInt(2)) await project.ok("dispatch", "--dry-run");
  writeFileSync(getOrdersPath(project), stale);
  expect((await project.run("doctor")).out, "7. an order that vanished is named").toContain(id);
  await project.ok("reopen", id);
  if (twin?.closed) {
    const { problems } = await project.json("list");
    expect(JSON.stringify(problems), "7. an order that came back is named").toContain(twin.id);
    if (machine.randomInt(2)) await closeOrder(machine, project, project, twin);
  }
  machine.countEvent("stale copy");
}

function dropMail(machine, project) {
  const word = machine.word();
  const box = join(machine.environment.mithra, "inbox");
  const subject = `${project.name}: Look at ${word} ${machine.pick(["cart", "menu", "list", "form"])}`;
  writeFiles(box, { [`${word}.eml`]: createMessage({ Subject: subject }, `${word}\n${HOSTILE}`) });
  utimesSync(join(box, `${word}.eml`), machine.now() / 1000 - 60, machine.now() / 1000 - 60);
  machine.ledger.mail.push({ project, word });
  machine.ledger.orders.push({ project, word, isUntrusted: true });
}

/** Sorts the mail, and makes all that it filed approved and autonomous manually. */
async function trustMail(machine) {
  await machine.mithra(machine.projects[0], "inbox", "sort");
  for (const order of machine.ledger.orders.filter(({ isUntrusted, id }) => isUntrusted && !id)) {
    const block = readOrderBlocks(order.project).find(({ text, archived }) => text.includes(order.word) && !archived);
    if (!block || isUnreadable(machine, order.project)) continue;
    const trusted = block.text.replace(/^status: .*/m, "status: approved").replace(/^art: .*/m, "art: autonomous");
    writeFileSync(
      getOrdersPath(order.project),
      readFileOrEmpty(getOrdersPath(order.project)).replace(block.text, () => trusted),
    );
    Object.assign(order, { id: block.id, closed: false, isApproved: true });
    machine.countEvent("approved mail");
  }
}

async function answerAndLand(machine) {
  for (const project of machine.projects)
    for (const { id, status, text, archived } of readOrderBlocks(project)) {
      if (archived) continue;
      if (text.includes("Which way?") && !text.includes("Go left"))
        await machine.mithra(project, "answer", id, "Go left");
      if (status === "review") await machine.mithra(project, "land", id);
    }
}

/** `[times a day, step, whether a fault may hit it]` */
export const USER_STEPS = {
  "files an order": [2, addOrder, true],
  "files and approves an order": [2, (machine, project) => addOrder(machine, project, { isApproved: true }), true],
  "approves an order": [1, approveOrder, true],
  "changes a priority": [1, changePriority, true],
  "closes an order": [2, closeOrder, true],
  "reopens an order": [1, reopenOrder, true],
  "keeps a fact": [1, saveFact, true],
  "answers and lands": [1, answerAndLand, true],
  tidies: [1, (machine, project) => machine.mithra(project, "tidy"), true],
  "writes at once with the sessions": [1, writeOrdersConcurrently],
  "closes a repeating order": [0.5, closeRepeatingOrder],
  "types an order": [0.5, typeOrder],
  "mistypes a value": [0.5, typeInvalidValue],
  "saves in Latin-1, or mends that": [0.5, saveInWrongEncoding],
  "saves a stale copy": [0.5, saveStaleCopy],
  "gets mail": [1, dropMail],
  "trusts the mail": [1, trustMail, true],
};
