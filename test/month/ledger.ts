// The month's own record of what was acknowledged, and its own reading of the board. It uses none of Mithra's code.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

// One minute below the real timeout, because the clock advances during a step.
const IDLE_TIMEOUT_MS = 29 * 60e3;

export const readFileOrEmpty = (file) => (existsSync(file) ? readFileSync(file, "utf8") : "");

export function listFiles(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

/** The orders in a project's two files. */
export function readOrderBlocks({ folder }) {
  return ["ORDERS.md", "ARCHIVE.md"].flatMap((name) =>
    readFileOrEmpty(join(folder, name))
      .split(/^## ORDER /m)
      .slice(1)
      .map((text) => {
        const field = (key) => text.split(/\n\r?\n/)[0].match(new RegExp(`^${key}: *(.*)`, "m"))?.[1];
        const fields = ["title", "status", "art", "priority", "origin", "landed", "start"].map((key) => [
          key,
          field(key),
        ]);
        return { ...Object.fromEntries(fields), id: text.match(/\S+/)[0], text, archived: name === "ARCHIVE.md" };
      }),
  );
}

export function createLedger() {
  const ledger = {
    /**
     * `{ project, word, id, closed, priority, isApproved, isUntrusted, hasUnknownArt }`. The word is in its title. `id` is set once it
     * was acknowledged; `closed` and `priority` are undefined where a command was killed and either value is valid.
     */
    orders: [],
    /** `{ project, text }`: what the user typed into ORDERS.md. */
    typed: [],
    /** `{ file, text }`: facts. */
    kept: [],
    /** `{ project, word }`: messages that were dropped into the box. */
    mail: [],
    /** `{ project, file, order, finished }`: files that a session or a worker wrote in a checkout. */
    work: [],
    /** The orders on which the model was asked to work, each in its state at that time. */
    started: [],
    /** `{ project, bytes, line }`: an ORDERS.md that can't be read, or one line of it. */
    broken: [],
    /** The session that may write, by checkout, and the one that holds each order. */
    writers: new Map(),
    claims: new Map(),
    /** Calls that the guard allowed and should have stopped. */
    violations: [],
    /** The length of each project's reflog at the last check, and the commits that were made manually. */
    tips: new Map(),
    manualCommits: new Set(),

    open: (project) => ledger.orders.filter((one) => one.project === project && one.id && one.closed === false),
    releaseAll(session) {
      for (const held of [ledger.writers, ledger.claims])
        for (const [what, holder] of held) if (holder === session) held.delete(what);
    },
    expireIdleSessions(now) {
      for (const session of new Set([...ledger.writers.values(), ...ledger.claims.values()]))
        if (now - session.active > IDLE_TIMEOUT_MS) ledger.releaseAll(session);
    },
  };
  return ledger;
}
