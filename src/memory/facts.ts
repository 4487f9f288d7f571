// Facts: one small Markdown file each, global or of a project. The index is computed from them.
import { join } from "node:path";
import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import type { Project } from "../projects/registry";
import { cacheByFiles } from "../storage/cache";
import { getBoardPath, withBoardLock } from "../storage/home";
import { DAY_MS, formatLocalDate, parseDate } from "../system/clock";
import { getErrorMessage, MithraError, UsageError } from "../system/errors";
import { listDirectory, readText, removePath, writeAtomic } from "../system/files";
import { parseFrontMatter, patchFrontMatter } from "../system/front-matter";
import { collapseWhitespace, createSlug, truncateText } from "../system/text";

const MAX_FACT_LENGTH = 4000;
const MAX_WORKER_FACT_DAYS = 14;

export interface Fact {
  key: string;
  /** The project's name, or `global`. */
  scope: string;
  fact: string;
  /** The rationale. A fact that has one is a decision. */
  why?: string;
  author: string;
  date?: string;
  /** The last date on which it is valid. */
  until?: string;
  file: string;
}

export interface FactSearchResult {
  facts: Fact[];
  problems: string[];
}

function getFactsDirectory(ctx: Context, project: Project | undefined): string {
  return project ? join(project.folder, "memory") : getBoardPath(ctx, "memory");
}

function readFact(file: string, scope: string): Fact {
  const { data, content } = parseFrontMatter(readText(file) ?? "");
  const fields = new Map(
    Object.entries(data).map(([key, value]) => [key.toLowerCase(), typeof value === "string" ? value : undefined]),
  );
  const until = fields.get("until");
  if (until && !parseDate(until))
    throw new MithraError(`until "${truncateText(until, 30)}" must be a date such as 2027-01-31`);
  return {
    key: file.replace(/^.*\/|\.md$/gi, ""),
    scope,
    fact: content.replace(/\r\n?/g, "\n").trim(),
    why: fields.get("why"),
    author: fields.get("author") ?? "person",
    date: parseDate(fields.get("date") ?? ""),
    until: until && parseDate(until),
    file,
  };
}

function readScope(ctx: Context, project: Project | undefined): FactSearchResult {
  const directory = getFactsDirectory(ctx, project);
  const files = listDirectory(directory).flatMap((name) => (/^[^.].*\.md$/i.test(name) ? `${directory}/${name}` : []));
  const result: FactSearchResult = { facts: [], problems: [] };
  if (!files.length) return result;
  return cacheByFiles(ctx, "facts", [directory, ...files], () => {
    for (const file of files) {
      try {
        result.facts.push(readFact(file, project?.name ?? "global"));
      } catch (error) {
        result.problems.push(`${file}: ${getErrorMessage(error).replace(`${file} `, "it ")}`);
      }
    }
    result.facts.sort((a, b) => Date.parse(b.date ?? "9999") - Date.parse(a.date ?? "9999"));
    return result;
  });
}

/** Returns the unexpired facts that contain all `words`: the project's, then the global ones, each newest first. */
export function searchFacts(ctx: Context, project: Project | undefined, words: string[] = []): FactSearchResult {
  const scopes = [...(project ? [readScope(ctx, project)] : []), readScope(ctx, undefined)];
  const today = formatLocalDate(ctx.now());
  const searchTerms = words.flatMap((word) => word.toLowerCase().split(/\s+/));
  const matchesSearch = ({ key, fact, why, until }: Fact): boolean =>
    !(until && until < today) &&
    searchTerms.every((word) => `${key} ${fact} ${why ?? ""}`.toLowerCase().includes(word));
  return {
    facts: scopes.flatMap(({ facts }) => facts.filter(matchesSearch)),
    problems: scopes.flatMap(({ problems }) => problems),
  };
}

function findFact(ctx: Context, project: Project | undefined, key: string): Fact | undefined {
  return readScope(ctx, project).facts.find((fact) => createSlug(fact.key) === createSlug(key));
}

function resolveExpiryDate(ctx: Context, rawDate: string | undefined): string | undefined {
  const until = rawDate === undefined ? undefined : parseDate(rawDate);
  if (rawDate !== undefined && !until) throw new UsageError("--until must be a date such as 2027-01-31.");
  if (until && until < formatLocalDate(ctx.now()))
    throw new UsageError(`--until ${until} is in the past, so the fact would already be expired.`);
  const latestDate =
    ctx.actor.kind === "worker" ? formatLocalDate(ctx.now() + MAX_WORKER_FACT_DAYS * DAY_MS) : undefined;
  return latestDate && !(until && until < latestDate) ? latestDate : until;
}

export interface NewFact {
  key: string;
  fact: string;
  why?: string;
  until?: string;
}

/** Saves a fact, globally if `project` is undefined. Returns it, with the fact that it replaced. */
export async function saveFact(
  ctx: Context,
  project: Project | undefined,
  input: NewFact,
): Promise<{ fact: Fact; replaced?: Fact }> {
  if (project) assertProjectAccess(ctx, project);
  else assertNotWorker(ctx, "remember a global fact");
  const { actor } = ctx;
  const key = createSlug(input.key);
  const text = input.fact.replaceAll("\0", "").trim();
  if (!key || !text) throw new UsageError("A fact needs a key of letters or digits, and some text.");
  // The slug omits these characters, so C# would overwrite C++.
  if (/[+#]/.test(input.key)) throw new UsageError("A key can't contain + or #. Spell it out, as in cpp or c-sharp.");
  if (input.key.length > 48) throw new UsageError("A key has 48 characters at most. Put the rest into the fact.");
  if (text.length + (input.why?.length ?? 0) > MAX_FACT_LENGTH)
    throw new UsageError(
      `A fact has ${MAX_FACT_LENGTH} characters at most. Split it, or put it into the project's docs.`,
    );
  const author = actor.kind === "worker" ? `worker on ${actor.order}` : actor.kind;
  const fields = {
    author,
    date: formatLocalDate(ctx.now()),
    until: resolveExpiryDate(ctx, input.until),
    why: input.why && collapseWhitespace(input.why),
  };
  return withBoardLock(ctx, () => {
    const replaced = findFact(ctx, project, key);
    if (actor.kind === "worker" && replaced && !replaced.author.startsWith("worker")) {
      throw new MithraError(
        `${key} was written by a ${replaced.author}, and a worker can't replace it. Use another key.`,
      );
    }
    const file = replaced?.file ?? join(getFactsDirectory(ctx, project), `${key}.md`);
    const previousText = readText(file);
    if (previousText !== undefined && !replaced)
      throw new MithraError(`${file} can't be read. Fix the file, or use another key.`);
    // Front matter keys that the user added are preserved.
    const frontMatter = previousText
      ?.slice(0, previousText.length - parseFrontMatter(previousText).content.length)
      .trimEnd();
    writeAtomic(file, `${patchFrontMatter(frontMatter ? `${frontMatter}\n` : "", fields)}${text}\n`);
    return { fact: findFact(ctx, project, key) as Fact, replaced };
  });
}

/** Deletes and returns the fact `key`. A project fact takes precedence over a global one. */
export async function deleteFact(ctx: Context, project: Project | undefined, key: string): Promise<Fact> {
  assertNotWorker(ctx, "forget a fact");
  return withBoardLock(ctx, () => {
    const projectFact = project && findFact(ctx, project, key);
    if (projectFact) assertProjectAccess(ctx, project);
    const fact = projectFact ?? findFact(ctx, undefined, key);
    if (!fact) throw new MithraError(`There is no fact ${key}. See them with mithra recall.`);
    removePath(fact.file);
    return fact;
  });
}

/** Returns the index line of a fact, with its text truncated to `maxLength`. */
export function formatIndexLine({ key, scope, fact, why, author, until }: Fact, maxLength = 100): string {
  const labels = [
    scope === "global" && "global",
    why && "decision",
    author.startsWith("worker") && "by a worker",
    until && `until ${until}`,
  ].filter(Boolean);
  return `${key}${labels.length ? ` (${labels.join(", ")})` : ""}: ${truncateText(collapseWhitespace(fact), maxLength)}`;
}
