// Replicates the room. A remote author is identified as key@machine.
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import type { Project } from "../projects/registry";
import { DAY_MS } from "../system/clock";
import { ignoreInvalid, readRecord, writeRecord } from "../system/records";
import { collapseWhitespace, truncateText } from "../system/text";
import { type Line, MAX_LINE_LENGTH, postLines, readRoom } from "../team/room";
import type { Machine } from "./machines";
import { getSyncPath } from "./state";

const MAX_SHARED_LINES = 100;

/**
 * Returns the room lines to publish. Old lines are evicted only by new ones, so elapsed time never changes the board.
 */
export function listOutgoingLines(
  ctx: Context,
  projects: Map<string, Project>,
  publishedLines: Machine["room"],
): Machine["room"] {
  const publishedIds = new Set(publishedLines.map(({ id }) => id));
  const newLines = [...new Set(projects.values())].flatMap((project) =>
    readRoom(ctx, project)
      .filter(({ id, from, at }) => !from.includes("@") && !publishedIds.has(id) && ctx.now() - at < DAY_MS)
      .map((line) => ({ ...line, project: project.id })),
  );
  return [...publishedLines, ...newLines]
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1))
    .slice(-MAX_SHARED_LINES);
}

function toLocalLine({ at, kind, ...fields }: Line, remoteMachine: string, localMachine: string): Line {
  const sanitizeText = (text: string): string => truncateText(collapseWhitespace(text), 2 * MAX_LINE_LENGTH);
  const [order, epic, to, reply] = [fields.order, fields.epic, fields.to, fields.reply].map(
    (text) => text && sanitizeText(text),
  );
  const [id, from, text] = [
    sanitizeText(fields.id),
    `${sanitizeText(fields.from)}@${remoteMachine}`,
    sanitizeText(fields.text),
  ];
  return { id, at, from, kind, text, order, epic, to: to?.replace(`@${localMachine}`, ""), reply };
}

/** Posts each line of the other machines to the local room exactly once, even after the room has evicted it. */
export async function deliverRemoteLines(
  ctx: Context,
  projects: Map<string, Project>,
  others: Machine[],
  localMachine: string,
): Promise<void> {
  const file = getSyncPath(ctx, "heard.json");
  const deliveredIds = new Set(readRecord(file, z.array(z.string()), ignoreInvalid));
  const remoteLines = others.flatMap(({ name, room }) => room.slice(-MAX_SHARED_LINES).map((line) => ({ line, name })));
  const newLines = remoteLines.filter(({ line }) => !deliveredIds.has(line.id) && ctx.now() - line.at < DAY_MS);
  if (!newLines.length) return;
  newLines.sort((a, b) => a.line.at - b.line.at);
  for (const project of new Set(projects.values())) {
    const projectLines = newLines.filter(({ line }) => projects.get(line.project) === project);
    if (projectLines.length)
      await postLines(
        ctx,
        project,
        projectLines.map(({ line, name }) => toLocalLine(line, name, localMachine)),
      );
  }
  writeRecord(
    file,
    remoteLines.map(({ line }) => line.id),
    { durable: false },
  );
}
