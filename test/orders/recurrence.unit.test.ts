import * as fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { parseOrders } from "../../src/orders/markdown/document";
import { patchBlock } from "../../src/orders/markdown/patch";
import { getNextSchedule } from "../../src/orders/recurrence";
import { getOrderStartMs, resolveStart } from "../../src/orders/start-time";
import { DAY_MS, HOUR_MS } from "../../src/system/clock";

beforeEach(() => void vi.stubEnv("TZ", "Europe/Berlin"));
afterEach(() => void vi.unstubAllEnvs());

const parseFields = (lines) => parseOrders(`## ORDER 7\ntitle: Chore\n${lines}\n`);

describe("--start", () => {
  const SATURDAY_NOON = Date.parse("2027-03-27T12:00+01:00");

  test.each([
    ["2027-04-01", "2027-04-01 00:00 Europe/Berlin"],
    ["1 April 2027, 9:30pm", "2027-04-01 21:30 Europe/Berlin"],
    ["2027-04-01T09:30:00.000Z", "2027-04-01 09:30 UTC"],
    ["2027-04-01 09:30-0500", "2027-04-01 09:30 -05:00"],
    ["2027-04-01 12am america/new_york", "2027-04-01 00:00 America/New_York"],
    ["Tonight", "2027-03-27 22:00 Europe/Berlin"],
    ["tonight at 2am", "2027-03-28 02:00 Europe/Berlin"],
    ["13:00", "2027-03-27 13:00 Europe/Berlin"],
    ["11:00", "2027-03-28 11:00 Europe/Berlin"],
    ["tomorrow", "2027-03-28 00:00 Europe/Berlin"],
    ["mon 9am", "2027-03-29 09:00 Europe/Berlin"],
    ["saturday", "2027-04-03 00:00 Europe/Berlin"],
  ])("resolves %s", (input, expected) => expect(resolveStart(input, SATURDAY_NOON)).toBe(expected));

  test.each([
    "soon",
    "01/02/2027",
    "2027-02-30",
    "2027-04-01 25:00",
    "2027-04-01 22",
    "2027-04-01 22:00 CEST",
    "2027-04-01 22:00 Mars/Base",
    "14pm",
    "UTC",
  ])("rejects %s", (input) => expect(resolveStart(input, SATURDAY_NOON)).toBeUndefined());

  test("tonight after midnight is the current night", () => {
    expect(resolveStart("tonight", Date.parse("2027-03-27T01:00+01:00"))).toBe("2027-03-26 22:00 Europe/Berlin");
  });

  test.each([
    ["2027-03-28 02:30", "2027-03-28T01:30Z"],
    ["2027-10-31 02:30", "2027-10-31T00:30Z"],
    ["2027-07-01", "2027-06-30T22:00Z"],
    ["2027-07-01 00:00 America/New_York", "2027-07-01T04:00Z"],
  ])("%s is the instant %s", (start, expected) => expect(getOrderStartMs({ start })).toBe(Date.parse(expected)));
});

describe("the next start", () => {
  /** Returns the next `count` starts of a series whose orders each close one hour after their start. */
  function listStarts(firstSchedule, count) {
    let schedule = firstSchedule;
    return Array.from({ length: count }, () => {
      schedule = getNextSchedule(schedule, getOrderStartMs(schedule) + HOUR_MS);
      return schedule.start;
    });
  }

  test.each([
    ["daily", "2027-03-27 02:30", ["2027-03-28 02:30", "2027-03-29 02:30"]],
    ["daily", "2027-10-30 02:30", ["2027-10-31 02:30", "2027-11-01 02:30"]],
    ["weekly", "2027-03-10 22:00 America/New_York", ["2027-03-17 22:00 America/New_York"]],
    ["3d", "2027-12-30", ["2028-01-02", "2028-01-05"]],
    ["friday", "2027-01-06 09:00", ["2027-01-08 09:00", "2027-01-15 09:00"]],
    ["monthly", "2027-01-31", ["2027-02-28", "2027-03-31", "2027-04-30", "2027-05-31"]],
    ["monthly", "2028-01-30", ["2028-02-29", "2028-03-30"]],
    ["monthly", "2027-02-28", ["2027-03-28"]],
    ["monthly (day 31)", "2027-02-15", ["2027-03-15"]],
  ])("%s from %s", (repeat, start, expected) => {
    expect(listStarts({ repeat, start }, expected.length)).toEqual(expected);
  });

  test("skips missed periods, and moves the due date by the same number of days", () => {
    const schedule = { repeat: "weekly", start: "2027-01-04 09:00", due: "2027-01-06" };
    expect(getNextSchedule(schedule, Date.parse("2027-03-30T12:00Z"))).toEqual({
      repeat: "weekly",
      start: "2027-04-05 09:00",
      due: "2027-04-07",
    });
  });

  test("counts from the closing date if the order has no start", () => {
    const { start } = getNextSchedule({ repeat: "3d" }, Date.parse("2027-01-04T23:30Z"));
    expect(start).toBe("2027-01-08 00:00 Europe/Berlin");
  });

  test("is after both the start and the closing time, by at most one period", () => {
    const maxDays = { daily: 1, "3d": 3, weekly: 7, sunday: 7, monthly: 31 };
    const times = fc.integer({ min: Date.parse("2027-01-01"), max: Date.parse("2029-01-01") });
    const zones = fc.constantFrom("Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "UTC");
    const property = fc.property(
      fc.constantFrom(...Object.keys(maxDays)),
      times,
      times,
      zones,
      (repeat, time, now, zone) => {
        const start = `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} ${zone}`;
        const delayMs =
          getOrderStartMs(getNextSchedule({ repeat, start }, now)) - Math.max(now, getOrderStartMs({ start }));
        expect(delayMs).toBeGreaterThan(0);
        expect(delayMs).toBeLessThanOrEqual(maxDays[repeat] * DAY_MS + HOUR_MS);
      },
    );
    fc.assert(property, { seed: 18, numRuns: 500 });
  });
});

describe("manually written lines", () => {
  test.each([
    ["- **Start:** 31.1.2027\n- **Repeat:** Every Monday", { start: "2027-01-31", repeat: "monday" }],
    ["\nstart: `Jan 31, 2027 10 PM`\n\nrepeat: 14 days", { start: "2027-01-31 22:00", repeat: "2w" }],
    ["start: none\nrepeat:", { title: "Chore" }],
  ])("parses %j", (lines, expected) => {
    expect(parseFields(lines)).toMatchObject({ orders: [expected], problems: [] });
  });

  test("an invalid value is reported, stays an unknown field and is never overwritten", () => {
    const { parts, orders, problems } = parseFields("start: npm run dev\nrepeat: if it fails");
    expect(orders[0]).toMatchObject({
      extra: { start: "npm run dev", repeat: "if it fails" },
      doubt: expect.stringContaining("start"),
    });
    expect(problems.map(({ line }) => line)).toEqual([3, 4]);
    expect(patchBlock(parts[0].text, { start: "2027-01-31", repeat: undefined })).toBe(
      `${parts[0].text}start: 2027-01-31\n`,
    );
  });

  test("prose that begins with Start or Repeat stays body text", () => {
    const body = "Start: with the header\nRepeat: for each page\n\n### Order of play\nStart: 10:00";
    expect(parseFields(`\n${body}`)).toMatchObject({ orders: [{ body }], problems: [] });
  });
});
