// Keeps docs/cli.md and docs/settings.md in step with the code, and checks the manual's links.
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program";
import { MAIL_KEYS } from "../../src/config/mail";
import { MACHINE_SETTINGS, PROJECT_SETTINGS } from "../../src/config/schema";
import { renderReference } from "./render-reference";

const ROOT = join(__dirname, "../..");

function readProjectFile(path) {
  return readFileSync(join(ROOT, path), "utf8");
}

/** Returns `[name, second cell]` for each table row under `heading` in docs/settings.md. */
function readSettingRows(heading) {
  const section = readProjectFile("docs/settings.md").split(`\n## ${heading}\n`)[1].split("\n## ")[0];
  return [...section.matchAll(/^\| `([^`]+)` \| ([^|]*) \|/gm)].map(([, name, cell]) => [name, cell]);
}

/** Returns the anchors that GitHub generates for the headings of `markdown`. */
function listAnchors(markdown) {
  const headings = markdown.replace(/^```.*?^```/gms, "").match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("docs/cli.md matches the commands' definitions", async () => {
  await expect(renderReference(await createProgram())).toMatchFileSnapshot(join(ROOT, "docs/cli.md"));
});

test.each([
  ["Project settings", PROJECT_SETTINGS],
  ["Machine settings", MACHINE_SETTINGS],
])("%s in docs/settings.md has exactly one row for each key, with its default", (heading, schema) => {
  // A default is written as code. Plain text, such as "inferred", stands for an undefined or empty default.
  const documentedDefaults = readSettingRows(heading).map(([key, cell]) => [key, cell.match(/^`(.*)`$/)?.[1] ?? ""]);
  const defaults = Object.entries(schema).map(([key, { initial }]) => [key, [initial ?? []].flat().join(", ")]);
  expect(documentedDefaults.sort()).toEqual(defaults.sort());
});

test("docs/settings.md has exactly one row for each mail setting", () => {
  const documentedKeys = readSettingRows("Mail settings").map(([key]) => key);
  expect(documentedKeys.sort()).toEqual(MAIL_KEYS.map((key) => `mail.${key}`).sort());
});

test("docs/settings.md lists exactly the MITHRA_* variables in src/", () => {
  const source = globSync("src/**/*.{ts,tsx}", { cwd: ROOT }).map(readProjectFile).join("\n");
  const constantNames = new Set(source.match(/(?<=\bconst )MITHRA_\w+/g));
  const variableNames = new Set(source.match(/\bMITHRA_\w+/g)).difference(constantNames);
  const documentedNames = readSettingRows("Environment variables").map(([name]) => name);
  expect(documentedNames.filter((name) => name.startsWith("MITHRA_")).sort()).toEqual([...variableNames].sort());
});

test("every relative link in the manual points to an existing file and heading", () => {
  const brokenLinks = globSync(["*.md", "docs/*.md"], { cwd: ROOT }).flatMap((page) =>
    [...readProjectFile(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !listAnchors(readProjectFile(target)).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(brokenLinks).toEqual([]);
});

test("the README links every page of the manual", () => {
  const readme = readProjectFile("README.md");
  expect(globSync("docs/*.md", { cwd: ROOT }).filter((page) => !readme.includes(`](${page})`))).toEqual([]);
});
