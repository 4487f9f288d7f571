// Stores a worker's yellow call as a question in its order, so that `questions` lists it and `answer` decides it.
// An approval that arrives after the order was parked applies to the next run.
import { setTimeout as sleep } from "node:timers/promises";
import type { Agent } from "../actors/agents";
import type { Context } from "../actors/context";
import { askQuestion } from "../orders/questions";
import { readQueue } from "../orders/queue";
import { findProjectById } from "../projects/registry";
import { MINUTE_MS } from "../system/clock";
import { redactSecrets } from "../system/secrets";
import type { Finding } from "../zones/classify";
import type { ToolCall } from "./types";
import { formatCallQuestion, hasWatcher, recordWorkerCall, registerWaitingCall } from "./worker-state";

// The hook's timeout in hooks.json is slightly longer.
const APPROVAL_TIMEOUT_MS = 9 * MINUTE_MS;
const MAX_CALL_LENGTH = 1000;

/** Returns the call as text, with values that resemble secrets redacted, since the board is stored and synced. */
function describeCall({ tool, input }: ToolCall, checkout: string): string {
  const text = typeof input.command === "string" ? input.command : `${tool} ${input.file_path ?? input.path ?? ""}`;
  return redactSecrets(text.replaceAll(checkout, "."));
}

function isApproval(text: string): boolean {
  return /^(y|yes|ok|okay|sure|go|go ahead|approved?|allow(ed)?|ja|s[ií])([ ,]+(please|go ahead|do it|thanks))*[.!]*$/i.test(
    text,
  );
}

/** Returns the reason for denying `toolCall`, or undefined if the user approved it. */
export async function waitForUserApproval(
  ctx: Context,
  worker: Agent,
  toolCall: ToolCall,
  findings: Finding[],
): Promise<string | undefined> {
  const callText = describeCall(toolCall, worker.cwd);
  const project = findProjectById(ctx, worker.project);
  const reasons = [...new Set(findings.map(({ why }) => why.replaceAll(worker.cwd, ".")))].slice(0, 3).join(" and ");
  if (!project || !worker.order || ctx.env.MITHRA_ROLE !== "worker")
    return `This call ${reasons}, which requires the user's approval. Continue without it.`;
  // The question must show the whole call.
  if (callText.length > MAX_CALL_LENGTH)
    return `This call ${reasons}, and is too long to show to the user (over ${MAX_CALL_LENGTH} characters). Run that step as a separate, shorter call.`;
  const { order } = worker;
  const question = formatCallQuestion(callText, reasons);
  const readAnswer = (): string | undefined =>
    readQueue(ctx, project)
      .get(order)
      ?.questions.findLast((entry) => entry.question === question)?.answer;
  if (readAnswer() === undefined) {
    const { id } = await askQuestion(ctx, project, order, { question, recommend: "yes", options: ["no"] });
    const deadline = ctx.now() + APPROVAL_TIMEOUT_MS;
    const unregister = registerWaitingCall(ctx, { question: id, project: project.name, order, until: deadline });
    while (readAnswer() === undefined && ctx.now() < deadline && hasWatcher(ctx)) await sleep(250);
    unregister();
  }
  const answer = readAnswer();
  if (answer !== undefined)
    return isApproval(answer)
      ? undefined
      : `This call ${reasons}, and the user did not allow it.\nTheir answer: ${answer}`;
  recordWorkerCall(ctx, worker.key, { parked: question });
  return `This call ${reasons}, and the user has not answered.\nThe order is parked until they answer. Commit what you have, and report needs-answer.`;
}
