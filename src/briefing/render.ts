// Renders blocks of lines within a size limit. Omitted lines are counted, with the command that shows them.

import type { Context } from "../actors/context";
import type { Project } from "../projects/registry";
import { joinLines, stripControlCharacters, truncateText } from "../system/text";

export interface Block {
  title?: string;
  /** In descending order of importance. */
  lines: string[];
  /** The number of lines that the section has already omitted. */
  omittedLineCount?: number;
  /** The command that shows the omitted lines. */
  detailsCommand?: string;
  /** The maximum number of characters. Defaults to 600. */
  maxLength?: number;
  /** If true, only `maxLength` truncates the block, never the briefing's total limit. */
  isExemptFromTotalLimit?: boolean;
}

/** Builds one block. It should only read files: the briefing's time budget is about 30 ms. `project` is undefined outside a repository. */
export type Section = (ctx: Context, project: Project | undefined) => Block | undefined | Promise<Block | undefined>;

function renderBlock({ title, lines, omittedLineCount = 0, detailsCommand }: Block, visibleLines: string[]): string {
  const omittedCount = lines.length - visibleLines.length + omittedLineCount;
  return joinLines(
    title && `${title}:`,
    visibleLines,
    omittedCount > 0 && `… ${omittedCount} more${detailsCommand ? `: ${detailsCommand}` : ""}`,
  );
}

function takeLinesWithinLimit({ lines, maxLength = 600 }: Block): string[] {
  let remainingLength = maxLength;
  const visibleLines: string[] = [];
  for (const line of lines) {
    if (visibleLines.length && line.length > remainingLength) break;
    visibleLines.push(truncateText(line, maxLength));
    remainingLength -= line.length + 1;
  }
  return visibleLines;
}

export function renderBlocks(blocks: Block[], limit: number): string {
  const parts = blocks
    .filter((block) => block.lines.length)
    .map((block) => ({ block, shown: takeLinesWithinLimit(block) }));
  const getReducibleLength = ({ block, shown: visibleLines }: (typeof parts)[number]): number =>
    block.isExemptFromTotalLimit ? 0 : visibleLines.join("").length;
  for (;;) {
    const text = parts.map(({ block, shown: visibleLines }) => renderBlock(block, visibleLines)).join("\n");
    const largest =
      text.length > limit && parts.reduce((a, b) => (getReducibleLength(b) > getReducibleLength(a) ? b : a));
    if (!largest || !getReducibleLength(largest)) return truncateText(stripControlCharacters(text), limit);
    largest.shown.pop();
  }
}
