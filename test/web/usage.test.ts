import { expect, test } from "vitest";
import { createTestEnvironment } from "../support/environment";
import { writeFiles } from "../support/scratch";
import { openDashboard } from "./support";

test("usage that a session's status line reports appears on the dashboard", async (context) => {
  const environment = createTestEnvironment();
  writeFiles(environment.home, { ".claude/.credentials.json": '{"claudeAiOauth":{}}' });
  const session = await environment.repo().session();
  const nowSeconds = Math.floor(Date.now() / 1000);
  const rateLimits = {
    five_hour: { used_percentage: 42, resets_at: nowSeconds + 3600 },
    seven_day: { used_percentage: 96, resets_at: nowSeconds + 2 * 86_400 },
  };
  expect(await session.ok("statusline", { input: JSON.stringify({ rate_limits: rateLimits }) })).toContain("7d 96%");
  const page = await openDashboard(context, environment);
  await page.follow("Runs and goals");
  await page.getByText("The 5-hour usage is 42%").waitFor();
  expect(await page.locator(".banner.warn").innerText()).toMatch(/^No run starts: weekly usage is 96% and resets/);
});
