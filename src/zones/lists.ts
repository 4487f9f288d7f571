// The project's green, yellow and red lists. Each entry is matched as a path glob and as a command prefix.
import { matchesGlob } from "../system/globs";
import type { Verdict } from "./policy";
import { matchesWildcard } from "./wildcard";

export interface ZoneLists {
  green: string[];
  yellow: string[];
  red: string[];
}

const normalizeCommand = (text: string): string => text.trim().replace(/^\.\//, "");

export function matchesPathEntry(entry: string, path: string): boolean {
  // As in .gitignore, `*.sql` matches in every directory.
  // Case is ignored, as on the default file system of macOS.
  return matchesGlob(path.toLowerCase(), (/^\*[^/]*$/.test(entry) ? `**/${entry}` : entry).toLowerCase());
}

export function matchesCommandEntry(entry: string, words: string[]): boolean {
  const pattern = normalizeCommand(entry).replace(/["']/g, "").replace(/\s+/g, " ");
  if (!pattern.includes(" "))
    return !pattern.startsWith("*") && matchesWildcard(normalizeCommand(words[0] ?? ""), pattern);
  const line = normalizeCommand(words.join(" "));
  return matchesWildcard(line, pattern) || matchesWildcard(`${line} `, `${pattern.replace(/ \*$/, "")} *`);
}

/** Returns the zone of the entries that satisfy `matchesEntry`. Red takes precedence over yellow, and yellow over green. */
export function findListedZone(
  lists: ZoneLists,
  matchesEntry: (entry: string, zone: keyof ZoneLists) => boolean,
): Verdict | "green" | undefined {
  for (const zone of ["red", "yellow"] as const) {
    const entry = lists[zone].find((candidate) => matchesEntry(candidate, zone));
    if (entry) return { rule: "project", zone, why: `matches "${entry}" in the project's ${zone} list` };
  }
  return lists.green.some((entry) => matchesEntry(entry, "green")) ? "green" : undefined;
}
