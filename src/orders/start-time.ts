// The `start` field: a date, optionally with a wall-clock time and a time zone, as in `2027-01-31 22:00 Europe/Berlin`.
import { parseDate } from "../system/clock";

/** Without `time` it is midnight, and without `zone` it is in the time zone of the machine that reads it. */
export interface StartTime {
  date: string;
  time?: string;
  zone?: string;
}

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const TONIGHT_TIME = "22:00";
/** Before this hour, `tonight` means the night that has already begun. */
const NIGHT_END_HOUR = 5;
const MAX_START_LENGTH = 100;

const TIME_SUFFIX = /(?:^|(?<=\d)T|,? (?:at )?)(\d\d?)(?::(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)?| ?([ap]m))$/i;
const ZONE_SUFFIX = / ([a-z]+\/[\w/+-]+|UTC|GMT)$|(?<=:\d\d|\.\d{3}) ?(Z|[+-]\d\d:?\d\d)$/i;

/** Returns the ISO number (Monday is 1) of a weekday's name, abbreviation or plural, or undefined for other text. */
export function parseWeekday(text: string): number | undefined {
  const name = text.toLowerCase().replace(/(?<=day)s$/, "");
  return WEEKDAYS.findIndex((weekday) => name.length >= 3 && weekday.startsWith(name)) + 1 || undefined;
}

export function formatWeekday(weekday: number): string {
  return WEEKDAYS[weekday - 1] as string;
}

/** Returns the first date on or after `date` that falls on `weekday`. */
export function advanceToWeekday(date: Temporal.PlainDate, weekday: number): Temporal.PlainDate {
  return date.add({ days: (weekday - date.dayOfWeek + 7) % 7 });
}

/** Returns the wall-clock date and time of the epoch time `now` in `zone`. */
export function getZonedTime(now: number, zone = Temporal.Now.timeZoneId()): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(Math.floor(now)).toZonedDateTimeISO(zone);
}

/** Splits `text` into its date text and its normalized time and zone. Returns undefined if one of those two is invalid. */
function splitStart(text: string): StartTime | undefined {
  if (text.length > MAX_START_LENGTH) return undefined;
  const zoneMatch = ZONE_SUFFIX.exec(text);
  const rawZone = (zoneMatch?.[1] ?? zoneMatch?.[2])?.replace(/^z$/i, "UTC");
  const dateAndTime = text.slice(0, zoneMatch?.index);
  const timeMatch = TIME_SUFFIX.exec(dateAndTime);
  const [, rawHour, minute = 0, second = 0, meridiemAfterMinute, meridiem = meridiemAfterMinute] = timeMatch ?? [];
  if (meridiem && Number(rawHour) > 12) return undefined;
  const hour = meridiem ? (Number(rawHour) % 12) + (/p/i.test(meridiem) ? 12 : 0) : Number(rawHour);
  try {
    const time = timeMatch ? new Temporal.PlainTime(hour, Number(minute), Number(second)).toString() : undefined;
    const zone = rawZone && getZonedTime(0, rawZone).timeZoneId;
    return { date: dateAndTime.slice(0, timeMatch?.index), time: time?.replace(/:00$/, ""), zone };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Parses a stored `start` value. Returns undefined unless `text` contains an absolute date. */
export function parseStart(text: string): StartTime | undefined {
  const parts = splitStart(text);
  const date = parts && parseDate(parts.date);
  // `parseDate` ignores a trailing time, which `splitStart` has then failed to parse.
  return date && !/[t ]\d\d?[:.h]|^\d{4}\S+[t ]/i.test(parts.date) ? { ...parts, date } : undefined;
}

export function formatStart({ date, time, zone }: StartTime): string {
  return [date, time ?? (zone && "00:00"), zone].filter(Boolean).join(" ");
}

/** Returns the epoch time of `start`. A time that daylight saving skips is moved forward; a repeated one is its first occurrence. */
export function getStartMs({ date, time = "00:00", zone = Temporal.Now.timeZoneId() }: StartTime): number {
  return Temporal.PlainDateTime.from(`${date}T${time}`).toZonedDateTime(zone).epochMilliseconds;
}

/** Returns the epoch time of an order's `start` field, or 0 if it has none. */
export function getOrderStartMs({ start }: { start?: string }): number {
  const parsed = start && parseStart(start);
  return parsed ? getStartMs(parsed) : 0;
}

/**
 * Converts a command's `--start` value to the stored value, or returns undefined if it is invalid. A time, a weekday,
 * `today`, `tonight` and `tomorrow` are relative to `now`. The result names its zone, so all machines agree on it.
 */
export function resolveStart(input: string, now: number): string | undefined {
  const parts = splitStart(input);
  if (!parts) return undefined;
  const zonedNow = getZonedTime(now, parts.zone);
  const { timeZoneId: zone, hour } = zonedNow;
  const absolute = parseStart(input);
  if (absolute) return formatStart({ ...absolute, zone });

  const today = zonedNow.toPlainDate();
  const dayName = parts.date.toLowerCase();
  const time = parts.time ?? (dayName === "tonight" ? TONIGHT_TIME : undefined);
  const formatOn = (date: Temporal.PlainDate): string => formatStart({ date: date.toString(), time, zone });
  const formatFirstFuture = (date: Temporal.PlainDate, days: number): string =>
    formatOn(getStartMs({ date: date.toString(), time, zone }) > now ? date : date.add({ days }));
  if (dayName === "today") return formatOn(today);
  if (dayName === "tomorrow") return formatOn(today.add({ days: 1 }));
  if (dayName === "tonight") {
    const isAfterMidnight = Number(time?.slice(0, 2)) < 12;
    return formatOn(today.add({ days: Number(isAfterMidnight) - Number(hour < NIGHT_END_HOUR) }));
  }
  const weekday = parseWeekday(dayName);
  if (weekday) return formatFirstFuture(advanceToWeekday(today, weekday), 7);
  return !dayName && time ? formatFirstFuture(today, 1) : undefined;
}
