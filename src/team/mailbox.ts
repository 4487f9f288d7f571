// Each agent's mailbox. A message is delivered once, with the agent's next tool call.

import { readFileSync, unlinkSync, writeFileSync } from "node:fs";
import { getAgentPath, readAgent } from "../actors/agents";
import type { Context } from "../actors/context";
import { getErrorCode } from "../system/errors";
import { ignoreMissingFile, listDirectory, removePath, writeAtomic } from "../system/files";
import { encodeFileName } from "../system/records";
import { collapseWhitespace, createRandomId } from "../system/text";

const MAX_MESSAGES_PER_CALL = 5;
const MAX_QUEUED_MESSAGES = 30;
let sequenceNumber = 0;

function listMessageFiles(ctx: Context, key: string): string[] {
  return listDirectory(getAgentPath(ctx, key, "news"))
    .filter((name) => !name.startsWith("."))
    .sort();
}

export function enqueueMessage(ctx: Context, key: string, line: string): void {
  if (!readAgent(ctx, key)) return;
  const name = `${ctx.now()}-${`${sequenceNumber++}`.padStart(6, "0")}${createRandomId(4)}`;
  writeAtomic(getAgentPath(ctx, key, "news", name), collapseWhitespace(line), { durable: false });
  for (const oldName of listMessageFiles(ctx, key).slice(0, -MAX_QUEUED_MESSAGES))
    removePath(getAgentPath(ctx, key, "news", oldName));
}

/** Runs the atomic operation `mark`. Returns false if a parallel tool call ran it first. */
function tryMarkDelivered(mark: () => void): boolean {
  try {
    mark();
    return true;
  } catch (error) {
    if (getErrorCode(error) === "ENOENT" || getErrorCode(error) === "EEXIST") return false;
    throw error;
  }
}

/** Returns and deletes the actor's queued messages. A `subagent` receives each once, without deleting it. */
export function dequeueMessages(ctx: Context, subagent?: string): string[] {
  const { key } = ctx.actor;
  const lines: string[] = [];
  for (const name of listMessageFiles(ctx, key)) {
    const file = getAgentPath(ctx, key, "news", name);
    const line = ignoreMissingFile(() => readFileSync(file, "utf8"));
    const markSeenBySubagent = (): void =>
      writeFileSync(getAgentPath(ctx, key, "news", `.${name}-${encodeFileName(subagent ?? "")}`), "", { flag: "wx" });
    if (
      line &&
      tryMarkDelivered(subagent ? markSeenBySubagent : () => unlinkSync(file)) &&
      lines.push(line) === MAX_MESSAGES_PER_CALL
    )
      break;
  }
  return lines;
}
