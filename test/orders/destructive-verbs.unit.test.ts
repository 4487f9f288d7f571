import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findDestructiveVerb } from "../../src/orders/destructive-verbs/detect";

const notes = ["destructive-verbs.jsonl", "destructive-verbs-more.jsonl"].flatMap((file) =>
  readFileSync(new URL(`samples/${file}`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
);

test("classifies the model-labelled notes", () => {
  expect(
    notes.filter((note) => Boolean(findDestructiveVerb(note.text)) !== note.destructive).map((note) => note.text),
  ).toEqual([]);
});

test.each([
  ["Please SHUT the old box DOWN", "SHUT DOWN"],
  ["alte Backups loeschen", "loeschen"],
  ["ueberweise Jonas 400 Euro", "ueberweise"],
  ["fahr den Testserver heute Abend runter", "fahr runter"],
  ["las copias viejas, bórralas", "bórralas"],
  ["hay que dar de baja el dominio", "dar baja"],
  ["pay Lea for the icons", "pay"],
  ["Jonas für die Icons bezahlen", "bezahlen"],
  ["shut down search", "shut down"],
  ["wire 2k to the contractor", "wire"],
  ["delete the Facebook page", "delete"],
  ["send Tom $300", "send"],
  ["remove inactive users", "remove"],
  ["delete the spam comments from the database", "delete"],
  ["delete the script and the backups", "delete"],
  ["Fix the header.\n\n- don't forget to wipe\n  the bucket", "wipe"],
])("returns the destructive verb in %j", (text, words) => {
  expect(findDestructiveVerb(text)).toBe(words);
});

test.each([
  "remove the unused import",
  "delete dead code in the user service",
  "remove the old user settings page",
  "truncate user names in the sidebar",
  "pay attention to contrast",
  "Fix the issue with invoice totals",
  "drop support for Node 16",
  "clean up the user profile component",
  "close the modal on Escape",
  "cancel the pending request when the component unmounts",
  "wire up the settings page",
  "move the helper into its own file",
  "send a welcome mail after signup",
  "show an empty state when there are no orders",
  "Add a test for the parser. Do not delete any data.",
  "let users delete their own drafts",
  "Add pagination to the users table",
  "stop logging the request body",
  "return 404 for an unknown invoice",
  "Add an end-to-end test for the orders API",
  "Handle empty rows in the CSV export",
  "ungenutzte Importe entfernen",
  "Zahl der Nutzer im Dashboard anzeigen",
  "elimina el código muerto del módulo de usuarios",
  "cargar los datos del usuario al iniciar",
])("finds no destructive verb in: %s", (text) => {
  expect(findDestructiveVerb(text)).toBeUndefined();
});

test("reads to the end of a 100 kB body", () => {
  expect(findDestructiveVerb(`${"remove the unused import ".repeat(4000)}. Then wipe the bucket`)).toBe("wipe");
});
