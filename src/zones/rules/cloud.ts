// Cloud CLIs have too many mutating subcommands to list. In production, every command that is not a known read is flagged.
import { getOptionValues } from "../shell/arguments";
import { isOneOf } from "../wildcard";

const CLOUD_CLIS =
  "aws gcloud az doctl hcloud scw linode-cli oci openstack vultr-cli ibmcloud civo exo upctl yc kubectl heroku fly docker";
/** Uploads with `cp` and `sync`, and commands run through `ssh` and `exec`, have rules of their own. */
const READ_WORDS =
  "list ls show describe get view status info logs log tail read wait history validate exists query search lookup check test verify " +
  "inspect top stats events diff explain version versions help whoami login logout auth config configure context download export " +
  "cat du head scan select filter estimate preview presign count metrics usage dashboard open browse doctor ping proxy forward tunnel " +
  "connect ssh sftp console exec cp sync rsync copy kustomize api-resources cluster-info completion ps images pull build save port df  execute-sql";
/** These also mark a compound verb as a read, as in `admin-get-user` or `pg:info`. */
const READ_PARTS =
  "list ls show describe get view status info logs tail read wait history validate query search lookup check verify help " +
  "psql cli diagnose outliers locks blocking print capture download forward select statement";
/** Commands that list their resources when no verb follows. */
const LISTINGS =
  "releases apps addons domains certs pg redis pipelines access drains features labs regions spaces maintenance authorizations buildpacks stack pg:backups";
const CHANGE_WORDS =
  "create update delete destroy terminate remove rm stop start restart reboot reset resize patch set add deploy enable disable suspend resume poweroff rebuild";

/** Returns the operands of `args`, without any word that may be the value of an option. */
const getCommandWords = (args: string[]): string[] =>
  args.filter(
    (arg, index) =>
      !arg.startsWith("-") &&
      (!/^-[^=]+$/.test(args[index - 1] ?? "") || /^(-q|--(quiet|debug|no-.*))$/.test(args[index - 1] ?? "")),
  );

/** Renames the operands after a mutating verb that equal a read-only verb, as in `volume delete logs`. */
export function maskResourceNames(program: string, args: string[]): string[] {
  if (!isOneOf(program, CLOUD_CLIS) || isOneOf(program, "aws az kubectl heroku fly docker")) return args;
  // The first word is a command group, as in `gcloud deploy releases list`.
  const verb = getCommandWords(args)
    .slice(1)
    .find((word) => isOneOf(word, CHANGE_WORDS));
  const verbIndex = verb ? args.lastIndexOf(verb) : args.length;
  return args.map((arg, index) =>
    index > verbIndex && isOneOf(arg.split("-", 1)[0], READ_WORDS) ? `name:${arg}` : arg,
  );
}

/** Returns the words that select the target of a cloud command, or undefined if the command is a known read. */
export function findCloudChangeTarget(program: string, args: string[]): string[] | undefined {
  if (!isOneOf(program, CLOUD_CLIS)) return undefined;
  const words = getCommandWords(args).slice(0, isOneOf(program, "aws docker kubectl") ? 2 : 6);
  // After an option without a value, the first operand is the verb.
  if (
    isOneOf(
      args.find((arg) => !arg.startsWith("-")),
      READ_WORDS,
    )
  )
    return undefined;
  const isRead = (word: string): boolean =>
    isOneOf(word, READ_WORDS) ||
    (!word.startsWith("name:") &&
      /^[a-z:-]+$/.test(word) &&
      word.split(/[:-]/).some((part) => isOneOf(part, READ_PARTS)));
  if (!words.length || words.some(isRead) || (words.length === 1 && isOneOf(words[0], LISTINGS))) return undefined;
  // An image tag or a Compose file named production does not select a production host.
  return program === "docker"
    ? getOptionValues(args.slice(0, args.indexOf(words[0] ?? "")), "-c --context -H --host")
    : args;
}
