// Reads the `rate_limit_event` lines of a stream-json log while the client writes it. Only subscriptions produce them.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { parseJson } from "./records";

const POLL_INTERVAL_MS = 100;

/** The `rate_limit_info` of an event. Every `resetsAt` is in seconds since the epoch. */
export interface RateLimitInfo {
  /** `rejected` means that the limit `rateLimitType` is exhausted, even if overage paid for the request. */
  status?: string;
  /** `five_hour`, `seven_day`, `overage`, or the limit of one model, such as `seven_day_opus`. */
  rateLimitType?: string;
  resetsAt?: number;
  isUsingOverage?: boolean;
  overageInUse?: boolean;
  /** `utilization` is a fraction, where 1 is the limit. */
  unifiedWindows?: Record<string, { utilization?: number; resetsAt?: number } | undefined>;
}

export function isBilledAsOverage({ isUsingOverage, overageInUse }: RateLimitInfo): boolean {
  return isUsingOverage === true || overageInUse === true;
}

/** Calls `onEvent` for each event that is appended to `logFile`. Returns a function that reads the rest and stops. */
export function followRateLimitEvents(logFile: string, onEvent: (info: RateLimitInfo) => void): () => void {
  const descriptor = openSync(logFile, "r");
  let offset = 0;

  function readNewLines(): void {
    const { size } = fstatSync(descriptor);
    // A capped log shrinks when it is truncated.
    offset = Math.min(offset, size);
    const buffer = Buffer.alloc(size - offset);
    readSync(descriptor, buffer, 0, buffer.length, offset);
    const completeLength = buffer.lastIndexOf("\n") + 1;
    offset += completeLength;
    for (const line of buffer.toString("utf8", 0, completeLength).split("\n")) {
      if (!line.includes("rate_limit_event")) continue;
      const event = parseJson(line) as { type?: string; rate_limit_info?: RateLimitInfo } | undefined;
      if (event?.type === "rate_limit_event" && event.rate_limit_info) onEvent(event.rate_limit_info);
    }
  }

  const timer = setInterval(readNewLines, POLL_INTERVAL_MS);
  return () => {
    clearInterval(timer);
    readNewLines();
    closeSync(descriptor);
  };
}
