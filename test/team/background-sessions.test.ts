// A background session continues in a new process after an idle hour or an update.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HOUR_MS } from "../../src/system/clock";
import { listStoredClaims } from "../../src/team/claims";
import { createTestEnvironment, getClockOffsetEnv } from "../support/environment";

const MIGRATION = "npx prisma migrate dev";

async function setUp() {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const foregroundEnv = environment.env;
  const startProcess = (sessionId, env = {}) => {
    const jobEnv = { CLAUDE_JOB_DIR: join(environment.dir, "job"), CLAUDE_CODE_SESSION_ID: sessionId };
    environment.env = { ...foregroundEnv, ...jobEnv, ...env };
    return shop.session();
  };
  const id = await shop.add("Fix the cart");
  const first = await startProcess("a");
  await first.ok("claim", id);
  await first.edit("cart.txt");
  await first.bash(MIGRATION, { yes: true });
  const listHolders = () => listStoredClaims(shop.ctx()).map(({ holder }) => holder);
  return { environment, id, first, startProcess, listHolders };
}

test.for([
  ["has ended", (session) => session.hook("SessionEnd", { reason: "other" })],
  ["was killed", (session) => session.kill()],
  ["is still running", () => {}],
])("the claim, lease and approval are transferred if the previous process %s", async ([, endProcess]) => {
  const { environment, first, startProcess, listHolders } = await setUp();
  await endProcess(first);
  const second = await startProcess("a");
  expect(listHolders()).toEqual([second.key]);
  const other = await startProcess("b");
  expect((await other.edit("other.txt")).reason).toContain(`pid ${second.pid}`);
  expect((await second.bash(MIGRATION)).permission).toBeUndefined();
  expect(readdirSync(join(environment.mithra, "run/saved-sessions"))).toEqual([]);
});

test("an order that another session has claimed between two processes stays with that session", async () => {
  const { id, first, startProcess, listHolders } = await setUp();
  await first.kill();
  const other = await startProcess("b");
  await other.ok("claim", id);
  expect((await other.bash(MIGRATION)).permission).toBe("ask");
  const second = await startProcess("a");
  expect(listHolders()).toEqual([other.key]);
  expect((await second.bash("ls")).context).toContain(`has lost ${id}: it is claimed by`);
});

test("after an idle hour the approval is transferred, and the claim expires with a notice", async () => {
  const { id, first, startProcess } = await setUp();
  await first.kill();
  const second = await startProcess("a", getClockOffsetEnv(HOUR_MS));
  expect((await second.bash("ls")).context).toContain(`has lost ${id}: its claim expired`);
  expect((await second.bash(MIGRATION)).permission).toBeUndefined();
});
