import { expect, test } from "vitest";
import { createTestEnvironment } from "../support/environment";
import { openDashboard } from "./support";

test("the page follows the system color scheme", async (context) => {
  const page = await openDashboard(context, createTestEnvironment());
  const isLight = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    const colours = await page.evaluate(() => {
      const { backgroundColor, color } = getComputedStyle(document.body);
      return [backgroundColor, color];
    });
    return colours.map((colour) => Number(colour.match(/\d+/)[0]) > 128);
  };
  expect([await isLight("light"), await isLight("dark")]).toEqual([
    [true, false],
    [false, true],
  ]);
});
