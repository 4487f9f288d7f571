import type { Command } from "commander";
import { presentBacklog } from "../briefing/backlog";
import { deleteFact, type Fact, formatIndexLine, saveFact, searchFacts } from "../memory/facts";
import { readWorkingMemory, updateWorkingMemory } from "../memory/working";
import { getErrorMessage } from "../system/errors";
import { collapseWhitespace, joinLines, truncateText } from "../system/text";
import { collectOptionValues, defineCommand, readTextOption } from "./command";

const MAX_DETAILED_FACTS = 8;
const MAX_INDEX_LINES = 60;

function formatFactDetails({ key, scope, fact, why: reason, author, date, until }: Fact): string {
  const metadata = [scope, author, date, until && `until ${until}`].filter(Boolean).join(", ");
  return joinLines(`${key} (${metadata}): ${fact}`, reason && `  Why: ${reason}`);
}

export function registerCommands(program: Command): void {
  defineCommand<{ queue?: boolean }>(
    program,
    "brief",
    "Print the briefing that a session receives at startup",
    async ({ ctx, options, project, maybeProject }) => {
      if (!options.queue) {
        const briefing = await (await import("../briefing/briefing")).buildBriefing(ctx, await maybeProject());
        return { json: briefing, text: briefing.text };
      }
      // A slash command is aborted if its inline call fails, so the error message is printed as normal output.
      const text = await project()
        .then((currentProject) => presentBacklog(ctx, currentProject))
        .catch(getErrorMessage);
      return { json: { text }, text };
    },
  ).option("--queue", "print the queue and the first order, as in /order-backlog");

  defineCommand<{ drop?: string[] }>(
    program,
    "note [line...]",
    "Show working memory, or add a line to it",
    async ({ ctx, args, options: { drop } }) => {
      const isUpdate = args.length > 0 || drop !== undefined;
      const memory = isUpdate
        ? await updateWorkingMemory(ctx, { line: args.length ? args.join(" ") : undefined, drop })
        : readWorkingMemory(ctx);
      return {
        json: memory,
        text: joinLines(
          !isUpdate && memory.text,
          memory.warning ?? `Working memory: ${memory.size} of ${memory.limit} characters.`,
        ),
      };
    },
  ).option("--drop <words>", "remove the line that contains these words", collectOptionValues);

  defineCommand<{ why?: string; until?: string; global?: boolean }>(
    program,
    "remember <key> <fact...>",
    "Save a fact, or with --why a decision",
    async ({ ctx, args: [key = "", ...words], options, project }) => {
      const input = { key, fact: readTextOption(words.join(" ")) ?? "", why: options.why, until: options.until };
      const { fact, replaced } = await saveFact(ctx, options.global ? undefined : await project(), input);
      return {
        json: fact,
        text: joinLines(
          `Remembered ${fact.key} (${fact.scope}${fact.until ? `, until ${fact.until}` : ""}).`,
          replaced && `It replaces: ${truncateText(collapseWhitespace(replaced.fact), 200)}`,
        ),
      };
    },
  )
    .option("--why <reason>", "the rationale, which makes the fact a decision")
    .option("--global", "for every project")
    .option("--until <date>", "the last day on which the fact is valid");

  defineCommand(
    program,
    "recall [words...]",
    "List the facts; with words, show the matching facts in full",
    async ({ ctx, args, maybeProject }) => {
      const searchResult = searchFacts(ctx, await maybeProject(), args);
      const { facts, problems } = searchResult;
      const lines =
        args.length && facts.length <= MAX_DETAILED_FACTS
          ? facts.map(formatFactDetails)
          : facts
              .slice(0, MAX_INDEX_LINES)
              .map((fact) => (fact.key === args.join(" ") ? formatFactDetails(fact) : formatIndexLine(fact)));
      const emptyMessage = args.length
        ? "No fact matches the search terms."
        : "No facts yet. Save one: mithra remember <key> <fact>";
      return {
        json: searchResult,
        text: joinLines(
          lines,
          facts.length > MAX_INDEX_LINES &&
            `… ${facts.length - MAX_INDEX_LINES} more; filter them: mithra recall <words>`,
          !facts.length && emptyMessage,
          problems,
        ),
      };
    },
  );

  defineCommand<{ global?: boolean }>(
    program,
    "forget <key>",
    "Remove a fact",
    async ({ ctx, args: [key = ""], options, maybeProject }) => {
      const fact = await deleteFact(ctx, options.global ? undefined : await maybeProject(), key);
      return { json: fact, text: `Forgot ${formatIndexLine(fact, 200)}` };
    },
  ).option("--global", "remove the global fact, not the project fact with the same key");
}
