// Collects the licence texts of the packages that esbuild bundled.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

/** Returns the notice of the package in `directory`: its licence files or, if it ships none, its manifest's author. */
function formatNotice(directory: string): string {
  const { name, version, license, author }: Manifest = JSON.parse(
    readFileSync(join(directory, "package.json"), "utf8"),
  );
  const texts = readdirSync(directory)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .sort()
    .map((file) => readFileSync(join(directory, file), "utf8").replaceAll("\r\n", "\n").trim());
  if (!texts.length && !license) throw new Error(`Cannot bundle ${name}: ${directory} declares no licence.`);
  const authorName = typeof author === "object" ? author.name : author;
  const body = texts.join("\n\n") || `The package ships no licence file. Author: ${authorName ?? "not stated"}.`;
  return `${name} ${version}${license ? ` (${license})` : ""}\n\n${body}\n`;
}

/** Returns the notices of all packages among the inputs of `metafiles`, sorted by package name. */
export function formatLicenseNotices(metafiles: Metafile[]): string {
  const directories = metafiles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => path.match(/^node_modules\/(.*\/node_modules\/)?(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const notices = new Set([...new Set(directories)].map(formatNotice));
  return ["The files in this directory bundle the following packages.\n", ...[...notices].sort()].join(
    `\n${"-".repeat(80)}\n\n`,
  );
}
