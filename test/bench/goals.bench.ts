import { expect, test } from "vitest";
import { createGoalFixture, createPiece, getPieceKey } from "../support/goals";
import { callBash, scriptReplies } from "../support/model";
import { DONE_REPORT } from "../support/run-fixture";
import { formatMilliseconds, measureMedians, reportRow } from "./measure";

test("four pieces of ten seconds each, beside one", async (context) => {
  const fixture = await createGoalFixture(context);
  await fixture.shop.ok("config", "concurrent", "4");
  await fixture.shop.ok("config", "dailyUsd", "100");
  fixture.worker = (request) =>
    scriptReplies(callBash(`echo new > ${getPieceKey(request)}.txt`), { ...DONE_REPORT, delay: 10_000 })(request);
  const getGoalId = (keys) => async () =>
    expect((await fixture.finish(...keys.map((key) => createPiece(key)))).state).toBe("ready");
  const [four, one] = await measureMedians([getGoalId(["a", "b", "c", "d"]), getGoalId(["a"])], { runs: 3, warmUp: 0 });
  reportRow({
    what: "a goal of four 10 s pieces, `concurrent` 4",
    ours: formatMilliseconds(four),
    beside: `one piece ${formatMilliseconds(one)}`,
    ratio: `${(four / one).toFixed(2)}× its time`,
    target: "≤ 1.5×",
    holds: four / one <= 1.5,
  });
});
