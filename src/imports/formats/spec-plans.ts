// Parses the tasks.md of Kiro and spec-kit, in which the position of a task determines its predecessors.
import { parseJson } from "../../system/records";
import { assertOpenItemCount } from "../limits";
import { type Card, DEFAULT_CARD_SYNTAX, parseCards } from "./card";
import {
  formatMetadata,
  type Item,
  joinParagraphs,
  listRecords,
  normalizeKeys,
  type ParseResult,
  toList,
} from "./item";
import { parseLooseFrontMatter } from "./lenient-yaml";
import { type Heading, type Outline, parseOutline } from "./markdown-list";
import { findLeadingId, resolveDependencies } from "./references";
import { stripEmphasis } from "./task-fields";

const OPTIONAL_MARKER = /^\\?\*\s+/;
const SPEC_KIT_ID = /^\W{0,3}T\d{2,4}/;

const isOpen = ({ item }: Card): boolean => !item.closedReason;

function parsePlanOutline(text: string): Outline {
  const { content, lineOffset } = parseLooseFrontMatter(text);
  return parseOutline(content, lineOffset);
}

function parsePlanCards({ entries, problems }: Outline, specName: string): Card[] {
  const cards = parseCards(entries, (entry) => entry.checkbox !== undefined, DEFAULT_CARD_SYNTAX, problems);
  assertOpenItemCount(cards.filter((card) => isOpen(card) && !card.item.parentKey).length);
  for (const { item, headings } of cards) {
    const path = headings.filter(({ level }) => level > 1).map(({ text }) => text);
    item.body = joinParagraphs(item.body, formatMetadata({ Spec: [specName], Section: [path.join(" > ")] }));
  }
  resolveDependencies(cards);
  return cards;
}

function addPredecessors(cards: Card[], predecessors: Card[]): void {
  const keys = predecessors.map(({ item }) => item.key);
  for (const { item } of cards) item.predecessorKeys = [...(item.predecessorKeys ?? []), ...keys];
}

/** Makes the cards of each stage wait for the required cards of the closest earlier stage that has any. */
function linkStages(stages: Card[][], isRequired: (card: Card) => boolean = () => true): void {
  let predecessors: Card[] = [];
  for (const stage of stages) {
    addPredecessors(stage, predecessors);
    if (stage.some(isRequired)) predecessors = stage.filter(isRequired);
  }
}

/** Returns the task ids of each wave in Kiro's "Task Dependency Graph" block. */
function parseWaves(text: string): string[][] {
  const block = text.split("```").find((part) => part.startsWith("json") && part.includes('"waves"'));
  return listRecords(normalizeKeys(parseJson(block?.slice("json".length) ?? ""))?.waves).map(({ tasks }) =>
    toList(tasks),
  );
}

/** Parses a Kiro plan. Tasks follow the plan's waves if it has any, and otherwise run in sequence. */
export function parseKiroPlan(text: string, specName: string): ParseResult {
  const outline = parsePlanOutline(text);
  const optionalEntries = new Set(outline.entries.filter((entry) => OPTIONAL_MARKER.test(entry.text)));
  for (const entry of outline.entries) {
    entry.text = entry.text.replace(OPTIONAL_MARKER, "");
    // Kiro writes [-] for a task in progress.
    if (entry.checkbox === "-") entry.checkbox = "";
  }
  const cards = parsePlanCards(outline, specName);
  const isRequired = ({ entry }: Card): boolean => !optionalEntries.has(entry);
  const itemsById = new Map<string | undefined, Item>();
  for (const card of cards) {
    const { item } = card;
    const id = findLeadingId(item.title);
    if (id) itemsById.set(id, item);
    // Kiro often writes subtask 2.1 without an indent.
    const numberedParent = id?.includes(".") ? itemsById.get(id.replace(/\.[^.]*$/, "")) : undefined;
    if (numberedParent && !item.parentKey) {
      item.parentKey = numberedParent.key;
      item.isInline = true;
    }
    if (!isRequired(card)) {
      item.priority ??= 4;
      item.body = joinParagraphs("Optional.", item.body);
    }
  }

  const openCards = cards.filter(isOpen);
  const cardsById = Map.groupBy(openCards, ({ item }) => findLeadingId(item.title));
  const waves = parseWaves(text).map((ids) => ids.flatMap((id) => cardsById.get(id) ?? []));
  linkStages(waves, isRequired);
  const scheduledKeys = new Set(waves.flat().flatMap(({ item }) => [item.key, item.parentKey]));
  for (const siblings of Map.groupBy(openCards, ({ item }) => item.parentKey).values()) {
    let predecessors: Card[] = [];
    for (const card of siblings) {
      const isScheduled = scheduledKeys.has(card.item.key);
      if (!isScheduled) addPredecessors([card], predecessors);
      if (isRequired(card)) predecessors = isScheduled ? [...predecessors, card] : [card];
    }
  }
  return { items: cards.map(({ item }) => item), problems: outline.problems };
}

/** Splits a phase into stages. Consecutive [P] tasks under one heading share a stage. */
function splitIntoStages(cards: Card[]): Card[][] {
  const stages: Card[][] = [];
  const isParallel = ({ item }: Card): boolean => item.title.includes("[P]");
  for (const card of cards) {
    const stage = stages.at(-1);
    const previous = stage?.at(-1);
    if (stage && previous && isParallel(previous) && isParallel(card) && previous.headings === card.headings)
      stage.push(card);
    else stages.push([card]);
  }
  return stages.map((stage) => stage.filter(isOpen)).filter((stage) => stage.length > 0);
}

/** Returns the names, such as `phase 3` and `us 1`, by which `text` refers to phases. */
function listPhaseNames(text: string): string[] {
  return [...text.matchAll(/\b(phase|us|user story) ?(\d+(?:\.\d+)?)/gi)].map(
    ([, kind = "", number]) => `${/phase/i.test(kind) ? "phase" : "us"} ${number}`,
  );
}

/** Parses lines such as "**US2 (Phase 4)**: Depends on Phase 3" into the prerequisite names of each phase name. */
function parsePhaseDependencies({ entries }: Outline): Map<string, string[]> {
  const dependencies = new Map<string, string[]>();
  for (const entry of entries.filter(({ checkbox }) => checkbox === undefined)) {
    const [, subject = "", prerequisites = ""] =
      stripEmphasis(entry.text).match(
        /^([^:]{1,80}): (?:depends on|requires|can start after) ([^(;—–]*?)(?:[(;—–]| - |\. |$)/i,
      ) ?? [];
    for (const name of listPhaseNames(subject))
      dependencies.getOrInsert(name, []).push(...listPhaseNames(prerequisites));
  }
  return dependencies;
}

/** Parses a spec-kit plan. User stories wait for the shared phases before them, and a shared phase for all earlier ones. */
export function parseSpecKitPlan(text: string, specName: string): ParseResult {
  const outline = parsePlanOutline(text);
  const cards = parsePlanCards(outline, specName);
  const topLevelCards = cards.filter(({ item }) => !item.parentKey);
  for (const { item, headings } of topLevelCards) {
    const isReviewCheck =
      !SPEC_KIT_ID.test(item.title) && headings.some(({ text }) => /checklist|completeness/i.test(text));
    if (isReviewCheck) item.closedReason ??= "in the plan's review checklist";
  }
  const findPhase = ({ headings }: Card): Heading | undefined =>
    headings.findLast(({ text }) => /^\P{L}*phase\b/iu.test(text)) ?? headings.find(({ level }) => level > 1);
  const declaredDependencies = parsePhaseDependencies(outline);
  const earlierPhases: { names: string[]; isStory: boolean; lastStage: Card[] }[] = [];
  for (const [heading, phaseCards] of Map.groupBy(topLevelCards, findPhase)) {
    const stages = splitIntoStages(phaseCards);
    const names = listPhaseNames(heading?.text ?? "");
    const isStory = names.some((name) => name.startsWith("us"));
    const prerequisiteNames = names.flatMap((name) => declaredDependencies.get(name) ?? []);
    const prerequisites = earlierPhases.filter(
      (phase) => !isStory || !phase.isStory || phase.names.some((name) => prerequisiteNames.includes(name)),
    );
    linkStages([prerequisites.flatMap(({ lastStage }) => lastStage), ...stages]);
    earlierPhases.push({ names, isStory, lastStage: stages.at(-1) ?? [] });
  }
  return { items: cards.map(({ item }) => item), problems: outline.problems };
}
