// Finds open orders whose titles resemble a new order's title.
import type { Order } from "./order";

const MAX_DUPLICATES = 2;
const MIN_SIMILARITY = 0.6;
const STEM_LENGTH = 6;

/** Function words and generic task verbs in English, German and Spanish. They do not identify a task. */
const STOP_WORD =
  /^(an?|and|are|at|be|by|for|from|in|is|it|its|of|on|or|should|that|the|to|too|when|while|with|add|fix|make|der|die|das|den|dem|eine?n?|und|im|mit|für|von|beim?|de|del|el|la|los|las|en|una?|para|con)$/;

/** Returns the distinct word stems of `title`. Scripts without spaces contribute one term per character. */
function extractTerms(title: string): Set<string> {
  const words = title.toLowerCase().match(/[\u3040-\u9fff]|[a-z\d\u00c0-\u1fff\uac00-\ud7af]+/g) ?? [];
  const getStem = (word: string): string =>
    /\d/.test(word) ? word : word.replace(/(?<=...)(ing|ed|es|e|(?<!s)s)$/, "").slice(0, STEM_LENGTH);
  return new Set(words.filter((word) => !STOP_WORD.test(word)).map(getStem));
}

/** Returns the Sørensen–Dice coefficient of two term sets. A single shared term counts only if the sets are equal. */
function computeSimilarity(left: Set<string>, right: Set<string>): number {
  const sharedCount = left.intersection(right).size;
  const similarity = sharedCount && (2 * sharedCount) / (left.size + right.size);
  return sharedCount > 1 || similarity === 1 ? similarity : 0;
}

/** Returns the `candidates` that precede `order` in its file and likely duplicate it, most similar first. */
export function listDuplicates<T extends Pick<Order, "id" | "title" | "epic" | "line">>(
  order: T,
  candidates: T[],
): T[] {
  const orderTerms = extractTerms(order.title);
  const stems = [...orderTerms];
  // A stem is a substring of its title, so this cheap test excludes most candidates before they are tokenized.
  const mayMatch = ({ title }: T): boolean => {
    const lowerCaseTitle = title.toLowerCase();
    return stems.filter((stem) => lowerCaseTitle.includes(stem)).length >= Math.min(2, stems.length);
  };
  return candidates
    .filter((candidate) => candidate.line < order.line && candidate.id !== order.epic && mayMatch(candidate))
    .map((candidate) => ({ candidate, similarity: computeSimilarity(orderTerms, extractTerms(candidate.title)) }))
    .filter(({ similarity }) => similarity >= MIN_SIMILARITY)
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, MAX_DUPLICATES)
    .map(({ candidate }) => candidate);
}
