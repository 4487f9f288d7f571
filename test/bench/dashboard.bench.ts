import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { createTestEnvironment, generateOrders } from "../support/environment";
import { openPage, startDashboard } from "../web/support";
import { formatMilliseconds, getMedian, reportRow } from "./measure";

const RUNS = 7;

function report(what, times) {
  const time = getMedian(times);
  reportRow({
    what: `${what}, 15 projects of 1,000 orders`,
    ours: formatMilliseconds(time),
    target: "< 1,000 ms",
    holds: time < 1000,
  });
}

test("the dashboard on a large board", async (context) => {
  const environment = createTestEnvironment();
  const repos = Array.from({ length: 15 }, (_, at) => environment.repo(`app${at}`));
  for (const [at, repo] of repos.entries()) await repo.writeOrders(generateOrders(`app${at}`, 1000));
  const [opening, changing] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const page = await openPage(context, "about:blank");
    // Playwright's own waiting backs off to half a second.
    const shows = (words) =>
      page.waitForFunction((text) => document.querySelector("main")?.textContent.includes(text), words, {
        polling: 10,
      });
    rmSync(join(environment.mithra, "run/cache"), { recursive: true });

    let start = performance.now();
    const dashboard = await startDashboard(environment);
    await page.goto(dashboard.links[0]);
    await shows("Approve");
    opening.push(performance.now() - start);

    start = performance.now();
    await repos[run].ok("ask", `app${run}-00003`, `Question ${run}?`, "--recommend", "yes");
    await shows(`Question ${run}?`);
    changing.push(performance.now() - start);

    await page.close();
    dashboard.child.kill();
    await dashboard.exited;
  }
  report("From starting `mithra ui` to a usable first page, no cache", opening);
  report("From starting `mithra ask` to its question on the page", changing);
});
