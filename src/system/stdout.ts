import { writeSync } from "node:fs";
import { getErrorCode } from "./errors";

/** Writes to standard output without `process.stdout`, whose streams take milliseconds to load. */
export function writeStdout(text: string): void {
  const bytes = Buffer.from(text);
  for (let offset = 0; offset < bytes.length;) {
    try {
      offset += writeSync(1, bytes, offset);
    } catch (error) {
      // A reader that closes the pipe early, such as `head`, is not an error. A full pipe is retried.
      if (getErrorCode(error) === "EPIPE") return;
      if (getErrorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
