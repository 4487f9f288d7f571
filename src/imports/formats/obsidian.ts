// Parses a board of the Obsidian Kanban plugin.
import { parseJson } from "../../system/records";
import { type CardSyntax, DEFAULT_CARD_SYNTAX, findStatusConflicts, parseCards } from "./card";
import { formatMetadata, joinParagraphs, normalizeKeys, normalizeWord, type ParseResult, toText } from "./item";
import { parseLooseFrontMatter } from "./lenient-yaml";
import { type Outline, parseOutline } from "./markdown-list";
import { resolveDependencies } from "./references";
import { iterateLines } from "./source-file";

// The plugin writes both words in the application's language.
const COMPLETE_LANE = /^(complete|fertiggestellt|completato|concluído|выполнено|完了|완료됨|完成)$/;
const ARCHIVE_LANE = /^(archive|archiv|archivio|arquivado|архивировать|アーカイブ|보관됨|归档)$/;

function getCardSyntax(settings: Record<string, unknown>): CardSyntax {
  return {
    dateTrigger: toText(settings.datetrigger) || DEFAULT_CARD_SYNTAX.dateTrigger,
    timeTrigger: toText(settings.timetrigger) || DEFAULT_CARD_SYNTAX.timeTrigger,
    dateFormat: toText(settings.dateformat) || DEFAULT_CARD_SYNTAX.dateFormat,
  };
}

/** Parses `board` after expanding the `<br>` tags with which older versions store a whole card on one line. */
function parseBoardOutline(board: string, lineOffset: number): Outline {
  const expandedLines: string[] = [];
  const sourceLineNumbers: number[] = [];
  for (const { line, lineNumber } of iterateLines(board)) {
    const parts = /^\s*[-*+] /.test(line) ? line.split(/(?<!`)<br ?\/?>/i) : [line];
    for (const [index, part] of parts.entries()) {
      expandedLines.push(index === 0 ? part : `${line.match(/^\s*/)?.[0]}    ${part}`);
      sourceLineNumbers.push(lineOffset + lineNumber);
    }
  }
  const outline = parseOutline(expandedLines.join("\n"), 0);
  const getSourceLineNumber = (lineNumber: number): number => sourceLineNumbers[lineNumber - 1] ?? lineNumber;
  for (const entry of outline.entries) entry.lineNumber = getSourceLineNumber(entry.lineNumber);
  for (const problem of outline.problems) {
    problem.where = problem.where.replace(/\d+/, (lineNumber) => `${getSourceLineNumber(Number(lineNumber))}`);
  }
  return outline;
}

export function parseObsidianBoard(text: string): ParseResult {
  const { fields, content, lineOffset } = parseLooseFrontMatter(text);
  const [board = "", footer = ""] = content.split(/^%% ?kanban:settings/m);
  const settings = normalizeKeys(parseJson(footer.slice(footer.indexOf("{"), footer.lastIndexOf("}") + 1)));
  const { entries, problems } = parseBoardOutline(board, lineOffset);
  if (footer && !settings) {
    problems.push({
      where: "kanban:settings",
      message: "the settings are not valid JSON, so the default date syntax was used",
    });
  }
  const syntax = getCardSyntax({ ...fields, ...settings });
  const cards = parseCards(entries, (entry) => !entry.parent || entry.checkbox !== undefined, syntax, problems);
  for (const { headings, item } of cards) {
    const lane = headings.at(-1);
    if (lane?.followsBreak && ARCHIVE_LANE.test(normalizeWord(lane.text))) item.closedReason = "archived";
    else if (COMPLETE_LANE.test(normalizeWord(lane?.leadLine))) item.closedReason ??= "done";
    item.isBlocked ||= /^blocked\d*$/.test(normalizeWord(lane?.text));
    if (!item.parentKey)
      item.body = joinParagraphs(item.body, formatMetadata({ Lane: [lane?.text.replace(/\(\d+\)$/, "")] }));
  }
  resolveDependencies(cards);
  return { items: cards.map(({ item }) => item), problems: [...problems, ...findStatusConflicts(cards)] };
}
