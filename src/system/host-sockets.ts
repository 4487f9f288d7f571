// Locates the host's Unix sockets. On Linux a sandboxed program can connect to every socket that is visible to it.
import { readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { ignoreMissingFile, resolveRealPath, statPath } from "./files";

/** Hidden whole, which also covers sockets that are created later or mounted from another network namespace. */
export const SOCKET_DIRECTORIES = ["/run", "/var/run", "/tmp", "/var/tmp", "/mnt/wsl", "/mnt/wslg"];

/** Returns the sockets that are bound in this network namespace, mounted into a container, or named in `env`. */
export function listHostSockets(env: NodeJS.ProcessEnv): string[] {
  const table = ignoreMissingFile(() => readFileSync("/proc/net/unix", "utf8")) ?? "";
  const bound = [...table.matchAll(/^(?:\S+ +){7}(\/.*)$/gm)].map(([, path = ""]) => path);
  const mountTable = ignoreMissingFile(() => readFileSync("/proc/self/mountinfo", "utf8")) ?? "";
  // Only bind mounts, whose root is not "/": a stat on an unreachable network file system would block.
  const mounted = [...mountTable.matchAll(/^(?:\S+ ){3}\/\S+ (\S+)/gm)].map(([, path = ""]) =>
    path.replaceAll("\\040", " "),
  );
  const named = Object.values(env).map((value = "") => value.replace(/^unix:(\/\/|path=)?([^,;]*).*/, "$2"));
  return [...new Set([...bound, ...mounted, ...named])]
    .filter((path) => isAbsolute(path) && statPath(path)?.isSocket())
    .map(resolveRealPath);
}
