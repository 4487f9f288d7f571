// Adds and answers questions, which are stored in their order's text.

import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import type { Project } from "../projects/registry";
import { MithraError, UsageError } from "../system/errors";
import { collapseWhitespace } from "../system/text";
import { assertMaxLength } from "./input";
import { listOpenQuestions, type Order, type Question, type Queue } from "./order";
import { withOrderTransaction } from "./transaction";
import { assertOrderVersion } from "./version";

const MAX_OPEN_QUESTIONS = 10;

export interface OrderQuestion extends Question {
  /** The argument of `mithra answer`: the order's id and the question's number, as in shop-k3f9.2. */
  id: string;
  order: Order;
}

function listAllQuestions(order: Order): OrderQuestion[] {
  return order.questions.map((question, index) => ({ id: `${order.id}.${index + 1}`, order, ...question }));
}

export function listOrderQuestions(order: Order): OrderQuestion[] {
  return listAllQuestions(order).filter(({ answer }) => answer === undefined);
}

export function listUnansweredQuestions(queue: Queue): OrderQuestion[] {
  return queue.orders.flatMap(listOrderQuestions);
}

export async function askQuestion(
  ctx: Context,
  project: Project,
  id: string,
  input: Omit<Question, "answer">,
): Promise<OrderQuestion> {
  assertProjectAccess(ctx, project);
  const [question = "", recommend, ...options] = [input.question, input.recommend ?? "", ...input.options].map((text) =>
    collapseWhitespace(assertMaxLength("text", text)),
  );
  if (!question || !recommend) throw new UsageError("A question needs its text and a recommended answer.");
  return withOrderTransaction(ctx, project, (transaction) => {
    const order = transaction.open(id);
    if (ctx.actor.kind === "worker" && ctx.actor.order !== order.id)
      throw new MithraError(`A worker asks only about its own order, ${ctx.actor.order}.`);
    const duplicate = listAllQuestions(order).find(
      (existing) => existing.question === question && existing.answer === undefined,
    );
    if (duplicate) return duplicate;
    if (listOpenQuestions(order).length >= MAX_OPEN_QUESTIONS)
      throw new MithraError(`${order.id} has ${MAX_OPEN_QUESTIONS} open questions. Have these answered first.`);
    return listAllQuestions(
      transaction.patch(order.id, { ask: { question, recommend, options: options.filter(Boolean) } }),
    ).at(-1) as OrderQuestion;
  });
}

/** Returns the open question `questionId`. An order id is sufficient if that order has exactly one open question. */
export function findQuestion(queue: Queue, questionId: string, resolveOrder: (id: string) => Order): OrderQuestion {
  const [, id = questionId, number] = (!queue.get(questionId) && questionId.match(/^(.+)\.(\d+)$/)) || [];
  const order = resolveOrder(id);
  const open = listAllQuestions(order).filter(
    ({ answer }, index) => answer === undefined && (!number || index + 1 === Number(number)),
  );
  const [question] = open;
  if (!question) throw new MithraError(`${questionId} has no open question. See mithra questions.`);
  if (open.length > 1)
    throw new MithraError(
      `${order.id} has ${open.length} open questions. Name one: ${open.map((candidate) => candidate.id).join(", ")}`,
    );
  return question;
}

/** Answers the question `questionId` with `text`, or with the recommended answer if `text` is empty. */
export async function answerQuestion(
  ctx: Context,
  project: Project,
  questionId: string,
  text?: string,
  expectedVersion?: string,
): Promise<OrderQuestion> {
  assertNotWorker(ctx, "answer a question");
  assertProjectAccess(ctx, project);
  return withOrderTransaction(ctx, project, (transaction) => {
    const question = findQuestion(transaction.queue, questionId, (id) =>
      assertOrderVersion(transaction.queue, transaction.open(id), expectedVersion),
    );
    const { order } = question;
    const answer = collapseWhitespace(assertMaxLength("answer", text ?? "")) || question.recommend;
    if (!answer) throw new UsageError(`${question.id} has no recommended answer, so an answer text is required.`);
    const index = listAllQuestions(order).findIndex(({ id }) => id === question.id);
    return listAllQuestions(transaction.patch(order.id, { answer: { index, text: answer } }))[index] as OrderQuestion;
  });
}
