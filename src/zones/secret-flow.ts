// Tracks the values of secrets through a command, to distinguish using one from printing or copying it.
import { type Call, createUnknownOutput, flagRule, type Scope, UNKNOWN } from "./analysis";
import { getOperands, getOptionValues, hasOption } from "./shell/arguments";
import { isOneOf } from "./wildcard";

/** The placeholder for the output of `env`. */
export const ENVIRONMENT = `${UNKNOWN}(env)`;

/** Marks an unknown output that contains the value of a secret. */
const TAINT = "tainted:value";

export const isTainted = (text = ""): boolean => text.includes(TAINT);
export const removeTaint = (text: string): string => text.replaceAll(TAINT, "");
export const createTaintedOutput = (words: string[]): string => createUnknownOutput([TAINT, ...words]);

export function isSecretName(name: string): boolean {
  return (
    /^[A-Z\d_]*(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|APIKEY|_(KEY|KEY_BASE|PASS|PAT))$/.test(name) &&
    !/(PUBLIC|PUBLISHABLE|ANON|SITE|CACHE|SORT|PRIMARY|PARTITION|ISSUE|PROJECT|S3|OBJECT|SSH|GPG|HOST)_KEY$|(PAGE|NEXT)_TOKEN$/.test(
      name,
    )
  );
}

/** Returns the session's environment variables that contain a secret, as [name, value]. */
export function listSecretVariables({ remoteTarget, state: { hostEnv } }: Scope): [string, string][] {
  return Object.entries(remoteTarget ? {} : hostEnv.env).flatMap(([name, value]): [string, string][] =>
    value && (isSecretName(name) || /^\w+:\/\/[^/@:]*:[^/@]+@/.test(value)) ? [[name, value]] : [],
  );
}

/** Programs whose stdout is derived from their input. */
export const FILTERS =
  "cat head tail sort uniq cut tr grep egrep fgrep rg sed awk jq yq base64 base32 xxd od hexdump strings rev paste fold column nl tac";
const MUTATING_VERB =
  /(^|[:-])(set|put|patch|create|add|update|edit|delete|destroy|remove|rm|unset|rotate|import|write|store|renew|regenerate|reset|bulk|share|pull)($|[:-])/;

/** Returns whether a secret that `call` reads goes only to its stdout, which another command receives. */
export function isCapturedRead({ program, args, scope }: Call, hasHandler: boolean): boolean {
  if (!scope.stdout) return false;
  if (isOneOf(program, FILTERS)) return true;
  const isCli = !hasHandler || isOneOf(program, "gh glab aws gcloud az kubectl heroku fly op doppler vercel terraform");
  return isCli && !args.slice(0, 5).some((arg) => MUTATING_VERB.test(arg) || isOneOf(arg, "cp sync copy upload"));
}

const BODY_OPTIONS =
  "-d --data --data-raw --data-binary --data-urlencode --json -F --form --post-data --body -b --message -m -f";

/** Returns whether `call` stores or sends a secret that it receives, rather than authenticating with it. */
export function isCopyingSecret({ program, args, input }: Call): boolean {
  if (isTainted(input) && !isOneOf(program, `${FILTERS} xargs read wc sudo ssh-add sha256sum shasum md5sum`))
    return !args.some((arg) => /^--.*(stdin|with-token)$/.test(arg));
  if (!args.some(isTainted)) return false;
  if (isOneOf(program, "sed mail sendmail nc http https xh")) return true;
  return isOneOf(program, "curl wget gh glab git") && getOptionValues(args, BODY_OPTIONS).some(isTainted);
}

/** Returns whether sed's only command replaces everything from the first `=`, or the whole line by its captured name. */
function isRedactingSed(args: string[]): boolean {
  const [script = ""] = getOperands(args);
  if (args.some((arg) => /^-(?![nEre]+$)/.test(arg)) || getOptionValues(args, "-e").length > 1) return false;
  const [command, pattern = "", replacement = "", flags = "", ...rest] = script.slice(0, 200).split(script[1] ?? "/");
  if (command !== "s" || rest.length || !/^[gp]*$/.test(flags)) return false;
  if (/^=\.[*+]\$?$/.test(pattern)) return !/[&\\]/.test(replacement);
  const capturesName = /^\^?\(\[(\^#?=#?|[\w-]+)\][*+]=?\)=?\.[*+]\$?$/.test(pattern.replaceAll("\\", ""));
  return capturesName && !/&|\\[^1]/.test(replacement);
}

/** Returns whether the filter prints no values of NAME=value lines: only names, counts or a constant in place of each value. */
export function isRedactingFilter(program: string, args: string[]): boolean {
  const line = args.join(" ");
  if (program === "wc") return true;
  if (program === "cut")
    return (
      (args.includes("-d=") || getOptionValues(args, "-d --delimiter")[0] === "=") &&
      getOptionValues(args, "-f --fields").join() === "1" &&
      !hasOption(args, "--complement")
    );
  if (program === "awk") return /^-F ?= (\/[^/]*\/ ?|NF ?)?\{ ?print \$1( ?"[^"]*")?;? ?\}( [^ ]+)*$/.test(line);
  if (program === "sed") return isRedactingSed(args);
  if (!isOneOf(program, "grep egrep rg")) return false;
  if (hasOption(args, "-c -q -l --count --quiet --files-with-matches")) return true;
  const patterns = args.filter((arg) => !arg.startsWith("-")).slice(0, 1);
  return (
    hasOption(args, "-o --only-matching") &&
    getOptionValues(args, "-e -f").length < 2 &&
    patterns.some((pattern) => /^\^(\[\^#?=#?\]|\[[\w-]+\]|\\w|[\w()|*+]|\\\+)+=?$/.test(pattern.slice(0, 200)))
  );
}

/** Flags the secrets in `output`, which the whole command prints. */
export function classifyOutput(scope: Scope, output: string): void {
  const { state } = scope;
  const names = output.match(/(?<=\uE000)[A-Z][A-Z\d_]{0,80}(?!\w)/g) ?? [];
  const secrets = names.length || output.includes(ENVIRONMENT) ? listSecretVariables(scope) : [];
  const name = names.find((candidate) => isSecretName(candidate) || secrets.some(([secret]) => secret === candidate));
  if (name) flagRule(scope, "secret", `prints the value of ${name}`);
  else if (output.includes(ENVIRONMENT) && secrets.length)
    flagRule(scope, "env-file", `prints the environment, which contains ${secrets[0]?.[0]}`);
  // After a secret file was loaded, any variable may contain one of its values.
  if (state.isSecretExposed || isTainted(output) || names.length || output.includes(ENVIRONMENT))
    for (const finding of state.findings.values()) delete finding.isUseOnly;
}
