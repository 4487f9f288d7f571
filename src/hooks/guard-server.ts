// A session's guard server, which saves each tool call the start of a Node process. hooks/guard.sh is its client.
//
// A client creates `<slot>.lock`, and writes a newline to the FIFO `watchdog`. It then writes four NUL-terminated fields
// to the FIFO `<slot>.request`: its pid, the plugin root, the hook's input and the output of `export -p`. It reads one
// line from `<slot>.reply`, either `<pid> decided <hook output>` or `<pid> deferred`, and then writes an empty fifth
// field, which releases the slot.
//
// The server handles every fault by exiting. Its clients then read end of file, and run the one-shot guard.
import { execFileSync, spawn } from "node:child_process";
import { constants, openSync, readdirSync, renameSync, symlinkSync, unlinkSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { MINUTE_MS } from "../system/clock";
import { getFileFingerprint, removePath, statPath } from "../system/files";
import { parseShellExports } from "../system/shell-exports";
import { getGuardReply } from "./guard-reply";
import { getServerDirectory } from "./guard-server-directory";

/** Matches the loop in hooks/guard.sh. Further concurrent calls use the one-shot guard. */
const SLOT_NAMES = ["0", "1", "2", "3"];
const REQUEST_FIELD_COUNT = 4;
const TICK_INTERVAL_MS = 250;
const CALL_TIMEOUT_SECONDS = 5;
const IDLE_TIMEOUT_MS = 10 * MINUTE_MS;
const MAX_RSS_BYTES = 88_000_000;

/**
 * Kills the server $1 if it sends no SIGURG for the timeout during a call, and removes its directory $2. It is a
 * separate process, because SIGSTOP also stops a thread. It counts iterations, so a system suspend does not trigger it.
 * Between calls it blocks in `read` and starts no process. The trap is then unset, as it would interrupt `read`.
 */
const WATCHDOG_SCRIPT = `has_locked_slot() { ${SLOT_NAMES.map((slot) => `[ -e ${slot}.lock ]`).join(" || ")}; }
while read -r _; do
  trap 'missed=0' URG; missed=0
  while kill -0 "$1" && { [ $missed -gt 0 ] || has_locked_slot; }; do
    [ $((missed += 1)) -le ${CALL_TIMEOUT_SECONDS} ] || { kill -KILL "$1"; break 2; }
    sleep 1
  done
  trap - URG
done
[ "$2" -ef . ] && rm -rf "$2"`;

interface ServerState {
  directory: string;
  clientPid: number;
  bundleFingerprint: string;
  lastRequestTime: number;
  /** For each locked slot, the number of ticks since it was locked. */
  lockAges: Map<string, number>;
  /** Requests are decided one at a time, because each replaces `process.env`. */
  queue: Promise<void>;
}

function openFifo(path: string, direction: "readable" | "writable"): Socket {
  // Opening both ends means that the FIFO stays open between clients.
  const fd = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
  return new Socket({ fd, readable: direction === "readable", writable: direction === "writable" });
}

/** Calls `onField` with each NUL-terminated field of `stream`. */
function readFields(stream: Socket, onField: (field: Buffer) => void): void {
  let pendingChunks: Buffer[] = [];
  stream.on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end = chunk.indexOf(0); end >= 0; end = chunk.indexOf(0, start)) {
      onField(Buffer.concat([...pendingChunks, chunk.subarray(start, end)]));
      pendingChunks = [];
      start = end + 1;
    }
    pendingChunks.push(chunk.subarray(start));
  });
}

/** The shell's `read` depends on the locale for other bytes. */
function escapeNonAscii(json: string): string {
  return json.replace(/[\x7f-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

async function getReplyLine(state: ServerState, fields: Buffer[]): Promise<string> {
  const [callerPid, pluginRoot, input, shellExports] = fields as [Buffer, Buffer, Buffer, Buffer];
  // The plugin has been updated, in place or in another directory.
  if (getFileFingerprint(`${pluginRoot}/dist/guard.js`) !== state.bundleFingerprint) process.exit();
  state.lastRequestTime = Date.now();
  process.env = parseShellExports(shellExports);
  const reply = await getGuardReply(input.toString(), { canWait: false });
  return `${callerPid} ${reply === undefined ? "deferred" : `decided ${escapeNonAscii(reply)}`}\n`;
}

function serveSlot(state: ServerState, slot: string): void {
  const replies = openFifo(`${slot}.reply`, "writable");
  const fields: Buffer[] = [];
  readFields(openFifo(`${slot}.request`, "readable"), (field) => {
    if (fields.length === REQUEST_FIELD_COUNT) {
      fields.length = 0;
      state.lockAges.delete(slot);
      unlinkSync(`${slot}.lock`);
    } else if (fields.push(field) === REQUEST_FIELD_COUNT) {
      state.queue = state.queue.then(async () => void replies.write(await getReplyLine(state, fields)));
    }
  });
}

function ownsDirectory({ directory }: ServerState): boolean {
  return statPath(directory)?.ino === statPath(".")?.ino;
}

/** Returns whether the server must exit, and counts a tick for each locked slot. Throws if the client has exited. */
function checkExitConditions(state: ServerState): boolean {
  process.kill(state.clientPid, 0);
  const fileNames = readdirSync(".");
  if (!ownsDirectory(state) || !fileNames.includes("pid")) return true;
  const lockedSlots = SLOT_NAMES.filter((slot) => fileNames.includes(`${slot}.lock`));
  for (const slot of lockedSlots) state.lockAges.set(slot, (state.lockAges.get(slot) ?? 0) + 1);
  // After the timeout, the request is stuck or its client was killed and has left a partial message.
  if (lockedSlots.length) return Math.max(...state.lockAges.values()) * TICK_INTERVAL_MS > CALL_TIMEOUT_SECONDS * 1000;
  return Date.now() - state.lastRequestTime > IDLE_TIMEOUT_MS || process.memoryUsage.rss() > MAX_RSS_BYTES;
}

/** Serves the session in the working directory, which `startGuardServer` has created. */
export function runGuardServer(): void {
  const state: ServerState = {
    directory: getServerDirectory(process.env),
    clientPid: Number(process.env.CLAUDE_PID),
    bundleFingerprint: getFileFingerprint(__filename),
    lastRequestTime: Date.now(),
    lockAges: new Map(),
    queue: Promise.resolve(),
  };
  const slotFifos = SLOT_NAMES.flatMap((slot) => [`${slot}.request`, `${slot}.reply`]);
  execFileSync("mkfifo", ["-m", "600", "watchdog", ...slotFifos]);
  for (const slot of SLOT_NAMES) serveSlot(state, slot);
  writeFileSync("pid", `${process.pid}\n`);
  // The link resolves to this directory only in this PID namespace. In another one, the same pid is another session.
  symlinkSync(process.platform === "linux" ? `/proc/${process.pid}/cwd` : ".", "server-cwd");

  const watchdogArgs = ["-c", WATCHDOG_SCRIPT, "mithra-guard-watchdog", `${process.pid}`, state.directory];
  // The server keeps a write end open, so the watchdog reads end of file only when the server has exited.
  openSync("watchdog", constants.O_RDWR);
  const watchdogInput = openSync("watchdog", constants.O_RDONLY);
  const watchdog = spawn("/bin/sh", watchdogArgs, { detached: true, stdio: [watchdogInput, "ignore", "ignore"] });
  watchdog.on("exit", () => process.exit());
  process.on("exit", () => {
    if (ownsDirectory(state)) removePath(state.directory);
    if (watchdog.pid && watchdog.kill(0)) process.kill(-watchdog.pid, "SIGKILL");
  });
  setInterval(() => {
    watchdog.kill("SIGURG");
    if (checkExitConditions(state)) process.exit();
  }, TICK_INTERVAL_MS);
  renameSync(`${state.directory}.starting`, state.directory);
}
