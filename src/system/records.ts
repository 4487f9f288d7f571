// Reads and writes machine-local JSON records and logs.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ZodMiniType } from "zod/mini";
import { MithraError } from "./errors";
import { ignoreMissingFile, listDirectory, statPath, writeAtomic } from "./files";

/** Returns undefined if `json` does not match `schema`. */
export function parseOrUndefined<T>(json: unknown, schema: ZodMiniType<T>): T | undefined {
  return schema.safeParse(json).data;
}

export function parseJson(text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readJson(file: string): unknown {
  return statPath(file) && parseJson(ignoreMissingFile(() => readFileSync(file, "utf8")));
}

/** A record file that exists, but is not JSON or does not match its schema. */
export class InvalidRecord extends MithraError {
  /** The file and its defect, without a remedy. */
  readonly description: string;

  constructor(
    readonly file: string,
    defect: string,
  ) {
    super(`${file} is invalid (${defect}). Repair or delete it.`);
    this.description = `${file} is invalid (${defect})`;
  }
}

/** Returns the value to use in place of an invalid record. */
type InvalidHandler<T> = (error: InvalidRecord) => T | undefined;

/** Treats an invalid record as missing. Only for a record whose absence removes no restriction. */
export function ignoreInvalid(): undefined {
  return undefined;
}

/** Returns undefined if `file` is missing. If it is invalid, returns `onInvalid`'s result, or throws `InvalidRecord`. */
export function readRecord<T>(file: string, schema: ZodMiniType<T>, onInvalid?: InvalidHandler<T>): T | undefined {
  const text = statPath(file) && ignoreMissingFile(() => readFileSync(file, "utf8"));
  if (text === undefined) return undefined;
  const json = parseJson(text);
  const value = json === undefined ? undefined : parseOrUndefined(json, schema);
  if (value !== undefined) return value;
  const error = new InvalidRecord(file, json === undefined ? "not JSON" : "missing or mistyped fields");
  if (!onInvalid) throw error;
  return onInvalid(error);
}

export function readRecords<T>(directory: string, schema: ZodMiniType<T>, onInvalid?: InvalidHandler<T>): T[] {
  return listDirectory(directory).flatMap(
    (name) => (name.endsWith(".json") && readRecord(join(directory, name), schema, onInvalid)) || [],
  );
}

/** Returns the valid records of a JSON Lines file. */
export function readLog<T>(file: string, schema: ZodMiniType<T>): T[] {
  const lines = ignoreMissingFile(() => readFileSync(file, "utf8"))?.split("\n") ?? [];
  return lines.flatMap((line) => (line && parseOrUndefined(parseJson(line), schema)) || []);
}

export function writeRecord(file: string, value: unknown, options?: { durable: boolean }): void {
  writeAtomic(file, `${JSON.stringify(value)}\n`, options);
}

export function writeLog(file: string, values: unknown[]): void {
  writeAtomic(file, values.map((value) => `${JSON.stringify(value)}\n`).join(""), { durable: false });
}

/** Encodes `text` as one file name. A long name is shortened to a hash of `text` and its suffix. */
export function encodeFileName(text: string): string {
  const name = text.replace(/[^\w.-]|^\./g, (char) => `%${char.charCodeAt(0).toString(16)}`);
  if (name.length <= 160) return name;
  let hash = 0n;
  for (const char of text) hash = BigInt.asUintN(64, (hash ^ BigInt(char.codePointAt(0) ?? 0)) * 0x100000001b3n);
  return `${hash.toString(36)}-${name.slice(-140)}`;
}
