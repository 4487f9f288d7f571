// Merges a project's project.md, setting by setting.
import { PROJECT_SETTINGS, type SettingsSchema } from "../../config/schema";
import { findSettingKey } from "../../config/settings";
import { parseFrontMatter, patchFrontMatter } from "../../system/front-matter";
import { getFileVersions, type MergeContext } from "./files";
import type { ProjectDirectory } from "./match-projects";
import {
  findChangedSide,
  indexByKey,
  type MergeInputs,
  mapSides,
  mergeByKey,
  mergeLines,
  selectChangedVersion,
} from "./three-way";

/** Each machine may identify the repository differently, so a conflict in these keys needs no notice. */
const REPOSITORY_KEYS = ["remote", "root"];

/** Returns the merged entries of the list setting `key`, or undefined if it is not a list. */
function mergeList(key: string, values: MergeInputs<unknown>): string[] | undefined {
  const setting = (PROJECT_SETTINGS as SettingsSchema)[findSettingKey(PROJECT_SETTINGS, key) ?? ""];
  if (!Array.isArray(setting?.initial)) return undefined;
  const lists = mapSides(values, (value) => indexByKey((setting.read(value) ?? []) as string[], (entry) => entry));
  return [...mergeByKey(lists, selectChangedVersion).values()];
}

/** Returns the local text, with the front matter comments that the remote added and with both bodies merged. */
function mergeProse(texts: MergeInputs<string>): string {
  const content = mapSides(texts, (text) => parseFrontMatter(text).content);
  const frontMatter = texts.ours.slice(0, texts.ours.length - content.ours.length);
  const comments = texts.theirs.slice(0, texts.theirs.length - content.theirs.length).match(/^#.*\r?\n/gm) ?? [];
  const added = comments.filter((line) => !texts.base.includes(line) && !frontMatter.includes(line)).join("");
  const commented = frontMatter.replace(/^---\s*$(?![\s\S]*^---)/m, (end) => added + end);
  return `${commented}${/(^|\n)$/.test(commented) ? "" : "\n"}${mergeLines(content)}`;
}

/** Returns the merged project.md. The remote id is kept, and the local id is added to `formerly`. */
export function mergeSettings(
  { base, ours, theirs }: { base?: ProjectDirectory; ours: ProjectDirectory; theirs: ProjectDirectory },
  name: string,
  { machine, notice }: MergeContext,
): string {
  const texts = getFileVersions({ base: base?.files, ours: ours.files, theirs: theirs.files }, "project.md");
  const side = findChangedSide(texts);
  const text = side ? texts[side] : mergeProse(texts);
  const [id, ...formerly] = new Set([...theirs.ids, ...ours.ids]);
  const mergedValues = new Map<string, unknown>([
    ["id", id],
    ["formerly", formerly.length ? formerly : undefined],
  ]);
  for (const key of side ? [] : Object.keys({ ...ours.data, ...theirs.data })) {
    if (mergedValues.has(key) || !/^[\w -]+$/.test(key)) continue;
    const values = { base: base?.data[key], ours: ours.data[key], theirs: theirs.data[key] };
    const formatted = mapSides(values, (value) => (value === undefined ? "not set" : JSON.stringify(value)));
    const winner = findChangedSide(formatted);
    const list = winner ? undefined : mergeList(key, values);
    mergedValues.set(key, list ?? values[winner ?? "theirs"]);
    if (!winner && !list && !REPOSITORY_KEYS.includes(key))
      notice(
        `Two machines changed ${key} of ${name}. It is now ${formatted.theirs}; ${machine} had ${formatted.ours}.`,
      );
  }
  const { data } = parseFrontMatter(text);
  const changes = [...mergedValues].filter(([key, value]) => JSON.stringify(data[key]) !== JSON.stringify(value));
  return changes.length ? patchFrontMatter(text, Object.fromEntries(changes)) : text;
}
