/** An expected failure. The message names the cause and the fix. */
export class MithraError extends Error {}

/** A failure caused by invalid arguments, independent of the board's state. */
export class UsageError extends MithraError {}

export function getErrorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
