// Builds the sandbox's git configuration from an allowlist of the user's keys, because any other key may contain a token.
import { isAbsolute, join, resolve } from "node:path";
import type { Context } from "../actors/context";
import { formatConfigEntry, runGit } from "../git/exec";
import { expandPath } from "../storage/home";
import { containsCredential } from "./toolchains";

const HOOK_KEYS = /^(hooks?|secrets)\./;
const GENERAL_KEYS =
  /^(user\.(name|email)|init\.defaultbranch|commit\.(cleanup|template)|(safe|filter|apply|diff|merge|i18n)\..*|core\.(hookspath|excludesfile|attributesfile|autocrlf|safecrlf|eol|whitespace|quotepath|commentchar|precomposeunicode))$/;
const PATH_KEYS = /^(core\.(hookspath|excludesfile|attributesfile)|commit\.template)$/;

export interface SandboxGitConfig {
  /** The content of the sandbox's global configuration file. */
  text: string;
  /** The system and global configuration files, which may contain credentials. */
  sourceFiles: string[];
  /** The hook directories and other files that the configuration refers to. */
  referencedPaths: string[];
}

/** Reads the configuration in the user's repository `root`, so that conditional includes apply. */
export async function readSandboxGitConfig(ctx: Context, root: string): Promise<SandboxGitConfig> {
  const listing = await runGit(root, ["config", "--list", "-z", "--show-scope", "--show-origin"]);
  const entries = [...listing.matchAll(/(\w+)\0([^\0]*)\0([^\0\n]*)(?:\n([^\0]*))?\0/g)]
    .map(([, scope, origin = "", key = "", value = "true"]) => ({ scope, origin, key, value }))
    .filter(({ scope }) => scope !== "command");
  const globalEntries = entries.filter(({ scope }) => scope !== "local" && scope !== "worktree");
  const allowed = entries.filter(
    (entry) =>
      (HOOK_KEYS.test(entry.key) || (globalEntries.includes(entry) && GENERAL_KEYS.test(entry.key))) &&
      !containsCredential(`${entry.key}=${entry.value}`),
  );
  const gitConfigDirectory = join(ctx.env.XDG_CONFIG_HOME ?? join(ctx.userHome, ".config"), "git");
  return {
    text: allowed.map(({ key, value }) => formatConfigEntry(key, value)).join(""),
    sourceFiles: globalEntries.map(({ origin }) => resolve(root, origin.replace(/^file:/, ""))),
    referencedPaths: [
      join(gitConfigDirectory, "ignore"),
      join(gitConfigDirectory, "attributes"),
      ...entries
        .filter(({ key, value }) => PATH_KEYS.test(key) && (isAbsolute(value) || value.startsWith("~/")))
        .map(({ value }) => expandPath(value, ctx.userHome)),
    ],
  };
}
