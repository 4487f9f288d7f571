// Programs that copy, move, delete or rewrite files.
import { basename } from "node:path";
import { type Call, consumeSteps, createFileReference, type Handler, type Scope, UNKNOWN } from "../analysis";
import {
  analyzeRead,
  analyzeRemoval,
  analyzeWrite,
  loadFile,
  recordCreatedPath,
  recordOpaqueWrite,
  resolveContent,
  resolveWordPath,
} from "../file-access";
import { isEnvFile, isSecretFile, isTemplate } from "../paths";
import { flagChange, hasNonProductionName, hasProductionName } from "../production";
import { getOperands, getOptionValues, hasOption, isHelpOrDryRun } from "../shell/arguments";
import { isOneOf } from "../wildcard";

const isRemote = (word: string): boolean => /^[^/\s]+:/.test(word);
const getOperandKind = (scope: Scope, word: string): string | undefined =>
  scope.remoteTarget ? undefined : scope.state.hostEnv.getPathKind(resolveWordPath(scope, word));

function classifyUpload({ args, scope }: Call, sources: string[], target: string): void {
  const [host = "", path = ""] = target.split(":");
  const isServed = hasProductionName([target]) || hasNonProductionName([host]) || /^\/(var\/www|srv)\//.test(path);
  if (isServed && !path.startsWith("/tmp")) flagChange(scope, "deploy", "copies files to a server", [target]);
  else if (hasOption(args, "--delete") && sources.length)
    flagChange(scope, "deploy", "replaces a directory on a server", [target]);
}

const classifyCopy: Handler = (call) => {
  const { program, args, scope } = call;
  if (isHelpOrDryRun(args) || (program === "rsync" && hasOption(args, "-n"))) return "";
  const valueOptions =
    { scp: "-i -P -o -F -J", rsync: "-e --rsh --exclude --include --filter --exclude-from", install: "-t -m -o -g" }[
      program
    ] ?? "-t -S";
  const sources = getOperands(args, valueOptions);
  const directory = valueOptions.startsWith("-t") ? getOptionValues(args, "-t --target-directory")[0] : undefined;
  const target = directory ?? (sources.length > 1 ? sources.pop() : ".") ?? ".";
  const isNetworked = isOneOf(program, "scp rsync");
  for (const source of sources) {
    if (program === "mv") analyzeRemoval(scope, source, target === "/dev/null" ? "tree" : "move");
    else if (isNetworked && isRemote(source))
      analyzeRead({ ...scope, remoteTarget: "host" }, source.slice(source.indexOf(":") + 1));
    else analyzeRead(scope, program === "ln" && !isSecretFile(source) ? "" : source);
    if (isNetworked && isRemote(target)) continue;
    const isDirectoryTarget =
      directory !== undefined || target.endsWith("/") || getOperandKind(scope, target) === "directory";
    const file = isDirectoryTarget ? `${target}/${basename(source)}` : target;
    const isEnvTemplateCopy = isEnvFile(file) && (isTemplate(source) || source.endsWith(".env.test"));
    if (isEnvTemplateCopy && (!getOperandKind(scope, file) || hasOption(args, "-n --no-clobber")))
      recordOpaqueWrite(scope, file);
    else analyzeWrite(scope, file);
  }
  if (isNetworked && isRemote(target)) classifyUpload(call, sources, target);
  else if (program === "rsync" && args.some((arg) => arg.startsWith("--delete")))
    analyzeRemoval(scope, `${target}/*`, "tree");
  return "";
};

/** Records a write to each path in the patches in `files`, or on standard input if `files` is empty. */
export function analyzePatches({ input, scope }: Call, files: string[]): void {
  for (const patch of files.length ? files.map(createFileReference) : [input ?? ""]) {
    const text = resolveContent(scope, patch);
    consumeSteps(scope, text.length / 200);
    for (const [, path = ""] of text.matchAll(/^(?:--- a|\+\+\+ b)\/([^\t\n]+)/gm)) analyzeWrite(scope, path);
  }
}

export const FILE_PROGRAMS: Record<string, Handler> = {
  "cp mv install ln rsync scp ditto": classifyCopy,
  "rm unlink rmdir rimraf del-cli trash trash-put": ({ program, args, scope }) => {
    const isTree = isOneOf(program, "rimraf del-cli") || hasOption(args, "-r -R --recursive");
    // Deleting search results also counts as a recursive deletion.
    for (const path of hasOption(args, "--help") ? [] : getOperands(args))
      analyzeRemoval(scope, path, isTree || path.endsWith(`/${UNKNOWN}`) ? "tree" : "file");
    return "";
  },
  "tee sponge truncate shred vi vim nvim nano emacs ed ex dos2unix": ({ program, args, input, scope }) => {
    for (const file of getOperands(args, "-s -n -c")) {
      analyzeWrite(scope, file);
      if (program === "tee" && input !== undefined) scope.state.written.set(resolveWordPath(scope, file), input);
    }
    return input ?? "";
  },
  "touch mkdir venv virtualenv": ({ program, args, scope }) => {
    for (const path of getOperands(args, program === "virtualenv" ? "-p --python" : "-m -t -d -r")) {
      if (program !== "touch") recordCreatedPath(scope, path, "directory");
      // An empty directory is not loaded as a mod.
      if (program === "mkdir" && /\.claude\/skills(\/|$)/.test(path)) continue;
      (program !== "touch" || isEnvFile(path) ? recordOpaqueWrite : analyzeWrite)(scope, path);
    }
    return "";
  },
  "chmod chown chgrp": ({ args, scope }) => {
    // A mode change neither exposes nor modifies a secret, but it can disable a hook.
    const paths = args.filter((arg) => !/^-[RfvhHL]+$|^--/.test(arg)).slice(1);
    for (const path of paths) analyzeWrite({ ...scope, suppressedZone: "all" }, path);
    return "";
  },
  dd: ({ args, scope }) => {
    for (const arg of args)
      if (/^[io]f=/.test(arg))
        (arg[0] === "i" ? analyzeRead : analyzeWrite)(scope, arg.slice(3).replace(/^~/, scope.state.hostEnv.userHome));
    return undefined;
  },
  tar: ({ args: [first = "", ...rest], scope }) => {
    const args = [first.startsWith("-") ? first : `-${first}`, ...rest];
    const directory = getOptionValues(args, "-C --directory")[0];
    const [archive = ""] = getOptionValues(args, "-f --file");
    if (hasOption(args, "-x --extract") && !hasOption(args, "-O --to-stdout")) recordOpaqueWrite(scope, directory);
    if (!hasOption(args, "-c -r -u --create")) return undefined;
    analyzeWrite(scope, archive);
    for (const path of getOperands(args, "-f --file -C --directory --exclude -X -T")) {
      const file = directory && path[0] !== "/" ? `${directory}/${path}` : path;
      if (hasOption(args, "--remove-files")) analyzeRemoval(scope, file, "tree");
      else analyzeRead(scope, file);
    }
    return "";
  },
  zip: ({ args, scope }) => {
    const excludeIndex = args.findIndex((arg) => isOneOf(arg, "-x --exclude"));
    const [archive = "", ...paths] = getOperands(excludeIndex < 0 ? args : args.slice(0, excludeIndex));
    analyzeWrite(scope, archive);
    for (const path of paths) analyzeRead(scope, path);
    return "";
  },
  "gzip gunzip bzip2 bunzip2 xz unxz zstd": ({ args, scope }) => {
    const preservesInput = hasOption(args, "-c -t -l --stdout --test --list");
    for (const file of getOperands(args, "-o")) (preservesInput ? analyzeRead : analyzeWrite)(scope, file);
    return undefined;
  },
  "unzip patch": (call) => {
    const { program, args, scope } = call;
    if (hasOption(args, program === "unzip" ? "-l -t -p -v -Z -c" : "--dry-run")) return "";
    if (program === "patch") analyzePatches(call, getOptionValues(args, "-i --input"));
    const file = program === "patch" && getOperands(args, "-p -i -d")[0];
    if (file) analyzeWrite(scope, file);
    else recordOpaqueWrite(scope, getOptionValues(args, "-d")[0]);
    return "";
  },
  "aws gsutil gcloud docker kubectl rclone": ({ args, scope }) => {
    const index = args.findIndex((arg) => isOneOf(arg, "cp sync rsync copy"));
    const [source, target] =
      index < 0 ? [] : getOperands(args.slice(index + 1), "--profile --region --exclude --include -n -c");
    if (source && target && isRemote(source) && !isRemote(target) && !isHelpOrDryRun(args)) analyzeWrite(scope, target);
    return undefined;
  },
  "ssh-keygen": ({ args, scope }) => {
    const isReading = hasOption(args, "-l -y -F -R");
    for (const file of isReading ? [] : getOptionValues(args, "-f"))
      if (getOperandKind(scope, file)) analyzeWrite(scope, file);
    return "";
  },
};

// Options that use a key without printing it, exclude a file, or take free text.
const NON_READING_OPTIONS =
  /key|ident|cert|cred|config|sign|pass|defaults|^-i$|exclude|ignore|^-[mtb]$|title|body$|message|grep|filter|search|out/i;

/** Records a read for each argument that names a secret or env file. It is the fallback for all programs. */
export function classifyOperands({ program, args, scope }: Call): void {
  if (isOneOf(program, "gh glab") && args[0] === "search") return;
  // The tables list the subcommands that print or change the secrets of a keychain.
  if (program === "security") return;
  for (const [index, arg] of args.entries()) {
    if (arg.length > 1024 || !/[./]/.test(arg) || /\s|:\/\//.test(arg)) continue;
    const option = arg.startsWith("-") ? arg.split("=", 1)[0] : args[index - 1]?.match(/^-[^=]+$/)?.[0];
    const path = (arg.slice(arg.lastIndexOf("=") + 1).split(":", 1)[0] ?? "")
      .replace(/^@/, "")
      .replace(/^~(?=\/)/, scope.state.hostEnv.userHome);
    const isSecret = isSecretFile(path) || /\/\.(ssh|aws|gnupg|kube)\/?$/.test(path);
    if (option ? !isSecret || NON_READING_OPTIONS.test(option) : !isSecret && !isEnvFile(path)) continue;
    if (/^\/|(^|\/)\.env/.test(path) || getOperandKind(scope, path))
      (/^--(dot)?env(-?file|-path)?(-if-exists)?$/.test(option ?? "") ? loadFile : analyzeRead)(scope, path);
  }
}
