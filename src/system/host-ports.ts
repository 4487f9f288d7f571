// Lists the TCP ports of the host's local servers from the kernel's tables, without connecting to them.
import { readFileSync } from "node:fs";
import { ignoreMissingFile } from "./files";

/** A row of /proc/net/tcp or tcp6 in state LISTEN, bound to a wildcard or loopback address. */
const LISTENING_ROW = /^ *\d+: (?:0+|0100007F|0{24}01000000|0{16}FFFF00000100007F):([0-9A-F]{4}) \S+ 0A /gm;

/** Returns the ports in ascending order. Empty on systems other than Linux. */
export function listHostPorts(): number[] {
  const tables = ["tcp", "tcp6"].map((name) => ignoreMissingFile(() => readFileSync(`/proc/net/${name}`, "utf8")));
  const ports = [...tables.join("\n").matchAll(LISTENING_ROW)].map(([, hexPort = ""]) => Number.parseInt(hexPort, 16));
  return [...new Set(ports)].sort((a, b) => a - b);
}
