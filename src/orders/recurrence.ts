// The `repeat` field, and the dates of a series. Pure: the current time is a parameter.
import type { Fields } from "./order";
import {
  advanceToWeekday,
  formatStart,
  formatWeekday,
  getStartMs,
  getZonedTime,
  parseStart,
  parseWeekday,
} from "./start-time";

/** `dayOfMonth` is stored only while a shorter month has moved the start to an earlier day. */
type Recurrence =
  { unit: "days"; dayCount: number } | { unit: "weekday"; weekday: number } | { unit: "month"; dayOfMonth?: number };

type Schedule = Pick<Fields, "start" | "repeat" | "due">;

/** Parses a `repeat` value such as `daily`, `weekly`, `monthly`, `friday` or `3d`. Returns undefined for other text. */
export function parseRepeat(text: string): Recurrence | undefined {
  const period = text.toLowerCase().replace(/^every /, "");
  if (/^(daily|day)$/.test(period)) return { unit: "days", dayCount: 1 };
  if (/^week(ly)?$/.test(period)) return { unit: "days", dayCount: 7 };
  const [, count, unit] = /^([1-9]\d{0,2}) ?(d|days?|w|weeks?)$/.exec(period) ?? [];
  if (unit) return { unit: "days", dayCount: Number(count) * (unit.startsWith("w") ? 7 : 1) };
  const monthly = /^month(?:ly)?(?: \(day (29|30|31)\))?$/.exec(period);
  if (monthly) return { unit: "month", dayOfMonth: Number(monthly[1]) || undefined };
  const weekday = parseWeekday(period);
  return weekday ? { unit: "weekday", weekday } : undefined;
}

export function formatRepeat(recurrence: Recurrence): string {
  if (recurrence.unit === "weekday") return formatWeekday(recurrence.weekday);
  if (recurrence.unit === "month") return recurrence.dayOfMonth ? `monthly (day ${recurrence.dayOfMonth})` : "monthly";
  const { dayCount } = recurrence;
  if (dayCount === 1) return "daily";
  if (dayCount === 7) return "weekly";
  return dayCount % 7 ? `${dayCount}d` : `${dayCount / 7}w`;
}

/** Returns the `start` of a new series that names a weekday: that day, from today on. Other series start immediately. */
export function getFirstStart(repeat: string, now: number): string | undefined {
  const recurrence = parseRepeat(repeat);
  if (recurrence?.unit !== "weekday") return undefined;
  const zonedNow = getZonedTime(now);
  const date = advanceToWeekday(zonedNow.toPlainDate(), recurrence.weekday).toString();
  return formatStart({ date, zone: zonedNow.timeZoneId });
}

/** Returns the first date on or after `minDate` of the series that includes `anchor`. */
function findOccurrence(
  recurrence: Recurrence,
  anchor: Temporal.PlainDate,
  minDate: Temporal.PlainDate,
): Temporal.PlainDate {
  if (recurrence.unit === "weekday") return advanceToWeekday(minDate, recurrence.weekday);
  if (recurrence.unit === "days") {
    const periodCount = Math.ceil(anchor.until(minDate).days / recurrence.dayCount);
    return anchor.add({ days: periodCount * recurrence.dayCount });
  }
  // `with` clamps the day to the length of the month.
  const day = recurrence.dayOfMonth ?? anchor.day;
  const inSameMonth = minDate.with({ day });
  return inSameMonth.day >= minDate.day ? inSameMonth : minDate.add({ months: 1 }).with({ day });
}

/**
 * Returns the schedule of the order that follows one closed at `now`: the first occurrence after both its `start` and
 * `now`, at the same wall-clock time. Missed occurrences are skipped, and `due` moves by the same number of days.
 */
export function getNextSchedule({ start, repeat = "", due }: Schedule, now: number): Schedule | undefined {
  const recurrence = parseRepeat(repeat);
  if (!recurrence) return undefined;
  const storedStart = start ? parseStart(start) : undefined;
  const zonedNow = getZonedTime(now, storedStart?.zone);
  const today = zonedNow.toPlainDate();
  const previous = storedStart ?? { date: today.toString(), zone: zonedNow.timeZoneId };
  const anchor = Temporal.PlainDate.from(previous.date);
  // A stored day of the month no longer applies once the user has moved the start away from the end of the month.
  if (recurrence.unit === "month")
    recurrence.dayOfMonth = Math.max(anchor.day, (anchor.day === anchor.daysInMonth && recurrence.dayOfMonth) || 0);

  const isTodayPending = getStartMs({ ...previous, date: today.toString() }) > now;
  const firstFutureDate = isTodayPending ? today : today.add({ days: 1 });
  const isAnchorPast = Temporal.PlainDate.compare(anchor, firstFutureDate) < 0;
  const date = findOccurrence(recurrence, anchor, isAnchorPast ? firstFutureDate : anchor.add({ days: 1 }));
  if (recurrence.unit === "month" && recurrence.dayOfMonth === date.day) recurrence.dayOfMonth = undefined;
  return {
    start: formatStart({ ...previous, date: date.toString() }),
    repeat: formatRepeat(recurrence),
    due: due && Temporal.PlainDate.from(due).add(anchor.until(date)).toString(),
  };
}
