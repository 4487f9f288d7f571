// The room: short lines between the agents of a project, or of one epic.
import * as z from "zod/mini";
import { type Agent, listRunningAgents } from "../actors/agents";
import { assertProjectAccess, findAgentProject } from "../actors/authorization";
import type { Context } from "../actors/context";
import type { Project } from "../projects/registry";
import { ensureHome, getStatePath, type Home } from "../storage/home";
import { formatTimeAgo } from "../system/clock";
import { MithraError, UsageError } from "../system/errors";
import { withLock } from "../system/lock";
import { readLog, writeLog } from "../system/records";
import { collapseWhitespace, createRandomId } from "../system/text";
import { type Claim, listStoredClaims } from "./claims";
import { enqueueMessage } from "./mailbox";

export const LINE_KINDS = ["say", "heads-up", "blocker", "question", "done"] as const;
export const MAX_LINE_LENGTH = 280;
const MAX_STORED_LINES = 200;

export const LineSchema = z.object({
  id: z.string(),
  at: z.number(),
  /** An agent's key, or `person`. */
  from: z.string(),
  kind: z.enum(LINE_KINDS),
  text: z.string(),
  /** The order that the sender holds. */
  order: z.optional(z.string()),
  epic: z.optional(z.string()),
  to: z.optional(z.string()),
  reply: z.optional(z.string()),
});
export type Line = z.infer<typeof LineSchema>;

function getRoomPath(ctx: Home, project: Project): string {
  return getStatePath(ctx, "room", `${project.id}.jsonl`);
}

/** Returns the room's lines, oldest first. With `epic`, returns only that epic's lines. */
export function readRoom(ctx: Home, project: Project, epic?: string): Line[] {
  return readLog(getRoomPath(ctx, project), LineSchema).filter((line) => !epic || line.epic === epic);
}

export function describeRoomLine({ id, at, from, kind, text, order, epic, to, reply }: Line, now?: number): string {
  const details = [
    order && `on ${order}`,
    epic && `in ${epic}`,
    to && `to ${to}`,
    reply && `re #${reply}`,
    now && formatTimeAgo(at, now),
  ].filter(Boolean);
  return `#${id} ${kind === "say" ? "" : `${kind} from `}${from}${details.length ? ` (${details.join(", ")})` : ""}: ${text}`;
}

/** Returns whether `name` is the key or pid of `agent`, or the id of an order that it has claimed. */
function matchesAgentName(agent: Agent, claims: Claim[], name: string): boolean {
  const normalizedName = name.replace(/^@/, "").toLowerCase();
  const holdsOrder = claims.some(
    ({ holder, order }) => holder === agent.key && `-${order.toLowerCase()}`.endsWith(`-${normalizedName}`),
  );
  return normalizedName === agent.key || normalizedName === `${agent.pid}` || holdsOrder;
}

function listRecipients(ctx: Context, project: Project, line: Line, room: Line[]): Agent[] {
  const claims = listStoredClaims(ctx, project.id);
  const names = [...(line.text.match(/(?<!\w)@[^\s,;:!?()]*[^\s,;:!?().]/g) ?? []), ...(line.to ? [line.to] : [])];
  const repliedTo = room.find(({ id }) => id === line.reply)?.from;
  const isBroadcast =
    line.kind === "heads-up" || line.kind === "blocker" || names.some((name) => /^@?all$/i.test(name));
  const isInRoom = (agent: Agent): boolean =>
    claims.some(
      ({ holder, epic, order }) => holder === agent.key && (!line.epic || epic === line.epic || order === line.epic),
    ) ||
    (!line.epic && findAgentProject(ctx, agent)?.id === project.id);
  const isRecipient = (agent: Agent): boolean =>
    agent.key === repliedTo ||
    names.some((name) => matchesAgentName(agent, claims, name)) ||
    (isBroadcast && isInRoom(agent));
  return listRunningAgents(ctx).filter((agent) => agent.key !== line.from && isRecipient(agent));
}

/** Appends those of `lines` that are new, and enqueues each for its recipients. Returns the recipients' keys. */
export function postLines(ctx: Context, project: Project, lines: Line[]): Promise<string[]> {
  ensureHome(ctx);
  return withLock(getStatePath(ctx, "locks", "room"), () => {
    const storedLines = readRoom(ctx, project);
    const newLines = lines.filter(({ id }) => !storedLines.some((line) => line.id === id));
    const room = [...storedLines, ...newLines].slice(-MAX_STORED_LINES);
    if (newLines.length) writeLog(getRoomPath(ctx, project), room);
    return newLines.flatMap((line) =>
      listRecipients(ctx, project, line, room).map(({ key }) => {
        enqueueMessage(ctx, key, describeRoomLine(line));
        return key;
      }),
    );
  });
}

export interface RoomMessage {
  text: string;
  kind?: string;
  /** A full order id. */
  epic?: string;
  to?: string;
  reply?: string;
}

export async function postRoomMessage(
  ctx: Context,
  project: Project,
  message: RoomMessage,
): Promise<{ line: Line; told: string[] }> {
  assertProjectAccess(ctx, project);
  const text = collapseWhitespace(message.text);
  const kind = LINE_KINDS.find((lineKind) => lineKind === (message.kind ?? "say").toLowerCase());
  if (!kind) throw new UsageError(`--kind must be one of ${LINE_KINDS.join(", ")}.`);
  if (!text || [...text].length > MAX_LINE_LENGTH)
    throw new UsageError(
      `A line has 1 to ${MAX_LINE_LENGTH} characters, not ${[...text].length}. Put more than that into the order.`,
    );
  const parent = message.reply && readRoom(ctx, project).find(({ id }) => id === message.reply?.replace("#", ""));
  if (parent === undefined && message.reply)
    throw new MithraError(`The room has no line ${message.reply}. See mithra room.`);
  const line: Line = {
    id: createRandomId(5),
    at: ctx.now(),
    from: ctx.actor.key,
    kind,
    text,
    order: listStoredClaims(ctx, project.id).find(({ holder }) => holder === ctx.actor.key)?.order,
    epic: message.epic ?? (parent ? parent.epic : undefined),
    to: message.to && collapseWhitespace(message.to).slice(0, 80),
    reply: parent ? parent.id : undefined,
  };
  return { line, told: await postLines(ctx, project, [line]) };
}
