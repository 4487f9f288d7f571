// The briefing's sections about orders.

import { readMachineSettings, readProjectSettings } from "../config/settings";
import { formatOrderLine } from "../orders/format";
import { getOrdersPath } from "../orders/queue";
import { countDueOrders, getQueueSummary, type Summary } from "../orders/summary";
import { listProjects } from "../projects/registry";
import { DAY_MS, formatLocalDate } from "../system/clock";
import { getErrorMessage } from "../system/errors";
import { compactTexts, formatCount } from "../system/text";
import { findOrderClaim, listActiveClaims } from "../team/claims";
import type { Section } from "./render";

const MAX_TOP_ORDERS = 5;

function describeWaiting({ waiting }: Summary): string[] {
  const { review, incomplete, blocked, questions, decisions, toApprove } = waiting;
  return compactTexts(
    review && `${review} in review`,
    incomplete && `${incomplete} incomplete`,
    blocked && `${blocked} blocked`,
    questions && formatCount(questions, "question"),
    decisions && formatCount(decisions, "decision"),
    toApprove && `${toApprove} to approve`,
  );
}

export const buildTopOrdersSection: Section = (ctx, project) => {
  if (!project) return undefined;
  const { top, open } = getQueueSummary(ctx, project);
  const claims = listActiveClaims(ctx, project.id);
  const getClaimLabel = (id: string): string | undefined => {
    const claim = findOrderClaim(claims, id);
    return claim && (claim.holder === ctx.actor.key ? "yours" : "claimed");
  };
  const lines = top.slice(0, MAX_TOP_ORDERS).map((order) => formatOrderLine(order, getClaimLabel(order.id)));
  return {
    title: "Top orders",
    lines,
    omittedLineCount: open - lines.length,
    detailsCommand: "mithra list",
    maxLength: 1000,
  };
};

export const buildDueOrdersSection: Section = (ctx, project) => {
  if (!project) return undefined;
  const summary = getQueueSummary(ctx, project);
  const dueCutoff = formatLocalDate(ctx.now() + 2 * DAY_MS);
  const listedIds = summary.top
    .slice(0, MAX_TOP_ORDERS)
    .filter(({ due }) => due && due <= dueCutoff)
    .map(({ id }) => id);
  const lines = summary.due
    .filter(({ id, due = "" }) => due <= dueCutoff && !listedIds.includes(id))
    .map((order) => formatOrderLine(order));
  return {
    title: `Also due (today is ${formatLocalDate(ctx.now())})`,
    lines,
    omittedLineCount: countDueOrders(summary, dueCutoff) - listedIds.length - lines.length,
    detailsCommand: "mithra list",
    maxLength: 450,
  };
};

export const buildWaitingSection: Section = (ctx, project) => {
  const summary = project && getQueueSummary(ctx, project);
  const waiting = summary ? describeWaiting(summary) : [];
  if (!summary || !waiting.length) return undefined;
  const listedIds = summary.top.slice(0, MAX_TOP_ORDERS).map(({ id }) => id);
  const returned = summary.returned.filter(({ id }) => !listedIds.includes(id)).map((order) => formatOrderLine(order));
  return {
    lines: [`Waiting for the user: ${waiting.join(", ")}.`, ...returned],
    detailsCommand: "mithra list",
    maxLength: 700,
  };
};

export const buildProblemsSection: Section = (ctx, project) => {
  const { firstProblem, problems = 0 } = project ? getQueueSummary(ctx, project) : {};
  const orderProblems =
    project && firstProblem ? [`${getOrdersPath(project)}:${firstProblem.line}: ${firstProblem.message}`] : [];
  const lines = [
    ...orderProblems,
    ...(project ? readProjectSettings(ctx, project).problems : []),
    ...readMachineSettings(ctx).problems,
  ];
  return {
    title: "Problems",
    lines,
    omittedLineCount: problems - orderProblems.length,
    detailsCommand: "mithra doctor",
  };
};

export const buildOtherProjectsSection: Section = (ctx, project) => {
  const today = formatLocalDate(ctx.now());
  const lines = listProjects(ctx).flatMap((other) => {
    try {
      if (other.id === project?.id) return [];
      const summary = getQueueSummary(ctx, other);
      const { urgent, problems, firstProblem } = summary;
      if (!urgent && !problems && readProjectSettings(ctx, other).values.resting) return [];
      const due = countDueOrders(summary, today);
      const problemSummary =
        firstProblem && `${formatCount(problems, "problem")} (ORDERS.md line ${firstProblem.line})`;
      const details = [
        urgent && `${urgent} at priority 1`,
        due && `${due} due`,
        ...describeWaiting(summary),
        problemSummary,
      ].filter(Boolean);
      return details.length ? { weight: urgent + due + problems, text: `${other.name}: ${details.join(", ")}` } : [];
    } catch (error) {
      return { weight: Infinity, text: `${other.name}: ${getErrorMessage(error)}` };
    }
  });
  return {
    title: project ? "Other projects" : "Projects",
    lines: lines.sort((a, b) => b.weight - a.weight).map(({ text }) => text),
    detailsCommand: "mithra projects",
    maxLength: 800,
  };
};
