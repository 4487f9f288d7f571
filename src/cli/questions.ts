import type { Command } from "commander";
import { getMachineSettings } from "../config/settings";
import { listQuestions, submitAnswer } from "../operations/orders";
import { formatTitle } from "../orders/format";
import { askQuestion, type OrderQuestion } from "../orders/questions";
import { listQueueErrors } from "../orders/summary";
import { listProjects } from "../projects/registry";
import { MINUTE_MS } from "../system/clock";
import { collapseWhitespace, joinLines } from "../system/text";
import { collectOptionValues, defineCommand } from "./command";

function toQuestionJson({ order, ...question }: OrderQuestion): object {
  return { ...question, order: order.id };
}

function describeQuestion({ id, order, question, recommend, options }: OrderQuestion): string {
  return joinLines(
    `${id} (${formatTitle(order, 50)}): ${question}`,
    recommend && `  recommended: ${recommend}`,
    options.map((option) => `  or: ${option}`),
  );
}

export function registerCommands(program: Command): void {
  defineCommand<{ recommend: string; option?: string[] }>(
    program,
    "ask <id> <question...>",
    "Add a question to an order, which blocks it until answered",
    async ({ ctx, args: [id = "", ...words], options, project }) => {
      const orderQuestion = await askQuestion(ctx, await project(id), id, {
        question: words.join(" "),
        recommend: options.recommend,
        options: options.option ?? [],
      });
      if (getMachineSettings(ctx).notify) (await import("../notifications/trigger")).requestNotifications(ctx);
      return {
        json: toQuestionJson(orderQuestion),
        text: `Asked ${orderQuestion.id}. The order waits for the answer.`,
      };
    },
  )
    .requiredOption("--recommend <answer>", "the recommended answer")
    .option("--option <answer>", "an alternative answer (repeatable)", collectOptionValues);

  defineCommand<{ all?: boolean }>(
    program,
    "questions",
    "List the open questions",
    async ({ ctx, options, maybeProject }) => {
      const project = options.all ? undefined : await maybeProject();
      const projects = project ? [project] : listProjects(ctx);
      const openQuestions = listQuestions(ctx, projects);
      for (const queueError of listQueueErrors(ctx, projects))
        process.stderr.write(`${collapseWhitespace(queueError)}\n`);
      const formatCountdown = (deadline: number): string =>
        `  its worker waits ${Math.ceil((deadline - ctx.now()) / MINUTE_MS)} more min; then the order is parked`;
      return {
        json: openQuestions.map(toQuestionJson),
        text: openQuestions.length
          ? joinLines(
              openQuestions.map((orderQuestion) =>
                joinLines(describeQuestion(orderQuestion), orderQuestion.until && formatCountdown(orderQuestion.until)),
              ),
              "Answer: mithra answer <id> [<text>]; the default is the recommendation.",
            )
          : "No open questions.",
      };
    },
  ).option("--all", "in every project");

  defineCommand(
    program,
    "answer <id> [text...]",
    "Answer a question; the default is the recommended answer",
    async ({ ctx, args: [id = "", ...words], project }) => {
      const answered = await submitAnswer(ctx, await project(id.replace(/\.\d+$/, "")), id, words.join(" "));
      return { json: toQuestionJson(answered), text: `Answered ${answered.id}: ${answered.answer}` };
    },
  );
}
