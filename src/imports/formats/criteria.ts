// Parses acceptance criteria into done-when items.
import { formatSection, normalizeKeys, toText } from "./item";

export interface Criteria {
  open: string[];
  met: string[];
  /** Text for the order's body: the met criteria, or the whole input if it contains more than criteria. */
  bodyText: string;
}

interface Criterion {
  text: string;
  isMet: boolean;
  indent: number;
}

const LIST_PREFIX = /^\s*([-*+•](?:\s+|$)|\d+[.)]\s+)?(?:\[([ xX]?)\](?!\()\s*(?:#\d+\s+)?)?/;
const FENCE = /^(```|~~~)[^`]*$/;
const ENDS_WITH_COLON = /[:：][*_]{0,2}$/;
const STANDALONE_LABEL = /^(#{1,6}\s|\*\*[^*]+\*\*$|([-*_=])\2{2,}$|<!--|(Feature|Scenario( Outline)?):)/;
const GHERKIN_STEP = /^\**(given|when|then|and|but)\b/i;

/** Returns whether the Gherkin step `text` belongs to the scenario in `previousText`. */
function continuesScenario(previousText: string, text: string): boolean {
  const keyword = text.match(GHERKIN_STEP)?.[1]?.toLowerCase();
  if (!keyword || keyword === "given" || !GHERKIN_STEP.test(previousText)) return false;
  return keyword !== "when" || (/^\**given/i.test(previousText) && !/\bthen\b/i.test(previousText));
}

/** Parses one criterion per list item, line or Gherkin scenario. Labels and code blocks are not criteria. */
export function parseCriteria(value: unknown): Criteria {
  const input = Array.isArray(value)
    ? value.map((entry) => `- ${toText(normalizeKeys(entry)?.text ?? entry)}`).join("\n")
    : toText(value);
  const criteria: Criterion[] = [];
  let previous: Criterion | undefined;
  let isFenced = false;
  let hasOtherText = false;
  for (const line of input.split("\n")) {
    const [prefix = "", bullet, checkbox] = line.match(LIST_PREFIX) ?? [];
    const text = line.slice(prefix.length).trim();
    const isListItem = bullet !== undefined || checkbox !== undefined;
    if (!text) continue;
    if (FENCE.test(text)) {
      isFenced = !isFenced;
      hasOtherText = true;
    } else if (previous && !isListItem && continuesScenario(previous.text, text)) {
      previous.text += ` ${text}`;
    } else if (isFenced && !GHERKIN_STEP.test(text)) {
      // The first line of code completes a criterion such as "This command passes:".
      if (previous && ENDS_WITH_COLON.test(previous.text) && !STANDALONE_LABEL.test(text))
        previous.text += ` \`${text}\``;
    } else if (!isListItem && STANDALONE_LABEL.test(text)) {
      hasOtherText = true;
      previous = undefined;
    } else if (previous && prefix && !isListItem && !isFenced) {
      previous.text += ` ${text}`;
    } else {
      previous = { text, isMet: /x/i.test(checkbox ?? ""), indent: line.search(/\S/) };
      criteria.push(previous);
    }
  }

  const open: string[] = [];
  const met: string[] = [];
  let label: Criterion | undefined;
  for (const criterion of criteria) {
    if (label && criterion.indent <= label.indent) label = undefined;
    if (ENDS_WITH_COLON.test(criterion.text)) {
      label = criterion;
      hasOtherText = true;
    } else {
      const list = criterion.isMet || label?.isMet ? met : open;
      list.push(label ? `${label.text} ${criterion.text}` : criterion.text);
    }
  }
  const bodyText = hasOtherText ? formatSection("Acceptance criteria", input) : formatSection("Already met", met);
  return { open, met, bodyText };
}
