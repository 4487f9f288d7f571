// A log file that child processes append to directly, and whose size this process bounds.
import { closeSync, constants, fstatSync, ftruncateSync, openSync, readSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { ensureDirectory } from "./files";

const MIB = 2 ** 20;
export const MAX_LOG_BYTES = 16 * MIB;
const HEAD_BYTES = MIB;
const TAIL_BYTES = 4 * MIB;
const MAX_CATCH_UP_READS = 20;

export interface CappedLog {
  descriptor: number;
  /** Truncates the file if it exceeds `MAX_LOG_BYTES`. Call it periodically while the child runs. */
  enforceLimit(): void;
  /** An oversized log ends up as its first `HEAD_BYTES`, a marker line and its last `TAIL_BYTES`. */
  close(): void;
}

export function openCappedLog(file: string): CappedLog {
  ensureDirectory(dirname(file));
  // With O_APPEND the child continues at the new end of the file after a truncation.
  const { O_RDWR, O_CREAT, O_TRUNC, O_APPEND } = constants;
  const descriptor = openSync(file, O_RDWR | O_CREAT | O_TRUNC | O_APPEND, 0o600);
  let tail = Buffer.alloc(0);
  let wasTruncated = false;

  function readAt(position: number, length: number): Buffer {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(descriptor, buffer, 0, length, position));
  }

  /** Moves everything after the head out of the file, and keeps the end of it in `tail`. */
  function truncateToHead(): void {
    let chunks: Buffer[] = [tail];
    let position = HEAD_BYTES;
    // Bytes appended between the last read and the truncation are lost, so this first catches up with the child.
    for (let readCount = 0; readCount < MAX_CATCH_UP_READS; readCount++) {
      const { size } = fstatSync(descriptor);
      if (size <= position) break;
      const start = Math.max(position, size - TAIL_BYTES);
      chunks = [...(start > position ? [] : chunks), readAt(start, size - start)];
      position = size;
    }
    if (position === HEAD_BYTES) return;
    ftruncateSync(descriptor, HEAD_BYTES);
    wasTruncated = true;
    tail = Buffer.concat(chunks).subarray(-TAIL_BYTES);
  }

  function enforceLimit(): void {
    if (fstatSync(descriptor).size > MAX_LOG_BYTES) truncateToHead();
  }

  function close(): void {
    try {
      enforceLimit();
      if (!wasTruncated) return;
      truncateToHead();
      const marker = `[output omitted: the log exceeded ${MAX_LOG_BYTES / MIB} MiB]`;
      writeSync(descriptor, Buffer.concat([Buffer.from(`\n${marker}\n`), tail]));
    } finally {
      closeSync(descriptor);
    }
  }

  return { descriptor, enforceLimit, close };
}
