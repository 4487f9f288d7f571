// Classifies reads, writes and deletions of a path for all tools.

import { basename, dirname, join, relative, resolve } from "node:path";
import { consumeSteps, flagRule, isKnown, parseFileReference, recordFinding, type Scope, UNKNOWN } from "./analysis";
import { classifyComputedWrite } from "./computed-paths";
import type { HostEnvironment } from "./environment";
import { findNestedCheckouts, hasUnsavedWork, hasUntrackedWork, isFullyTracked } from "./git-state";
import { findListedZone, matchesPathEntry } from "./lists";
import { findSensitiveKind, isEnvFile, isGuardFile, isSecretFile, isShellStartupFile } from "./paths";
import { createVerdict, type Verdict } from "./policy";
import { isProductionHost } from "./production";
import { isOneOf } from "./wildcard";

const GENERATED_DIRECTORIES = "node_modules .git dist build target coverage vendor venv .venv .next .cache __pycache__";
const SECRET_DIRECTORY =
  /(^|\/)(\.(ssh|aws|gnupg|kube|azure|docker|password-store)|\.?secrets|\.config\/(anthropic|gcloud|gh)|Keychains)$/;
const DEVICE = /^\/dev\/(?!null$|zero$|std|tty|fd\/|pts\/|shm\/|u?random$|tcp\/|udp\/|full$)/;

const isWithin = (path: string, directory: string): boolean =>
  path === directory || path.startsWith(directory.endsWith("/") ? directory : `${directory}/`);

/** Returns the absolute path for `word`, resolving symlinks as the kernel does: `link/..` is the target's parent. */
export function resolveWordPath(scope: Scope, word: string, followLastSymlink = true): string {
  const { hostEnv } = scope.state;
  // A longer path cannot exist, and only its prefix and basename affect the result.
  const truncatedWord = word.length > 1024 ? `${word.slice(0, 512)}${word.slice(-512)}` : word;
  const rawPath =
    truncatedWord.startsWith("/") || truncatedWord.startsWith(UNKNOWN)
      ? truncatedWord
      : `${scope.shell.cwd}/${truncatedWord}`;
  consumeSteps(scope, 4 + truncatedWord.split("/").length);
  if (scope.remoteTarget || !rawPath.startsWith("/")) return rawPath;
  const path = (rawPath.includes("/..") ? rawPath.split(/\/\.\.(?=\/|$)/) : [rawPath]).reduce(
    (directory, rest) => `${dirname(hostEnv.resolveRealPath(resolve(directory)))}${rest}`,
  );
  const absolutePath = resolve(path);
  if (absolutePath.startsWith("/dev/") || absolutePath.startsWith("/proc/")) return absolutePath;
  return followLastSymlink || rawPath.endsWith("/") || rawPath.endsWith("/.")
    ? hostEnv.resolveRealPath(absolutePath)
    : join(hostEnv.resolveRealPath(dirname(absolutePath)), basename(absolutePath));
}

function isLocal(scope: Scope, path: string): boolean {
  return !scope.remoteTarget && path.startsWith("/") && !path.startsWith("/dev/");
}

export function isTemporary(hostEnv: HostEnvironment, path: string): boolean {
  const protectedDirectories = [hostEnv.userHome, hostEnv.mithraHome, ...hostEnv.claudeHomes];
  return hostEnv.tempDirectories.some(
    (temp) =>
      isWithin(path, temp) &&
      !protectedDirectories.some((home) => isWithin(home, path) || (isWithin(path, home) && !isWithin(temp, home))),
  );
}

/** Returns `path` relative to its checkout root, or to the working directory outside a repository. */
function findProjectRelativePath(scope: Scope, path: string): string | undefined {
  const { hostEnv } = scope.state;
  if (!isLocal(scope, path)) return undefined;
  const root = hostEnv.findContainingCheckout(dirname(path))?.root ?? hostEnv.cwd;
  return isWithin(path, root) ? path.slice(root === "/" ? 1 : root.length + 1) : undefined;
}

function containsSecrets(scope: Scope, path: string): boolean {
  const { hostEnv } = scope.state;
  if (path === join(hostEnv.userHome, ".npmrc")) return true;
  if (hostEnv.getPathKind(path) !== "directory")
    return isSecretFile(path) || (basename(path)[0] === "." && SECRET_DIRECTORY.test(path));
  return (
    SECRET_DIRECTORY.test(path) &&
    (!path.endsWith("/secrets") || hostEnv.list(path).some(({ name }) => isSecretFile(`${path}/${name}`)))
  );
}

function isGuarded({ state: { hostEnv } }: Scope, path: string): boolean {
  if (isWithin(path, hostEnv.mithraHome) && !path.startsWith(`${hostEnv.mithraHome}/worktrees/`)) return true;
  if (isWithin(path, hostEnv.userHome) && isShellStartupFile(relative(hostEnv.userHome, path))) return true;
  const pluginRoot = hostEnv.env.CLAUDE_PLUGIN_ROOT && hostEnv.resolveRealPath(hostEnv.env.CLAUDE_PLUGIN_ROOT);
  if (pluginRoot && ["dist", "hooks", "bin", ".claude-plugin"].some((name) => isWithin(path, join(pluginRoot, name))))
    return true;
  const claudeHome = hostEnv.claudeHomes.find((home) => isWithin(path, home));
  if (!claudeHome) return isGuardFile(path);
  return path === claudeHome || isGuardFile(path) || isGuardFile(`.claude/${relative(claudeHome, path)}`);
}

/** Records the findings for `operation` on `path`. `alias`, the path with its last symlink unresolved, is checked too. */
function classifyPath(scope: Scope, operation: string, path: string, alias = path): void {
  const { hostEnv } = scope.state;
  consumeSteps(scope, 3);
  const isWrite = operation !== "reads";
  const relativePath = findProjectRelativePath(scope, path);
  const displayPath = relativePath || path;
  const names = alias === path ? [path] : [path, alias];
  const sensitiveKind =
    isWrite &&
    relativePath &&
    findSensitiveKind(hostEnv.getPathKind(path) === "directory" ? `${relativePath}/` : relativePath);
  const verdicts: Verdict[] = [];
  const isProduction = isProductionHost(scope);
  if (isProduction && isWrite && isOneOf(path.split("/", 2)[1], "etc srv opt usr var") && !path.startsWith("/var/tmp/"))
    verdicts.push(createVerdict("production", `${operation} ${displayPath} on a production host`));
  if (names.some((name) => containsSecrets(scope, name) || (isProduction && isEnvFile(name))))
    verdicts.push(createVerdict("secret", `${operation} ${displayPath}, which contains secrets`));
  else if (names.some(isEnvFile) && hostEnv.getPathKind(path) !== "directory")
    verdicts.push(createVerdict("env-file", `${operation} the env file ${displayPath}`));
  if (sensitiveKind)
    verdicts.push(createVerdict("sensitive-code", `${operation} ${displayPath}, which is ${sensitiveKind}`));
  if (isWrite && !scope.remoteTarget && names.some((name) => isGuarded(scope, name))) {
    verdicts.push(createVerdict("guard", `${operation} ${displayPath}, which controls what agents and git may do`));
  }
  if (isWrite) classifyComputedWrite(scope, path);
  if (!isWrite && !verdicts.length) return;
  const listedZone = findListedZone(hostEnv.settings, (entry) =>
    matchesPathEntry(entry, relativePath ?? path.slice(1)),
  );
  if (isWrite && listedZone && listedZone !== "green") verdicts.push(listedZone);
  for (const verdict of verdicts)
    if (listedZone !== "green" || verdict.rule === "guard")
      recordFinding(isWrite ? { ...scope, isSecretUse: false } : scope, verdict, { subject: path });
}

function recordPath(scope: Scope, paths: Set<string>, path: string): void {
  // A name that no file system accepts is neither read nor written.
  const isValidPath = !path.includes("\0") && path.split("/").every((name) => name.length < 256 || !isKnown(name));
  if (isLocal(scope, path) && isValidPath)
    paths.add(isKnown(path) ? path : dirname(path.slice(0, path.indexOf(UNKNOWN) + 1)));
}

export function analyzeRead(scope: Scope, word: string): void {
  if (!word || word === "-") return;
  const path = resolveWordPath(scope, word);
  recordPath(scope, scope.state.reads, path);
  classifyPath(scope, "reads", path, resolveWordPath(scope, word, false));
}

/** Classifies a file that a program loads without printing it, such as the value of `--env-file`. */
export function loadFile(scope: Scope, word: string): void {
  analyzeRead({ ...scope, isSecretUse: true }, word);
}

/** Records that this call creates the directory `word`, unless it exists already. */
export function recordCreatedPath(scope: Scope, word: string, kind: "checkout" | "directory"): void {
  const path = resolveWordPath(scope, word);
  if (isLocal(scope, path) && isKnown(path) && !scope.state.hostEnv.getPathKind(path))
    scope.state.created.set(path, kind);
}

/** Returns whether the checkout at `root` can be deleted without losing work of the user. */
export function isDisposableCheckout({ state: { hostEnv, created, writes } }: Scope, root: string): boolean {
  if (created.has(root)) return true;
  if (hostEnv.findContainingCheckout(root)?.root !== root) return false;
  if (hostEnv.isCreatedInSession(root) && isTemporary(hostEnv, root)) return true;
  return ![...writes].some((path) => path.startsWith(`${root}/`)) && !hasUnsavedWork(hostEnv, root);
}

/** Flags the recursive deletion of a nested checkout or of untracked files inside a checkout. */
function classifyUncommittedLoss(scope: Scope, path: string): void {
  const { hostEnv } = scope.state;
  const root = isLocal(scope, path) && isKnown(path) ? hostEnv.findContainingCheckout(dirname(path))?.root : undefined;
  if (!root || root === hostEnv.userHome || hostEnv.resolveRealPath(path) !== path) return;
  if (isTemporary(hostEnv, root) && !isWithin(hostEnv.cwd, root)) return;
  const displayPath = relative(root, path);
  if (findListedZone(hostEnv.settings, (entry) => matchesPathEntry(entry, displayPath)) === "green") return;
  const nested = findNestedCheckouts(hostEnv, path).find(
    (checkout) =>
      !isDisposableCheckout(scope, checkout) &&
      !(hostEnv.isCreatedInSession(checkout) && hostEnv.getPathKind(join(checkout, ".git")) === "directory"),
  );
  if (nested) flagRule(scope, "discard", `deletes the nested checkout ${relative(root, nested)}`, { checkout: root });
  else if (hasUntrackedWork(hostEnv, root, path))
    flagRule(scope, "discard", `deletes untracked files in ${displayPath}`, { checkout: root });
}

export function analyzeWrite(scope: Scope, word: string): void {
  if (!word || word === "-") return;
  const path = resolveWordPath(scope, word);
  if (path.startsWith("/dev/")) {
    if (DEVICE.test(path)) flagRule(scope, "destroy", `writes to the device ${path}`);
    return;
  }
  recordPath(scope, scope.state.writes, path);
  classifyPath(scope, "changes", path, resolveWordPath(scope, word, false));
}

/** Records a write that modifies no file content or unknown files, such as a commit or a new directory. */
export function recordOpaqueWrite(scope: Scope, word = "."): void {
  const path = resolveWordPath(scope, word);
  recordPath(scope, scope.state.writes, path);
  if (!scope.remoteTarget && isGuarded(scope, path)) classifyPath(scope, "changes", path);
  classifyComputedWrite(scope, path);
}

/** Returns the content of the file that `text` references if it is readable, otherwise `text`. */
export function resolveContent(scope: Scope, text: string): string {
  const file = parseFileReference(text);
  if (!file) return text;
  const path = resolveWordPath(scope, file);
  return (
    (scope.state.written.get(path) ?? (scope.remoteTarget === "host" ? undefined : scope.state.hostEnv.read(path))) ||
    text
  );
}

/** Returns up to 1,000 files under `directory` in breadth-first order, skipping generated directories. */
export function listFilesRecursively(scope: Scope, directory: string): string[] {
  const files: string[] = [];
  const directoryQueue =
    isLocal(scope, directory) && !isOneOf(basename(directory), GENERATED_DIRECTORIES) ? [directory] : [];
  for (const parent of directoryQueue) {
    const entries = scope.state.hostEnv.list(parent).slice(0, 1000 - files.length);
    consumeSteps(scope, 1 + entries.length);
    for (const { name, isDirectory } of entries) {
      if (!isDirectory) files.push(join(parent, name));
      else if (!isOneOf(name, GENERATED_DIRECTORIES) && directoryQueue.length < 300)
        directoryQueue.push(join(parent, name));
    }
  }
  return files;
}

/** Returns the reason why deleting `path` recursively is unrecoverable, or undefined if it is recoverable. */
function findUnrecoverableReason(scope: Scope, path: string): string | undefined {
  const { hostEnv } = scope.state;
  if (scope.remoteTarget)
    return scope.remoteTarget === "host" && !/^\/(var\/)?tmp\/./.test(path) ? "on another machine" : undefined;
  const currentCheckout = hostEnv.findContainingCheckout(hostEnv.cwd);
  const checkout = hostEnv.findContainingCheckout(path);
  if (
    /\/\.git(\/(objects|refs|logs)(\/.*)?)?$/.test(path) &&
    hostEnv.getPathKind(path) &&
    !path.includes("/node_modules/")
  )
    return "which is a repository's history";
  if (isWithin(currentCheckout?.root ?? hostEnv.cwd, path)) return "with the whole checkout";
  if (currentCheckout && isWithin(path, currentCheckout.root) && currentCheckout.root !== hostEnv.userHome)
    return undefined;
  if (scope.state.created.keys().some((directory) => isWithin(path, directory))) return undefined;
  if (checkout?.root === path) {
    const isScratch =
      checkout.commonDir !== join(path, ".git") || hostEnv.isCreatedInSession(path) || isTemporary(hostEnv, path);
    return isScratch && isDisposableCheckout(scope, path) ? undefined : "which is a whole checkout";
  }
  // A repository at the home directory owns only the files that it tracks.
  if (checkout?.root === hostEnv.userHome)
    return isFullyTracked(hostEnv, checkout.root, path) ? undefined : "outside the checkout";
  if (
    checkout &&
    (checkout.commonDir === currentCheckout?.commonDir || isWithin(checkout.root, `${hostEnv.mithraHome}/worktrees`))
  )
    return undefined;
  // If the project is in a temp directory, sibling checkouts there may be real projects too.
  const isSiblingCheckout =
    checkout && currentCheckout && hostEnv.tempDirectories.some((temp) => isWithin(currentCheckout.root, temp));
  return isTemporary(hostEnv, path) && !hostEnv.tempDirectories.includes(path) && !isSiblingCheckout
    ? undefined
    : "outside the checkout";
}

/** Classifies the deletion or move of the path `word`. For a symlink, only the link is affected, not its target. */
export function analyzeRemoval(scope: Scope, word: string, removalKind: "file" | "tree" | "move"): void {
  if (!word) return;
  const { hostEnv } = scope.state;
  const path = resolveWordPath(scope, word, false);
  const operation = removalKind === "move" ? "moves" : "deletes";
  recordPath(scope, scope.state.writes, path);
  classifyPath(scope, operation, path);
  if (removalKind === "tree") classifyUncommittedLoss(scope, path);
  // A directory that receives moved files is no longer scratch space.
  if (removalKind === "move") scope.state.created.clear();
  if (
    removalKind === "file" ||
    (isLocal(scope, path) && (hostEnv.resolveRealPath(path) !== path || hostEnv.getPathKind(path) === "file"))
  )
    return;
  if (removalKind === "tree" && path.startsWith(UNKNOWN) && !scope.remoteTarget) {
    flagRule(scope, "unreadable", "deletes a directory whose path is known only at run time");
    return;
  }
  const reason = (removalKind === "tree" || basename(path) === ".git") && findUnrecoverableReason(scope, path);
  if (!reason) {
    if (findProjectRelativePath(scope, path))
      for (const file of listFilesRecursively(scope, path)) classifyPath(scope, operation, file);
  } else if (
    findListedZone(hostEnv.settings, (entry) =>
      matchesPathEntry(entry, findProjectRelativePath(scope, path) ?? path.slice(1)),
    ) !== "green"
  ) {
    flagRule(scope, "destroy", `${operation} ${path}, ${reason}`);
  }
  if ([hostEnv.mithraHome, ...hostEnv.claudeHomes].some((home) => isWithin(home, path)) && !scope.remoteTarget) {
    flagRule(scope, "guard", `${operation} ${path}, and with it the guard's own files`);
  }
}
