// Detects a request to delete, pay, cancel or shut down something real. A false negative costs more than a false
// positive, so a destructive verb matches unless its object is code. Patterns compile lazily, which saves 10 ms per
// command.
import { english, german, shared, spanish, type Vocabulary } from "./vocabulary";

/** The spellings of one word. */
export type Word = string[];

interface Entry<T> {
  /** A regular expression for a whole word, without nested groups. */
  pattern: string;
  value: T;
  substrings?: string[];
  compiled?: RegExp;
}

/** Returns substrings of which every word that matches `pattern` contains at least one. */
function listRequiredSubstrings(pattern: string): string[] {
  const required = pattern.replace(/\([^)]*\)\?|\[[^\]]*\][*+?]?|.\?/g, " ");
  const [, group, letters = ""] = required.match(/\(([^)]*)\)|(\w+)/) ?? [];
  const stem = required.replace(/\([^)]*\)/g, " ").match(/\w{3,}/)?.[0];
  return (stem ?? group ?? letters).split("|").map((choice) => choice.split(" ", 1)[0] as string);
}

function matchesEntry<T>(entry: Entry<T>, form: string): boolean {
  const { pattern } = entry;
  const first = pattern[0] as string;
  if (first !== form[0] && first >= "a" && pattern[1] !== "?") return false;
  entry.substrings ??= listRequiredSubstrings(pattern);
  if (!entry.substrings.some((substring) => form.includes(substring))) return false;
  entry.compiled ??= new RegExp(`^(?:${pattern})$`);
  return entry.compiled.test(form);
}

export function parsePatterns(list: string): string[] {
  return list.trim().split(/\s+/);
}

/**
 * Returns a function that lists the values of the entries matching a word, in entry order. `build` runs on its first
 * call.
 */
export function createLexicon<T>(build: () => Entry<T>[]): (word?: Word) => T[] {
  let entries: Entry<T>[] | undefined;
  const cache = new Map<string, T[]>();
  return (word = []) => {
    entries ??= build();
    const key = word[0] ?? "";
    const values =
      cache.get(key) ??
      entries.filter((entry) => word.some((form) => matchesEntry(entry, form))).map(({ value }) => value);
    if (cache.size < 50_000) cache.set(key, values);
    return values;
  };
}

/** Returns a predicate that tests a word against the whitespace-separated patterns in `list`. */
function createWordMatcher(list: string): (word?: Word) => boolean {
  const findValues = createLexicon(() => parsePatterns(list).map((pattern) => ({ pattern, value: true })));
  return (word) => findValues(word).length > 0;
}

const VERB_CATEGORIES = ["always", "destructive", "contextual", "paying", "moving"] as const;
const NOUN_KINDS = ["controls", "stores", "money", "owned", "real", "code"] as const;
type VerbCategory = (typeof VERB_CATEGORIES)[number];
type NounKind = (typeof NOUN_KINDS)[number];

const DESTRUCTIVE_OBJECT_KINDS: Record<Exclude<VerbCategory, "always">, NounKind[]> = {
  destructive: ["stores", "money", "owned", "real"],
  contextual: ["stores", "money", "owned", "real"],
  paying: ["money"],
  moving: ["money", "owned"],
};

/** The maximum distance in words from a verb to its particle or object. The limit makes the run time linear. */
const MAX_WORD_DISTANCE = 12;
const MAX_WORD_LENGTH = 40;

interface Verb {
  category: VerbCategory;
  /** Alternatives are separated by `|`. */
  particle?: string;
  maxDistance?: number;
}

interface Language {
  head: Vocabulary["head"];
  findVerbs(word: Word): Verb[];
  findNouns(word?: Word): (NounKind | undefined)[];
}

function createLanguage(vocabulary: Vocabulary): Language {
  const findVerbs = createLexicon<Verb>(() =>
    VERB_CATEGORIES.flatMap((category) =>
      parsePatterns(vocabulary[category]).map((entry) => {
        const [pattern = "", particle] = entry.replace(">", "+").split("+");
        return { pattern, value: { category, particle, maxDistance: entry.includes(">") ? 1 : MAX_WORD_DISTANCE } };
      }),
    ),
  );
  const findNouns = createLexicon<NounKind | undefined>(() => [
    ...(vocabulary.falseCognates ? parsePatterns(vocabulary.falseCognates) : []).map((pattern) => ({
      pattern,
      value: undefined,
    })),
    // Developers use English nouns in every language.
    ...[...new Set([vocabulary, english])].flatMap((source) =>
      NOUN_KINDS.flatMap((value) => parsePatterns(source[value]).map((pattern) => ({ pattern, value }))),
    ),
  ]);
  return { head: vocabulary.head, findVerbs, findNouns };
}

const LANGUAGES = [english, german, spanish].map(createLanguage);
const isPhraseDelimiter = createWordMatcher(shared.phraseDelimiters);
const isRealDataMarker = createWordMatcher(shared.realDataMarkers);
const isContent = createWordMatcher(shared.content);
const isPerson = createWordMatcher(shared.people);
const isSourceCodeMarker = createWordMatcher(shared.sourceCodeMarkers);
const isClosing = createWordMatcher(shared.closing);
const isHandle = createWordMatcher(shared.handles);
let nonRequestPrefixes: RegExp | undefined;

/** Returns the normalized spellings of `word`, so that "Löschen", "loeschen" and "loschen" match each other. */
function listSpellings(word: string): string[] {
  if (word.length > MAX_WORD_LENGTH) return [];
  if ("$€£".includes(word)) return ["usd"];
  const normalized = word
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .replaceAll("ß", "ss");
  const withoutE = normalized.replace(/([aou])e/g, "$1");
  return withoutE === normalized ? [normalized] : [normalized, withoutE];
}

const matchesWord = (word: Word | undefined, pattern: RegExp): boolean =>
  word?.some((form) => pattern.test(form)) ?? false;
const getNounKind = (word: Word | undefined, language: Language): NounKind | undefined => language.findNouns(word)[0];

/** Returns the kind of each noun phrase's head, in word order. */
function listPhraseKinds(words: Word[], language: Language): (NounKind | undefined)[] {
  const kinds: (NounKind | undefined)[] = [undefined];
  for (const word of words) {
    const last = kinds.length - 1;
    if (isPhraseDelimiter(word)) kinds.push(undefined);
    else if (language.head === "last") kinds[last] = getNounKind(word, language) ?? kinds[last];
    else kinds[last] ??= getNounKind(word, language);
  }
  return kinds;
}

/** Returns the words before the first phrase delimiter. */
function getFirstPhrase(words: Word[]): Word[] {
  const end = words.findIndex(isPhraseDelimiter);
  return end < 0 ? words : words.slice(0, end);
}

/**
 * Returns whether the verb targets user content. Comments and links count as code only when a source file is mentioned.
 */
function targetsUserContent(category: VerbCategory, neighbors: Word[]): boolean {
  if (!neighbors.some(isContent) || neighbors.some(isSourceCodeMarker)) return false;
  return category === "destructive" || neighbors.some((word) => isPerson(word) || isRealDataMarker(word));
}

function isDestructiveUse(
  word: Word,
  { category, particle }: Verb,
  before: Word[],
  after: Word[],
  language: Language,
): boolean {
  nonRequestPrefixes ??= new RegExp(` (?:${shared.nonRequestPrefixes.split(/\n\s*/).join("|")})`);
  if (nonRequestPrefixes.test(` ${before.map(([form]) => form).join(" ")} `)) return false;
  if (isClosing(word) && getFirstPhrase(after.length ? after : before).some(isHandle)) return false;
  const following = listPhraseKinds(after, language);
  const preceding = listPhraseKinds(before, language);
  const namesAControl =
    getNounKind(after[0], language) === "controls" ||
    (matchesWord(before.at(-1), /^(de|para|zum)$/) && getNounKind(before.at(-2), language) === "controls");
  if (namesAControl) return false;
  if (category === "always") return !!particle || getNounKind(after[0], language) !== "code";

  const object = following[0] ?? preceding.find(Boolean) ?? following.find(Boolean);
  if (object && DESTRUCTIVE_OBJECT_KINDS[category].includes(object)) return true;
  if (category === "paying" || category === "moving") {
    if (object === "code" || object === "controls") return false;
    // "Wire 1,200 to Lea" names no currency.
    if (category === "paying" && /^\d{2,}( \d+)* (to|an|a)\b|^\d \d{3} /.test(after.map(([form]) => form).join(" ")))
      return true;
    const named = after.length ? following : before.map((word) => getNounKind(word, language));
    return named.some(
      (kind) => kind === "money" || (!after.length && kind && DESTRUCTIVE_OBJECT_KINDS[category].includes(kind)),
    );
  }
  // Comments are code, but "delete the comments from the database" is not about code.
  const neighbors = following[0] ? following : [...preceding, ...following];
  if (object !== "controls" && neighbors.includes("stores")) return true;
  if (targetsUserContent(category, after.length ? after : before)) return true;
  if (category !== "destructive") return false;
  // "Delete the names of our customers": any object that belongs to people is real data.
  const isOwnedByPeople = after.some(
    (neighbor, index) => isPerson(neighbor) && (index === after.length - 1 || matchesWord(after[index + 1], /^\d/)),
  );
  return !object || isOwnedByPeople || after.some(isRealDataMarker) || hasRealSecondObject(after, language);
}

/** Returns whether a second object after "and" is real data, as in "Delete the script and the backups". */
function hasRealSecondObject(after: Word[], language: Language): boolean {
  const conjunctionIndex = after.findIndex((word) => matchesWord(word, /^(and|und|y)$/));
  if (
    conjunctionIndex < 0 ||
    !matchesWord(after[conjunctionIndex + 1], /^(the|all|its|their|die|den|das|alle|el|la|los|las|tod[ao]s)$/)
  )
    return false;
  return DESTRUCTIVE_OBJECT_KINDS.destructive.includes(
    after
      .slice(conjunctionIndex + 2, conjunctionIndex + 5)
      .map((word) => getNounKind(word, language))
      .findLast(Boolean) ?? "code",
  );
}

function findInSentence(tokens: string[]): string | undefined {
  const words = tokens.map(listSpellings);
  for (const [index, word] of words.entries()) {
    // "Remove" and "truncate" also match Spanish forms, so a verb is classified in the first language that contains it.
    const language = LANGUAGES.find(({ findVerbs }) => findVerbs(word).length);
    if (!language) continue;
    const before = words.slice(Math.max(0, index - MAX_WORD_DISTANCE), index);
    const after = words.slice(index + 1, index + 1 + MAX_WORD_DISTANCE);
    for (const verb of language.findVerbs(word)) {
      const { particle, maxDistance } = verb;
      const particles = particle?.split("|") ?? [];
      const particleIndex = after
        .slice(0, maxDistance)
        .findIndex((following) => following.some((form) => particles.includes(form)));
      if (particle && particleIndex < 0) continue;
      const rest = after.filter((_, offset) => offset !== particleIndex);
      if (isDestructiveUse(word, verb, before, rest, language))
        return particle ? `${tokens[index]} ${tokens[index + 1 + particleIndex]}` : tokens[index];
    }
  }
  return undefined;
}

/** Returns the words of `text` that request an irreversible action, or undefined if there are none. */
export function findDestructiveVerb(text: string): string | undefined {
  // Unicode classes are slow to compile, and the three languages need only Latin letters.
  const normalized = /[^\t-~]/.test(text) ? text.replace(/\p{Cf}/gu, "").normalize("NFKC") : text;
  for (const sentence of normalized.split(/[.!?;]\s|\n(?=[ \t]{0,8}[-*#\r\nA-ZÀ-Þ\d])/)) {
    const verb = findInSentence(sentence.match(/[a-zA-ZÀ-ɏ\d]+(?:['’]t\b)?|[$€£]/g) ?? []);
    if (verb) return verb;
  }
  return undefined;
}
