export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Returns `time` in ISO 8601 format, in UTC and to the second. */
export function formatTimestamp(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+/, "");
}

/** Returns `time` as YYYY-MM-DD in the local time zone. */
export function formatLocalDate(time: number): string {
  return formatTimestamp(time - new Date(time).getTimezoneOffset() * MINUTE_MS).slice(0, 10);
}

export function formatTimeAgo(time: number, now: number): string {
  const elapsedMs = now - time;
  if (elapsedMs < MINUTE_MS) return "just now";
  if (elapsedMs < HOUR_MS) return `${Math.floor(elapsedMs / MINUTE_MS)} min ago`;
  return elapsedMs < 2 * DAY_MS
    ? `${Math.floor(elapsedMs / HOUR_MS)} h ago`
    : `${Math.floor(elapsedMs / DAY_MS)} days ago`;
}

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

function parseDateParts(text: string): (string | number | undefined)[] | undefined {
  const yearFirst = text.match(/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:$|[t ]\d)/);
  if (yearFirst) return yearFirst.slice(1);
  const [, first, separator, second, year] = text.match(/^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/) ?? [];
  // A date such as 01/02/2027 is ambiguous.
  if (year)
    return separator === "." || Number(first) > 12 || first === second
      ? [year, second, first]
      : Number(second) > 12
        ? [year, first, second]
        : undefined;
  const monthNameMatch = text.match(
    /^(?:(\d\d?)(?:st|nd|rd|th|\.)?[ -])?([a-z]{3})[a-z]*\.?(?: (\d\d?)(?:st|nd|rd|th)?)?,?[ -](\d{4})$/,
  );
  return monthNameMatch
    ? [monthNameMatch[4], MONTHS.indexOf(monthNameMatch[2] ?? "") + 1, monthNameMatch[1] ?? monthNameMatch[3]]
    : undefined;
}

/** Returns the date in `text` as YYYY-MM-DD, or undefined if it is invalid or ambiguous. */
export function parseDate(text: string): string | undefined {
  const [year = 0, month = 0, day = 0] = parseDateParts(text.trim().toLowerCase())?.map(Number) ?? [];
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}
