import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createRunId, getRunFilePath, LOGS, listRecentDays } from "../../src/runs/run";
import { writeRecord } from "../../src/system/records";
import { generateOrders, MITHRA } from "../support/environment";
import { createRunFixture, SHOP } from "../support/run-fixture";
import { createCommandJob, formatMilliseconds, getMedian, reportRow, reportStartupRatio } from "./measure";

test("an idle tick", async (context) => {
  const { environment, shop, model } = await createRunFixture(context);
  for (let i = 0; i < 14; i++) await environment.repo(`project${i}`).writeOrders(generateOrders(`project${i}`, 200));
  await shop.writeOrders(generateOrders("shop", 200));
  const ctx = shop.ctx();
  for (const began of listRecentDays(Date.now(), 365).map((day) => Date.parse(`${day}T12:00`))) {
    const id = createRunId(began);
    writeRecord(getRunFilePath(ctx, id, "run.json"), {
      id,
      kind: "run",
      began,
      owner: { pid: 0, started: "" },
      cap: 3,
      usd: 1,
      tokens: 1,
    });
  }
  const tick = createCommandJob(process.execPath, [MITHRA, "dispatch"], {
    cwd: environment.home,
    env: environment.env,
  });
  await reportStartupRatio("A tick with nothing to do: 15 projects of 200 orders, a year of runs", tick, { times: 4 });
  expect(model.requests).toEqual([]);
});

// A model call lasts from its log's creation to its last line. The tests take no time, so their sandbox counts as Mithra's.
test("a whole run", async (context) => {
  const sources = Array.from({ length: 300 }, (_, i) => [join("src", `part${i}.js`), `// Part ${i}\n`.repeat(50)]);
  const fixture = await createRunFixture(context, { ...SHOP, ...Object.fromEntries(sources) });
  const [whole, own] = [[], []];
  for (let i = 0; i < 7; i++) {
    await fixture.approved();
    const start = performance.now();
    const runs = await fixture.tick();
    whole.push(performance.now() - start);
    expect(runs).toMatchObject([{ state: "landed" }]);
    const logs = [LOGS.worker, LOGS.review].map((name) =>
      statSync(getRunFilePath(fixture.shop.ctx(), runs[0].id, name)),
    );
    own.push(logs.reduce((left, { birthtimeMs, mtimeMs }) => left - (mtimeMs - birthtimeMs), whole[i]));
    expect(own[i]).toBeGreaterThan(0);
  }
  reportRow({
    what: "A run from tick to landing in 300 files, without its two model calls",
    ours: formatMilliseconds(getMedian(own)),
    beside: `with them ${formatMilliseconds(getMedian(whole))}`,
    target: "< 2,000 ms",
    holds: getMedian(own) < 2000,
  });
});
