// The dashboard's actions. Each calls the same operation as the CLI and returns the lines to display.

import * as z from "zod/mini";
import { pauseRuns, stopOrders } from "../dispatch/control";
import { dropGoal } from "../goals/drop";
import { landGoal } from "../goals/land-goal";
import { describeFiledNote, dropNotes, fileNote } from "../inbox/commands";
import { deleteFact } from "../memory/facts";
import { updateWorkingMemory } from "../memory/working";
import { addOrders } from "../operations/add-orders";
import { approveAndResetAttempts, listApprovalWarnings } from "../operations/approve";
import { commitAndPush } from "../operations/commit";
import { landOrder } from "../operations/land-order";
import { editOrderAndClaim, finishOrder, submitAnswer } from "../operations/orders";
import { releaseClaims } from "../operations/release";
import { resumeWork } from "../operations/resume";
import { describeRevert, revertOrder } from "../operations/revert-order";
import { postMessage } from "../operations/sessions";
import { describeFollowUps } from "../orders/decisions";
import { OrderInputSchema } from "../orders/input";
import { reopenOrder } from "../orders/lifecycle";
import { getProjectByName } from "../projects/registry";
import { dismissNotice } from "../sync/state";
import { defineProjectRoute, defineRoute } from "./route";

const text = z.string();
const optionalText = z.optional(text);
const id = z.string();
/** The version or tip that the page displayed. */
const shown = z.string().check(z.minLength(1));

export const ACTIONS = {
  answer: defineProjectRoute({ id, text, shown }, async (ctx, project, input) => {
    const answered = await submitAnswer(ctx, project, input.id, input.text, input.shown);
    return [`Answered ${answered.order.id}: ${answered.answer}`];
  }),
  approve: defineProjectRoute({ id, shown, art: optionalText }, async (ctx, project, input) => {
    const orders = await approveAndResetAttempts(ctx, project, [input.id], input.art, input.shown);
    return [`Approved ${orders.map((order) => order.id).join(", ")}.`, ...listApprovalWarnings(ctx, project, orders)];
  }),
  close: defineProjectRoute(
    { id, shown, status: z.enum(["done", "dropped"]), note: optionalText },
    async (ctx, project, { id, shown: expectedVersion, ...options }) => {
      const closed = await finishOrder(ctx, project, id, { ...options, expectedVersion });
      return [...closed.map((order) => `${order.id} is ${order.status}.`), ...describeFollowUps(ctx, project, closed)];
    },
  ),
  reopen: defineProjectRoute({ id, shown, note: optionalText }, async (ctx, project, input) => [
    `${(await reopenOrder(ctx, project, input.id, input.note, input.shown)).id} is proposed again.`,
  ]),
  add: defineProjectRoute({ order: OrderInputSchema, approve: z.boolean() }, async (ctx, project, input) => {
    const results = await addOrders(ctx, project, [input.order], input);
    return results.flatMap(({ order, notes }) => [`Filed ${order.id}.`, ...notes]);
  }),
  edit: defineProjectRoute({ id, order: OrderInputSchema, shown }, async (ctx, project, input) => {
    const { order, notes } = await editOrderAndClaim(ctx, project, input.id, input.order, input.shown);
    return [`Changed ${order.id}.`, ...notes];
  }),
  land: defineProjectRoute({ id, shown, tip: shown }, async (ctx, project, input) => {
    const { branch, target, commit, tests, pr, notes } = await landOrder(ctx, project, input.id, {
      tip: input.tip,
      version: input.shown,
    });
    const summary = pr ? `The pull request is open: ${pr}` : `Landed ${branch} on ${target} as ${commit.slice(0, 7)}.`;
    return [summary, `Tests: ${tests}.`, ...notes];
  }),
  revert: defineProjectRoute({ id, shown }, async (ctx, project, input) => [
    describeRevert(await revertOrder(ctx, project, input.id, { version: input.shown })),
  ]),
  landGoal: defineRoute({ id, shown: z.record(text, text) }, async (ctx, input) =>
    (await landGoal(ctx, input.id, { shown: input.shown })).landed.map(({ project, target, commit, tests, pr }) =>
      pr
        ? `The pull request in ${project} is open: ${pr}`
        : `Landed on ${target} of ${project} as ${commit.slice(0, 7)}. Tests: ${tests}.`,
    ),
  ),
  dropGoal: defineRoute({ id }, async (ctx, input) => {
    const { id, kept: retainedBranches } = await dropGoal(ctx, input.id);
    return [
      `Dropped ${id}.`,
      ...retainedBranches.map(({ project, branch }) => `Its work in ${project} stays on ${branch}.`),
    ];
  }),
  release: defineProjectRoute({ id }, async (ctx, project, input) => {
    await releaseClaims(ctx, project, { id: input.id, force: true });
    return [`${input.id} is free.`];
  }),
  say: defineProjectRoute({ text }, async (ctx, project, input) => {
    const { told: recipients } = await postMessage(ctx, project, input);
    return recipients.length ? [`It reaches ${recipients.join(", ")}.`] : [];
  }),
  note: defineRoute({ line: optionalText, drop: z.optional(z.array(text)) }, async (ctx, input) => {
    const { warning } = await updateWorkingMemory(ctx, input);
    return warning ? [warning] : [];
  }),
  forget: defineProjectRoute({ key: text, global: z.boolean() }, async (ctx, project, input) => [
    `Forgot ${(await deleteFact(ctx, input.global ? undefined : project, input.key)).key}.`,
  ]),
  fileMail: defineProjectRoute({ id }, async (ctx, project, input) => [
    describeFiledNote(await fileNote(ctx, input.id, project)),
  ]),
  dropMail: defineRoute({ id }, async (ctx, input) => {
    await dropNotes(ctx, [input.id]);
    return ["Moved to inbox/dropped/."];
  }),
  dismiss: defineRoute({ notice: text }, async (ctx, input) => {
    await dismissNotice(ctx, input.notice);
    return [];
  }),
  pause: defineRoute({}, (ctx) => {
    pauseRuns(ctx);
    return ["Paused. Active runs continue; nothing starts or lands."];
  }),
  resume: defineRoute({ project: optionalText, kind: z.enum(["pause", "backoff"]) }, async (ctx, { project, kind }) => {
    await resumeWork(ctx, project === undefined ? undefined : getProjectByName(ctx, project), kind);
    return ["Resumed."];
  }),
  stop: defineProjectRoute({ id }, async (ctx, project, input) => {
    await stopOrders(ctx, project, input.id);
    return [`Stopped ${input.id}. Its work is kept.`];
  }),
  commit: defineProjectRoute({ shown, message: text, push: z.boolean() }, async (ctx, project, input) => {
    const { commit, pushedTo } = await commitAndPush(ctx, project, input);
    return [
      [commit && `Committed ${commit.slice(0, 7)}.`, pushedTo && `Pushed to ${pushedTo}.`].filter(Boolean).join(" "),
    ];
  }),
};
