// Decides which paths the sandbox hides and which exceptions stay readable. The most specific entry applies.
import { dirname, join } from "node:path";
import { isWithin, listDirectory, resolveRealPath, statPath } from "../system/files";
import type { SandboxPolicy } from "../system/sandbox-shell";
import { listCredentialFiles } from "./toolchains";

/** Programs need these directories to run, so they are never hidden entirely. */
const SYSTEM_DIRECTORY =
  /^(\/private)?(\/|\/(usr(\/local)?(\/(s?bin|lib\w*|share|include|etc))?|s?bin|lib\w*|etc|opt(\/homebrew)?|var(\/lib)?|tmp|dev(\/.*)?|proc|sys|nix(\/store)?|snap|System|Library|Applications))$/;

export interface ReadPolicyInput {
  /** Hidden recursively. In a system directory, only the repositories are hidden. */
  directories: string[];
  /** Hidden even within a readable directory. */
  privatePaths: string[];
  /** The host's Unix sockets, which no exception exposes. */
  sockets: string[];
  /** Readable unless that would expose a whole entry of `directories` or `privatePaths`. */
  inferred: string[];
  /** Readable, without the credential files in them. */
  explicit: string[];
  /** Readable, including any credential files. */
  checkout: string;
}

function resolveExisting(paths: string[]): string[] {
  return [...new Set([...new Set(paths)].filter(statPath).map(resolveRealPath))];
}

function listRepositories(directory: string): string[] {
  return listDirectory(directory)
    .map((name) => join(directory, name))
    .filter((path) => statPath(join(path, ".git")) && !SYSTEM_DIRECTORY.test(path));
}

export function buildReadPolicy(input: ReadPolicyInput): Pick<SandboxPolicy, "hidden" | "readable" | "links"> {
  const directories = resolveExisting(input.directories).flatMap((path) =>
    SYSTEM_DIRECTORY.test(path) ? listRepositories(path) : path,
  );
  const privatePaths = resolveExisting([...directories, ...input.privatePaths]);
  // A server that restarts replaces its socket, so the directory is hidden too.
  const socketDirectories = input.sockets.map(dirname).filter((path) => !SYSTEM_DIRECTORY.test(path));
  const isCovered = (path: string): boolean =>
    [...privatePaths, ...socketDirectories].some((root) => isWithin(path, root));
  const inferred = resolveExisting(input.inferred).filter((path) => isCovered(path) && !privatePaths.includes(path));
  const explicit = resolveExisting([input.checkout, ...input.explicit]).filter((path) => !statPath(path)?.isSocket());
  const readable = new Set([...inferred, ...explicit]);
  const credentials = [...readable]
    .filter((path) => path !== resolveRealPath(input.checkout))
    .flatMap(listCredentialFiles);
  const hidden = new Set([...privatePaths, ...socketDirectories, ...input.sockets, ...resolveExisting(credentials)]);
  for (const path of explicit) hidden.delete(path);
  for (const path of inferred) if (socketDirectories.includes(path)) hidden.delete(path);
  const isHidden = (path: string): boolean => hidden.has(path) || (!readable.has(path) && hasHiddenParent(path));
  const hasHiddenParent = (path: string): boolean => path !== "/" && isHidden(dirname(path));
  const exceptions = [...readable].filter((path) => !hidden.has(path) && hasHiddenParent(path));
  // A symbolic link in a hidden directory is hidden with it, although its target is readable.
  const aliases = [...input.inferred, ...input.explicit].filter(
    (path) => !readable.has(path) && hasHiddenParent(path) && statPath(path) && !isHidden(resolveRealPath(path)),
  );
  return {
    hidden: [...hidden].filter((path) => !hasHiddenParent(path)),
    readable: exceptions,
    links: Object.fromEntries(aliases.toSorted().map((path) => [path, resolveRealPath(path)])),
  };
}
