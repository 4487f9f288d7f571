// Cleans untrusted text before a model reads it.
import { stripVTControlCharacters } from "node:util";
import { stripControlCharacters } from "./text";

/** Removes ANSI escape codes, control characters and format characters, which a model reads but the user cannot see. */
export function removeInvisibleCharacters(text: string): string {
  return stripControlCharacters(stripVTControlCharacters(text.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")))
    .replace(/[^\P{Cf}\u200c\u200d]/gu, "")
    .replaceAll("\u00a0", " ");
}
