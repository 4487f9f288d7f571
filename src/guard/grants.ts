// One-time grants. Each lets one process of a session run one user-only command.
import { unlinkSync } from "node:fs";
import * as z from "zod/mini";
import { getAgentPath } from "../actors/agents";
import type { Home } from "../storage/home";
import { ignoreMissingFile, listDirectory, removePath, statPath } from "../system/files";
import { ignoreInvalid, readRecord, writeRecord } from "../system/records";

const GrantSchema = z.object({
  /** A hash for each argument, which may be a password. Null stands for a word that the shell expands at run time. */
  argumentHashes: z.array(z.nullable(z.string())),
  callId: z.optional(z.string()),
});

export interface Grant extends z.infer<typeof GrantSchema> {
  file: string;
  agentId: string;
  /** Epoch milliseconds. Only a process tree that starts later can use the grant. */
  issueTime: number;
}

interface GrantRequest {
  /** The arguments of `mithra`; undefined for a word that the shell expands at run time. */
  args: (string | undefined)[];
  /** The grant expires with this agent's next tool call or the end of its turn. */
  agentId: string;
  /** The tool call that the user is prompted for, if there is one. */
  callId?: string;
}

function hashArgument(argument: string): string {
  const { hash } = require("node:crypto") as typeof import("node:crypto");
  return hash("sha256", argument.trim());
}

export function issueGrant(ctx: Home, key: string, { args, agentId, callId }: GrantRequest): void {
  const argumentHashes = args.map((argument) => (argument === undefined ? null : hashArgument(argument)));
  const file = getAgentPath(ctx, key, "grants", agentId, `${crypto.randomUUID()}.json`);
  writeRecord(file, { argumentHashes, callId }, { durable: false });
}

/** Expires the grants of `agentId`, or without it those of all the session's agents. */
export function expireGrants(ctx: Home, key: string, agentId = ""): void {
  const directory = getAgentPath(ctx, key, "grants", agentId);
  if (statPath(directory)) removePath(directory);
}

/** A null in `pattern` matches any number of arguments, as an unquoted expansion does. */
function matchesPattern(pattern: (string | null)[], hashes: string[]): boolean {
  let matchedLengths = [0];
  for (const expected of pattern) {
    const [shortest = Number.POSITIVE_INFINITY] = matchedLengths;
    matchedLengths =
      expected === null
        ? [...hashes.keys(), hashes.length].filter((length) => length >= shortest)
        : matchedLengths.flatMap((length) => (hashes[length] === expected ? length + 1 : []));
  }
  return matchedLengths.includes(hashes.length);
}

/** Returns the session's grants that cover `args`, literal ones first. */
export function findGrants(ctx: Home, key: string, args: string[]): Grant[] {
  const hashes = args.map(hashArgument);
  const grants = listDirectory(getAgentPath(ctx, key, "grants")).flatMap((agentId) =>
    listDirectory(getAgentPath(ctx, key, "grants", agentId)).flatMap((name) => {
      const file = getAgentPath(ctx, key, "grants", agentId, name);
      const record = readRecord(file, GrantSchema, ignoreInvalid);
      const issueTime = statPath(file)?.mtimeMs;
      return record && issueTime && matchesPattern(record.argumentHashes, hashes)
        ? { ...record, file, agentId, issueTime }
        : [];
    }),
  );
  return grants.sort((a, b) => Number(a.argumentHashes.includes(null)) - Number(b.argumentHashes.includes(null)));
}

/** Returns false if another process has consumed the grant first, or it has expired. */
export function consumeGrant({ file }: Pick<Grant, "file">): boolean {
  const deleteFile = (): true => {
    unlinkSync(file);
    return true;
  };
  return ignoreMissingFile(deleteFile) ?? false;
}
