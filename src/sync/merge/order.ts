// Merges two versions of one order by segment: the heading, each field, the text, the done-when items and each
// question. Every merged line is copied unchanged from one version.

import { getApprovalFingerprint } from "../../orders/edit";
import { FIELD_PARSERS, type FieldName, formatFieldValue } from "../../orders/markdown/fields";
import { getItemText, parseLayout, parseOrderBlock, parseQuestions } from "../../orders/markdown/parse-order";
import { patchBlock } from "../../orders/markdown/patch";
import { type Art, haveSamePredecessor, type Order, type Origin, type Status } from "../../orders/order";
import { getOrderStartMs } from "../../orders/start-time";
import {
  findChangedSide,
  indexByKey,
  type MergeInputs,
  mapSides,
  mergeByKey,
  mergeLines,
  selectChangedVersion,
} from "./three-way";

/** Returns the segments of `block` by key. Each has LF line endings and includes the blank lines before it. */
function splitSegments(block: string): Map<string, string> {
  const layout = parseLayout(block.trimEnd());
  const { lines, fields, doneWhen, questions } = layout;
  const ends: [key: string, to: number][] = [
    ["heading", 1],
    ...fields.map(({ name, key, to }): [string, number] => [`field ${name ?? `extra:${key.toLowerCase()}`}`, to]),
  ];
  const addTextSegment = (limit: number): void => {
    const to = lines.slice(0, limit).findLastIndex((line) => line.trim()) + 1;
    if (to > (ends.at(-1)?.[1] ?? 0)) ends.push(["text", to]);
  };
  for (const section of [doneWhen, questions].flatMap((section) => section ?? []).sort((a, b) => a.from - b.from)) {
    addTextSegment(section.from);
    if (section === doneWhen) ends.push(["done when", section.to]);
    else {
      ends.push(["questions", section.from + 1]);
      for (const { question, to } of parseQuestions(layout)) ends.push([`question ${question.question}`, to]);
    }
  }
  addTextSegment(lines.length);
  const segments = ends.map(([key, to], index) => ({ key, lines: lines.slice(ends[index - 1]?.[1] ?? 0, to) }));
  const byKey = indexByKey(segments, ({ key }) => key);
  return new Map([...byKey].map(([key, segment]) => [key, segment.lines.map((line) => `${line}\n`).join("")]));
}

function isQuestion(key: string): boolean {
  return key.startsWith("question");
}

/** Concatenates `segments`, with the fields after the order heading and the questions after their section heading. */
function joinSegments(segments: Map<string, string>): string {
  const keys = [...segments.keys()];
  const questionKeys = keys.filter((key) => key.startsWith("question "));
  const headerKeys = ["heading", ...keys.filter((key) => key.startsWith("field "))];
  const otherKeys = keys.filter((key) => !headerKeys.includes(key) && !questionKeys.includes(key));
  // A note precedes the sections, even if the other side had only sections.
  const body = [...otherKeys.filter((key) => key === "text"), ...otherKeys.filter((key) => key !== "text")];
  if (questionKeys.length && !body.includes("questions")) body.push("questions");
  const getSegmentText = (key: string): string => segments.get(key) ?? "\n### Questions\n";
  const bodyTexts = body.flatMap((key) => (key === "questions" ? [key, ...questionKeys] : key)).map(getSegmentText);
  // Without a blank line, text such as "Bug: it stutters" would become a field.
  const separator = /^[^\n]*[:=]/.test(bodyTexts[0] ?? "") ? "\n" : "";
  return headerKeys.map(getSegmentText).join("") + separator + bodyTexts.join("");
}

/** The values of each field, from most to least restrictive. The more restrictive value wins a conflict. */
const VALUES_BY_SAFETY: Partial<Record<FieldName, string[]>> = {
  status: ["done", "dropped", "review", "incomplete", "proposed", "approved"] satisfies Status[],
  art: ["decision", "dialogue", "autonomous"] satisfies Art[],
  origin: ["mail", "inbox", "worker", "import", "merge", "goal", "session", "person"] satisfies Origin[],
};

/** Fields that Mithra generates. A conflict in one needs no question. */
const GENERATED_FIELDS: string[] = ["created", "closed", "count"] satisfies FieldName[];

/** Fields without free text. A question can quote their values even if the order is untrusted. */
const ENUMERATED_FIELDS: string[] = [
  "status",
  "art",
  "origin",
  "priority",
  "due",
  "start",
  "repeat",
] satisfies FieldName[];

export interface MergedOrder {
  /** The merged order, with LF line endings. */
  text: string;
  /** A description of each conflict and its resolution. */
  conflicts: string[];
}

export function parseOrder(block: string): Order {
  return parseOrderBlock(block, 1, []);
}

/** Returns the approval fingerprint of `block`, ignoring questions and checkbox states. */
export function getApprovedText(block: string): string {
  const approvedSegments = [...splitSegments(block)].filter(([key]) => !isQuestion(key));
  const order = parseOrder(approvedSegments.map(([, text]) => text).join(""));
  return getApprovalFingerprint({ ...order, body: order.body.replace(/^([-*+] )\[[xX]\]/gm, "$1[ ]") });
}

/** Returns the quoted notes that `text` appends to `base`, or "" if it has any other change. */
function getAddedNotes(base: string, text: string): string {
  const added = text.startsWith(base) ? text.slice(base.length) : "";
  return added.split("\n").every((line) => !line || line.startsWith(">")) ? added : "";
}

/**
 * Returns the three-way merge of `blocks`. `base` is empty if both sides created the order. `machine` is this machine's
 * name.
 */
export function mergeOrder(blocks: MergeInputs<string>, machine: string): MergedOrder {
  const orders = mapSides(blocks, parseOrder);
  const conflicts: string[] = [];
  const notes: string[] = [];

  function quoteLocalVersion(label: string, { ours, theirs }: MergeInputs<string | undefined>): string | undefined {
    if (ours && theirs) notes.push(`On ${machine}, ${label} read:\n${ours.trim()}`);
    conflicts.push(`${label} (${ours && theirs ? `the version from ${machine} is quoted in it` : "one removed it"})`);
    return theirs ?? ours;
  }

  function mergeField(name: FieldName, versions: MergeInputs<string | undefined>): string | undefined {
    const values = mapSides(orders, (order) => formatFieldValue(order[name] ?? ""));
    const side = findChangedSide({ ...values, base: blocks.base ? values.base : undefined });
    // Each machine that detects a merged goal branch updates the `landed` field of its pieces.
    const hasMoved = name === "landed" && !!values.base;
    if (side || hasMoved || GENERATED_FIELDS.includes(name)) return versions[side ?? "theirs"];
    const laterSide = getOrderStartMs(orders.ours) > getOrderStartMs(orders.theirs) ? "ours" : "theirs";
    // Two machines that close a repeating order on different days compute different dates for its successor.
    const isSameSuccessor = !blocks.base && haveSamePredecessor(orders.ours, orders.theirs);
    if (isSameSuccessor && (name === "start" || name === "due")) return versions[laterSide];
    if (!ENUMERATED_FIELDS.includes(name)) return quoteLocalVersion(`its ${name}`, versions);
    const rank = VALUES_BY_SAFETY[name] ?? [];
    const saferSide = rank.indexOf(values.ours) < rank.indexOf(values.theirs) ? "ours" : "theirs";
    const winner = name === "start" ? laterSide : saferSide;
    const { ours, theirs, [winner]: mergedValue } = mapSides(values, (value) => value || "none");
    conflicts.push(`its ${name} (${ours} on ${machine}, ${theirs} elsewhere, now ${mergedValue})`);
    return versions[winner];
  }

  function mergeSegment(versions: MergeInputs<string | undefined>, key: string): string | undefined {
    const side = findChangedSide(versions) ?? findChangedSide(mapSides(versions, (text) => text?.trim()));
    if (side) return versions[side];
    const texts = mapSides(versions, (text) => text ?? "");
    const field = /^field (.*)/.exec(key)?.[1];
    if (field && Object.hasOwn(FIELD_PARSERS, field)) return mergeField(field as FieldName, versions);
    if (field) return quoteLocalVersion("a field", versions);
    if (key === "heading") return quoteLocalVersion("its heading", versions);
    if (key === "questions") return selectChangedVersion(versions);
    if (key === "done when")
      return texts.ours && texts.theirs ? mergeLines(texts, getItemText) : selectChangedVersion(versions);
    if (isQuestion(key)) {
      const [longer, shorter] = [texts.ours, texts.theirs].sort((a, b) => b.length - a.length);
      return longer?.startsWith(shorter ?? "") ? longer : quoteLocalVersion("a question's answer", versions);
    }
    const ourNotes = getAddedNotes(texts.base, texts.ours);
    const theirNotes = getAddedNotes(texts.base, texts.theirs);
    if (ourNotes) return texts.theirs + ourNotes;
    return theirNotes ? texts.ours + theirNotes : quoteLocalVersion("its text", versions);
  }

  const segments = mapSides(blocks, (block) => (block ? splitSegments(block) : new Map<string, string>()));
  const joined = joinSegments(mergeByKey(segments, mergeSegment));
  return { text: notes.reduce((text, note) => patchBlock(text, { note }), joined), conflicts };
}
