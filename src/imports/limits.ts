// Limits on the number of items, which parsers check as they read.
import { MithraError } from "../system/errors";

export const MAX_OPEN_ITEMS = 5000;
const MAX_ENTRIES = 100_000;

export class ItemLimitError extends MithraError {}

export function assertOpenItemCount(openCount: number): void {
  if (openCount > MAX_OPEN_ITEMS) {
    throw new ItemLimitError(`more than ${MAX_OPEN_ITEMS} open items, which is the limit. Split the source.`);
  }
}

export type ItemCounter = (isOpen: boolean) => void;

/** Returns a function that counts one entry and throws `ItemLimitError` when a limit is exceeded. */
export function createItemCounter(): ItemCounter {
  let entryCount = 0;
  let openCount = 0;
  return (isOpen) => {
    entryCount++;
    if (isOpen) openCount++;
    assertOpenItemCount(openCount);
    if (entryCount > MAX_ENTRIES) {
      throw new ItemLimitError(
        `more than ${MAX_ENTRIES} entries, open or closed, which is the limit. Split the source.`,
      );
    }
  };
}
