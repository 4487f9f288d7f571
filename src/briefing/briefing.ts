// Builds the briefing that is added to a session's or subagent's context at its start.

import { canAccessAllProjects } from "../actors/authorization";
import type { Context } from "../actors/context";
import { getQueueSummary } from "../orders/summary";
import type { Project } from "../projects/registry";
import { getErrorMessage } from "../system/errors";
import { formatCount } from "../system/text";
import {
  buildDueOrdersSection,
  buildOtherProjectsSection,
  buildProblemsSection,
  buildTopOrdersSection,
  buildWaitingSection,
} from "./order-sections";
import { type Block, renderBlocks, type Section } from "./render";
import { getRepositoryBlock } from "./repository";
import { buildGoalsSection, buildRunsSection, buildScheduleSection } from "./run-sections";
import {
  buildActiveAgentsSection,
  buildDropBoxSection,
  buildHandoffSection,
  buildInactiveProjectsSection,
  buildMemoryIndexSection,
  buildSyncSection,
  buildWarningsSection,
  buildWorkingMemorySection,
} from "./sections";

const buildHeaderSection: Section = (ctx, project) => {
  const supervisorNotice =
    ctx.actor.kind === "session" && canAccessAllProjects(ctx)
      ? " This session is a supervisor: it may work in every project (--project <name>)."
      : "";
  if (!project) return { lines: [`Mithra: not in a git repository.${supervisorNotice}`], isExemptFromTotalLimit: true };
  const { open } = getQueueSummary(ctx, project);
  const queueSummary = open
    ? `${formatCount(open, "open order")}. "order backlog" works through them.`
    : 'no open orders. "file an order: …" adds one.';
  return { lines: [`Mithra: ${project.name} has ${queueSummary}${supervisorNotice}`], isExemptFromTotalLimit: true };
};

const buildSubagentHeaderSection: Section = (_, project) => ({
  lines: [
    `Mithra: ${project ? `this is ${project.name}. ` : ""}You share your session's claims; leave closing orders to it.`,
  ],
});

const SESSION_SECTIONS: Section[] = [
  buildHeaderSection,
  buildProblemsSection,
  getRepositoryBlock,
  buildScheduleSection,
  buildSyncSection,
  buildRunsSection,
  buildWorkingMemorySection,
  buildMemoryIndexSection,
  buildGoalsSection,
  buildTopOrdersSection,
  buildDueOrdersSection,
  buildWaitingSection,
  buildDropBoxSection,
  buildHandoffSection,
  buildActiveAgentsSection,
  buildWarningsSection,
  buildInactiveProjectsSection,
  buildOtherProjectsSection,
];

const SUBAGENT_SECTIONS: Section[] = [
  buildSubagentHeaderSection,
  buildWorkingMemorySection,
  buildMemoryIndexSection,
  buildActiveAgentsSection,
];

export interface Briefing {
  text: string;
  /** The error messages of the sections that could not be built. */
  failures: string[];
}

export async function buildBriefing(
  ctx: Context,
  project: Project | undefined,
  { subagent = false } = {},
): Promise<Briefing> {
  const failures = new Set<string>();
  const blocks: Block[] = [];
  for (const buildSection of subagent ? SUBAGENT_SECTIONS : SESSION_SECTIONS) {
    try {
      const block = await buildSection(ctx, project);
      if (block) blocks.push(block);
    } catch (error) {
      failures.add(getErrorMessage(error));
    }
  }
  const failureBlock = {
    title: "Omitted because of read errors",
    lines: [...failures],
    detailsCommand: "mithra doctor",
  };
  return { text: renderBlocks([...blocks, failureBlock], subagent ? 3000 : 6000), failures: [...failures] };
}
