// The record that each machine publishes in board/machines/<id>/machine.json. Only that machine writes it.
import * as z from "zod/mini";
import { listProjectIds, listProjects, type Project } from "../projects/registry";
import { getBoardPath, type Home } from "../storage/home";
import { listDirectory } from "../system/files";
import { ignoreInvalid, readRecord } from "../system/records";
import { collapseWhitespace, truncateText } from "../system/text";
import { ClaimSchema } from "../team/claims";
import { LineSchema } from "../team/room";

const SharedClaimSchema = z.object({
  ...z.omit(ClaimSchema, { checkout: true, remote: true }).shape,
  expires: z.number(),
});
export type SharedClaim = z.infer<typeof SharedClaimSchema>;

export const MachineSchema = z.object({
  name: z.string(),
  who: z.string(),
  claims: z.array(SharedClaimSchema),
  /** The tokens of other machines' claims that this machine's user has revoked. */
  taken: z.array(z.string()),
  room: z.array(z.object({ ...LineSchema.shape, project: z.string() })),
});
export type Machine = z.infer<typeof MachineSchema>;

export function getMachinePath(id: string): string {
  return `machines/${id}/machine.json`;
}

export function readMachineRecord(ctx: Home, id: string): Machine | undefined {
  const record = readRecord(getBoardPath(ctx, getMachinePath(id)), MachineSchema, ignoreInvalid);
  return (
    record && {
      ...record,
      name: truncateText(collapseWhitespace(record.name), 60),
      who: truncateText(collapseWhitespace(record.who), 60),
    }
  );
}

/** Returns the records of all machines except `localId` as of the last sync, by machine id. */
export function readOtherMachines(ctx: Home, localId: string): Map<string, Machine> {
  const machines = new Map<string, Machine>();
  for (const id of listDirectory(getBoardPath(ctx, "machines"))) {
    const record = id !== localId && readMachineRecord(ctx, id);
    if (record) machines.set(id, record);
  }
  return machines;
}

/** Returns the projects by their current and former ids, since each machine uses the id that it first assigned. */
export function indexProjectsById(ctx: Home): Map<string, Project> {
  return new Map(
    listProjects(ctx).flatMap((project) =>
      [project.id, ...listProjectIds(ctx, project)].map((id) => [id, project] as const),
    ),
  );
}
