// Plans, and a run fixture whose workers are scripted by their piece's key.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { isRunning } from "../../src/system/processes";
import { createRunFixture, scriptWorker, waitUntil } from "./run-fixture";

export const createPiece = (key, more = {}) => ({
  key,
  title: `Add note ${key}`,
  body: `Piece <${key}>.`,
  zone: "green",
  files: [`${key}.txt`],
  ...more,
});
export const createPlan = (...pieces) => JSON.stringify({ title: "Take notes", pieces });
export const getPieceKey = (request) => request.text.match(/Piece <(.+?)>/)?.[1];
export const getPieceStates = ({ pieces }) => Object.fromEntries(pieces.map(({ key, state }) => [key, state]));

/** The processes that `goal start` started in this test environment. */
export function listDriverProcesses(environment) {
  const directory = join(environment.mithra, "run/goals");
  return (existsSync(directory) ? readdirSync(directory) : [])
    .filter((name) => /^goal.*\.json$/.test(name))
    .flatMap((name) => JSON.parse(readFileSync(join(directory, name), "utf8")).driver ?? [])
    .filter(isRunning);
}

/** Assign `fixture.scripts[key]` to script one piece. By default its worker writes `<key>.txt`. */
export async function createGoalFixture(context, files = undefined) {
  const fixture = await createRunFixture(context, files);
  const { shop, environment } = fixture;
  onTestFinished(async () => {
    for (const { pid } of listDriverProcesses(environment)) process.kill(pid);
    await waitUntil(() => !listDriverProcesses(environment).length);
  });
  const scripts = {};
  fixture.worker = (request) =>
    (scripts[getPieceKey(request)] ?? scriptWorker(`echo new > ${getPieceKey(request)}.txt`))(request);
  const start = async (text, terminal = shop) => (await terminal.json("goal", "start", { input: text })).id;
  const status = (id, ...more) => shop.json("goal", "status", id, ...more);
  return Object.assign(fixture, {
    scripts,
    start,
    status,
    finish: async (...pieces) => status(await start(createPlan(...pieces)), "--wait"),
  });
}
