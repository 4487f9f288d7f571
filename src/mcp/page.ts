// Paginates tool results, so that a response has a bounded token cost for any number of orders.
import { truncateText } from "../system/text";

const MAX_PAGE_CHARACTERS = 12_000;
const MAX_PROBLEMS = 10;

/** Truncates the strings and arrays in an `item` that exceeds the page size by itself. */
function truncateItem(item: unknown): unknown {
  return JSON.parse(
    JSON.stringify(item, (_, value) =>
      typeof value === "string" ? truncateText(value, 100) : Array.isArray(value) ? value.slice(0, 5) : value,
    ),
  );
}

/** Returns the `items` from `offset` that fit into one page, under the key `name`, with the next page's offset. */
export function paginateItems(
  name: string,
  items: unknown[],
  options: { offset?: number; limit?: number; problems: string[] },
): object {
  const startIndex = Math.max(0, Math.floor(options.offset ?? 0));
  const pageItems: unknown[] = [];
  let remainingCharacters = MAX_PAGE_CHARACTERS;
  for (const item of items.slice(startIndex, startIndex + Math.max(1, options.limit ?? Infinity))) {
    remainingCharacters -= JSON.stringify(item).length;
    if (remainingCharacters < 0 && pageItems.length) break;
    pageItems.push(remainingCharacters < 0 ? truncateItem(item) : item);
  }
  const endIndex = startIndex + pageItems.length;
  const problems = options.problems.slice(0, MAX_PROBLEMS).map((problem) => truncateText(problem, 300));
  if (options.problems.length > MAX_PROBLEMS) problems.push(`and ${options.problems.length - MAX_PROBLEMS} more`);
  return {
    [name]: pageItems,
    total: items.length,
    nextOffset: endIndex < items.length && !options.limit ? endIndex : undefined,
    problems,
  };
}
