// Detects files that a commit or push for the user must not publish.
import { basename } from "node:path";
import { findListedZone, matchesPathEntry, type ZoneLists } from "../zones/lists";
import { isEnvFile, isSecretFile, isTemplate } from "../zones/paths";

/** Includes .env.test and .env.ci, which agents may edit freely but which can contain real keys. */
const ENV_FILE = /^(?!.*\.([cm]?[jt]sx?|py|rb|md)$)(\.env(rc)?[._-].*|.*\.env|\.dev\.vars\..*)$/i;
const PACKAGE_CONFIG =
  /(^|\/)(\.npmrc|\.yarnrc(\.yml)?|\.?bunfig\.toml|pip\.(conf|ini)|uv\.toml|\.condarc|\.gemrc|\.bundle\/config|\.cargo\/config(\.toml)?|gradle\.properties|settings\.xml|nuget\.config|auth\.(json|toml)|\.sentryclirc)$/i;
/** A value that starts with `$`, `%` or `{` refers to a variable, and is no credential. */
const LITERAL_CREDENTIAL =
  /(token|_auth|authident|secret|passw(or)?d|api[_-]?key|BUNDLE_\w+__\w+)["']?( *[=:] *| +(?=")| +value=|>)["']?[^\s"'$%{<]|:\/\/[^/\s:@]*:[^/\s@$%{][^/\s@]*@|"(github-oauth|gitlab-token|bearer)"/i;

function isGreen(path: string, lists: ZoneLists): boolean {
  return findListedZone(lists, (entry) => matchesPathEntry(entry, path)) === "green";
}

/** Returns whether `path` is a key, credential file or env file that is not on the project's green list. */
export function hasSecretName(path: string, lists: ZoneLists): boolean {
  const isEnv = isEnvFile(path) || (ENV_FILE.test(basename(path)) && !isTemplate(path));
  return (isEnv || isSecretFile(path)) && !isGreen(path, lists);
}

/** Returns whether `path` configures a package manager. Such a file is secret only if it has a literal credential. */
export function isPackageConfig(path: string, lists: ZoneLists): boolean {
  return PACKAGE_CONFIG.test(path) && !isGreen(path, lists);
}

export function hasLiteralCredential(content: string): boolean {
  return LITERAL_CREDENTIAL.test(content);
}
