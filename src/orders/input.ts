// Validates a caller's order fields before any lock is acquired.
import * as z from "zod/mini";
import { UsageError } from "../system/errors";
import { splitList } from "../system/globs";
import { collapseWhitespace } from "../system/text";
import { FIELD_PARSERS, type FieldName, isEmptyValue } from "./markdown/fields";
import type { OrderPatch } from "./markdown/patch";
import { resolveStart } from "./start-time";

export const LIMITS = { title: 300, body: 100_000, line: 2000, items: 100 };

const OptionalText = z.optional(z.string());
const OptionalList = z.optional(z.array(z.string()));

/** An empty value, or `none`, clears a field. */
export const OrderInputSchema = z.object({
  title: OptionalText,
  body: OptionalText,
  art: OptionalText,
  priority: z.optional(z.union([z.string(), z.number()])),
  due: OptionalText,
  start: OptionalText,
  repeat: OptionalText,
  epic: OptionalText,
  files: OptionalList,
  after: OptionalList,
  doneWhen: OptionalList,
});
export type OrderInput = z.infer<typeof OrderInputSchema>;

export function assertMaxLength(label: string, value: string, maxLength = LIMITS.line): string {
  if (value.length > maxLength)
    throw new UsageError(`The ${label} has ${value.length} characters, and ${maxLength} is the limit. Shorten it.`);
  return value;
}

export function parseInputValue<Name extends FieldName>(name: Name, rawValue: string | number): OrderPatch[Name] {
  const value = FIELD_PARSERS[name].read(assertMaxLength(name, `${rawValue}`).trim());
  if (value === undefined)
    throw new UsageError(
      `${name} must be ${FIELD_PARSERS[name].expects}, not "${collapseWhitespace(`${rawValue}`).slice(0, 40)}".`,
    );
  return value as OrderPatch[Name];
}

function parseList(name: string, values: string[]): string[] {
  const items = values
    .map((value) => collapseWhitespace(assertMaxLength(name, value)))
    .filter((value) => !isEmptyValue(value));
  if (items.length > LIMITS.items) throw new UsageError(`${name} takes ${LIMITS.items} entries at most.`);
  return items;
}

function parseGlob(glob: string): string {
  if (/^(\/|~\/)|(^|\/)\.\.(\/|$)/.test(glob))
    throw new UsageError(`files are relative to the top of the repository, and ${glob} is not.`);
  return glob.replace(/^\.\//, "");
}

function parseStartInput(rawStart: string, now: number): string {
  const start = resolveStart(rawStart.trim(), now);
  if (start) return start;
  throw new UsageError(
    `start must be a date or time such as 2027-01-31, "2027-01-31 22:00", 22:00, tonight, tomorrow or friday, not "${collapseWhitespace(rawStart).slice(0, 40)}".`,
  );
}

/** Returns the patch for the fields that the input defines. A relative `start` is resolved against `now`. */
export function parseOrderInput(
  { title, body, art, priority, due, start, repeat, epic, files, after, doneWhen }: OrderInput,
  now: number,
): OrderPatch {
  const change: OrderPatch = {};
  if (title !== undefined) change.title = collapseWhitespace(assertMaxLength("title", title, LIMITS.title));
  if (change.title === "") throw new UsageError("An order needs a title.");
  if (body !== undefined) change.body = assertMaxLength("body", body, LIMITS.body);
  if (art !== undefined) change.art = parseInputValue("art", art);
  if (priority !== undefined) change.priority = parseInputValue("priority", priority);
  if (due !== undefined) change.due = isEmptyValue(due) ? undefined : parseInputValue("due", due);
  if (start !== undefined) change.start = isEmptyValue(start) ? undefined : parseStartInput(start, now);
  if (repeat !== undefined) change.repeat = isEmptyValue(repeat) ? undefined : parseInputValue("repeat", repeat);
  if (epic !== undefined) change.epic = isEmptyValue(epic) ? undefined : parseInputValue("epic", epic);
  if (files) change.files = parseList("files", files).flatMap(splitList).map(parseGlob);
  if (after) change.after = parseList("after", after).flatMap((ids) => parseInputValue("after", ids) ?? []);
  if (doneWhen) change.doneWhen = parseList("done-when item", doneWhen);
  return change;
}
