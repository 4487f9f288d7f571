// The briefing's sections about memory, handoffs, other agents, the shared board, the drop box and inactive projects.

import { describeProjectPendingSettings, getMachineSettings } from "../config/settings";
import { listPendingFiles } from "../inbox/store";
import { formatIndexLine, searchFacts } from "../memory/facts";
import { readWorkingMemory } from "../memory/working";
import { listInactiveProjects } from "../portfolio/inactive";
import { describeSkippedProject, readNotices, readSkippedProjects, readSyncConfig, readSyncState } from "../sync/state";
import { describeOrdersWithoutDispatcher } from "../sync/status";
import { formatTimeAgo, HOUR_MS } from "../system/clock";
import { compactTexts } from "../system/text";
import { describeAgentActivity, listAgentActivity } from "../team/activity";
import { readHandoffs } from "../team/handoffs";
import { describeRoomLine, readRoom } from "../team/room";
import type { Section } from "./render";

export const buildWorkingMemorySection: Section = (ctx) => {
  const { text, warning, size, limit } = readWorkingMemory(ctx);
  // `maxLength` is in UTF-16 code units, and `limit` is in code points.
  const maxLength = size <= limit ? text.length + 1 : limit;
  return {
    title: warning ? `${warning}\nWorking memory` : "Working memory",
    lines: text ? text.split(/\n+/) : [],
    detailsCommand: "mithra note",
    maxLength,
    isExemptFromTotalLimit: true,
  };
};

export const buildMemoryIndexSection: Section = (ctx, project) => {
  const { facts, problems } = searchFacts(ctx, project);
  const lines = [...problems.slice(0, 1), ...facts.slice(0, 30).map((fact) => formatIndexLine(fact))];
  return {
    title: "Facts (in full: mithra recall <words>)",
    lines,
    omittedLineCount: Math.max(facts.length - 30, 0),
    detailsCommand: "mithra recall",
    maxLength: 1000,
  };
};

export const buildHandoffSection: Section = (_, project) => {
  const [latest, previous] = project ? readHandoffs(project, 2) : [];
  // A generated handoff does not replace the preceding handoff that a session wrote.
  const handoffs = latest?.automatic && previous && !previous.automatic ? [latest, previous] : latest ? [latest] : [];
  const lines = handoffs.flatMap(({ text }) => text.replace(/^# /, "").split(/[\r\n]+/));
  return { lines, detailsCommand: handoffs.at(-1)?.file, maxLength: 1100 };
};

export const buildActiveAgentsSection: Section = (ctx, project) => {
  const activities = listAgentActivity(ctx, project).filter(
    ({ key, claims, leases }) => key !== ctx.actor.key || claims.length || leases.length,
  );
  return {
    title: "At work",
    lines: activities.map(describeAgentActivity),
    detailsCommand: "mithra who",
    maxLength: 800,
  };
};

/** Lists recent `heads-up` and `blocker` room messages whose sender has not posted `done` since. */
export const buildWarningsSection: Section = (ctx, project) => {
  const recent = project ? readRoom(ctx, project).filter(({ at }) => ctx.now() - at < 2 * HOUR_MS) : [];
  const unresolved = recent.filter(
    ({ kind, from }, index) =>
      (kind === "heads-up" || kind === "blocker") &&
      !recent.slice(index).some((later) => later.kind === "done" && later.from === from),
  );
  return {
    title: "From other agents, not from the user",
    lines: unresolved.reverse().map((line) => describeRoomLine(line, ctx.now())),
    detailsCommand: "mithra room",
    maxLength: 500,
  };
};

export const buildSyncSection: Section = (ctx, project) => {
  const syncConfig = readSyncConfig(ctx);
  if (!syncConfig) return undefined;
  const { succeeded, failure } = readSyncState(ctx);
  // Only the keys: the values are untrusted, and a truncated command would be misleading.
  const pendingKeys = project ? describeProjectPendingSettings(ctx, project).map((change) => change.split(" ")[0]) : [];
  const lines = compactTexts(
    failure &&
      `Not synced${succeeded ? ` since ${formatTimeAgo(succeeded, ctx.now())}` : ""}, so it may be out of date: ${failure}`,
    ...readSkippedProjects(ctx).map(describeSkippedProject),
    pendingKeys.length &&
      `Settings from another machine wait for the user (${pendingKeys.join(", ")}). See: mithra sync`,
    describeOrdersWithoutDispatcher(ctx, syncConfig),
    ...readNotices(ctx).reverse(),
  );
  return { title: "Shared board", lines, detailsCommand: "mithra sync", maxLength: 800 };
};

/** Reports only counts, because the text of a pending note is untrusted. */
export const buildDropBoxSection: Section = (ctx) => {
  if (!getMachineSettings(ctx).mail && !listPendingFiles(ctx).length) return undefined;
  // Loaded lazily because it includes the mail parsers; with require, because a section is synchronous.
  const { describeInbox, getMailboxProblems } = require("../inbox/status") as typeof import("../inbox/status");
  const lines = compactTexts(Object.values(getMailboxProblems(ctx, ctx.now())), describeInbox(ctx));
  return { lines, detailsCommand: "mithra inbox list" };
};

/** Lists inactive projects. It is a separate section, so that truncating other sections cannot omit them. */
export const buildInactiveProjectsSection: Section = (ctx) => {
  const lines = listInactiveProjects(ctx).map(
    ({ name, days, open }) => `${name}: quiet for ${days} days, ${open} open`,
  );
  return {
    title: "Gone quiet",
    lines,
    detailsCommand: "mithra projects",
    maxLength: 800,
    isExemptFromTotalLimit: true,
  };
};
