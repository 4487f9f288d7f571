// Routes a note to the project that it names. The classifier cannot override this route.
import type { Project } from "../projects/registry";
import type { ParsedEntry } from "./create-order";
import type { Note } from "./parse";
import { parseNoteLabel } from "./store";

export interface Route {
  project?: string;
  /** The subject without a prefix that only named the project. */
  subject: string;
}

/** Normalizes case and separators, so that `My Shop`, `my_shop` and `my-shop` compare equal. */
function normalizeName(text: string): string {
  return (
    text
      .normalize("NFC")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join(" ");
}

function findPrefixRoute(line: string, findProject: (name: string) => string | undefined): Route | undefined {
  const [, colonPrefix, bracketPrefix, rest = ""] =
    line.match(/^(?:([^:[\]]{1,60}):|\[([^\]]{1,60})\]:?)\s*(.*)/) ?? [];
  const project = findProject(colonPrefix ?? bracketPrefix ?? "");
  if (project) return { project, subject: rest };
  // An error tracker's short id, such as "SHOP-1F - TypeError", stays in the title.
  const trackerProject = findProject(line.match(/^([A-Z\d_-]{1,60})-[A-Z\d]{1,5} - /)?.[1] ?? "");
  return trackerProject ? { project: trackerProject, subject: line } : undefined;
}

/** Returns the project that `subject` mentions, if there is exactly one. `shop-admin` and `workshop` do not match `shop`. */
function findMentionedProject(subject: string, projects: string[]): string | undefined {
  const tokens = subject.split(/[^\p{L}\p{N}\p{M}_.-]+/u).map(normalizeName);
  const tokenMatches = projects.filter((name) => tokens.includes(normalizeName(name)));
  const phraseMatches = projects.filter(
    (name) => normalizeName(name).includes(" ") && ` ${tokens.join(" ")} `.includes(` ${normalizeName(name)} `),
  );
  const matches = [...new Set([...tokenMatches, ...phraseMatches])];
  return matches.length === 1 ? matches[0] : undefined;
}

/** Returns the route of `note`. A plus address takes precedence over a subject prefix, and a prefix over a mention. */
export function routeNote(note: Pick<Note, "subject" | "text" | "recipients">, projects: string[]): Route {
  const findProject = (name: string): string | undefined =>
    projects.find((project) => project === name) ??
    projects.find((project) => normalizeName(name) !== "" && normalizeName(project) === normalizeName(name));
  const addressProject = note.recipients
    .map((address) => findProject(address.match(/\+([^@]+)@/)?.[1] ?? ""))
    .find(Boolean);
  const [firstLine = "", ...nextLines] = note.text.split("\n", 4);
  const prefixRoute = findPrefixRoute(note.subject, findProject);
  const project =
    addressProject ??
    (prefixRoute ?? findPrefixRoute(firstLine, findProject))?.project ??
    findMentionedProject(note.subject, projects);
  // If the subject is only the project name, the title comes from the body.
  const isOnlyProjectName = prefixRoute?.subject === "" || findProject(note.subject) !== undefined;
  if (isOnlyProjectName)
    return {
      project,
      subject: [firstLine, ...nextLines].find((line) => line && line !== note.subject) ?? note.subject,
    };
  return { project, subject: prefixRoute && prefixRoute.project === project ? prefixRoute.subject : note.subject };
}

export function getEntryRoute(entry: ParsedEntry, projects: Project[]): { project?: Project; subject: string } {
  const { project, subject } = routeNote(
    entry.content.note,
    projects.map(({ name }) => name),
  );
  const findByName = (name?: string): Project | undefined => projects.find((candidate) => candidate.name === name);
  return { project: findByName(parseNoteLabel(entry.name)?.project) ?? findByName(project), subject };
}
