// Pins the keys of every command's --json output. A key may be added, but never removed or renamed.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createPiece, createPlan } from "../support/goals";
import { installStubPrograms } from "../support/schedulers";
import { writeFiles } from "../support/scratch";
import { restoreReleasedHome } from "./released-home";

const PINNED_KEYS_FILE = join(__dirname, "samples/json-keys.json");

/** Servers, which print no JSON value, and the help text. */
const COMMANDS_WITHOUT_JSON = ["mcp", "ui", "help"];

/** Command lines, run in this order. `NOTE` stands for the first drop box note. `skip` runs in a session. */
const COMMAND_LINES = [
  "list --all",
  "show typed",
  "show migrate",
  "brief",
  "note",
  "recall cents",
  "room",
  "questions",
  "check fly deploy",
  "check",
  "runs",
  "runs migrate",
  "preflight",
  "dispatch --dry-run",
  "land migrate --dry-run",
  "land goal-zxfzt --dry-run",
  "goal status",
  "goal status goal-zxfzt",
  "inbox list",
  "inbox show NOTE",
  "inbox file NOTE",
  "inbox add Slow",
  "inbox drop NOTE",
  "inbox sort",
  "projects",
  "top",
  "standup",
  "config url http://127.0.0.1:1",
  "health",
  "statusline",
  "statusline install",
  "statusline remove",
  "config",
  "doctor",
  "add Receipt --files a/** --due 2031-01-02",
  "edit typed --priority 1",
  "answer typed",
  "approve typed",
  "next",
  "claim typed --worktree",
  "who",
  "release typed",
  "tidy",
  "ask typed Why? --recommend So",
  "say Hello",
  "handoff --done Half",
  "remember key Fact --why Reason",
  "forget key",
  "allow publish --always",
  "done typed --force",
  "reopen typed",
  "skip typed --recommend Later",
  "split typed First Second",
  "drop decide",
  "open",
  "import TODO.md",
  "resume",
  "approve shop-8zdmp --art autonomous",
  "edit shop-8zdmp --after none --files none",
  "run shop-8zdmp",
  "dispatch",
  "land migrate",
  "diff migrate",
  "revert migrate",
  "land goal-zxfzt",
  "goal drop goal-zxfzt",
  "goal start",
  "pause",
  "stop",
  "schedule install --with cron",
  "schedule status",
  "schedule remove",
  "sync",
  "sync --off",
  "projects rest shop",
  "projects wake shop",
  "projects relink shop",
  "projects rename shop store",
  "demo",
];

/** Returns the path of every key in `value`, such as `orders[].title`. */
function listKeyPaths(value, prefix = "") {
  if (Array.isArray(value)) return value.flatMap((item) => listKeyPaths(item, `${prefix}[]`));
  if (!value || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const path = prefix ? `${prefix}.${key}` : key;
    return [path, ...listKeyPaths(child, path)];
  });
}

/** With PIN_JSON_KEYS=1, the keys that are new are added to the pinned ones. */
test("every pinned key is still in its command's --json output", { timeout: 120_000 }, async (context) => {
  const { shop, environment } = await restoreReleasedHome(context);
  environment.env.PATH = `${installStubPrograms(join(environment.dir, "stubs"), "crontab").path}:${environment.env.PATH}`;
  environment.env.EDITOR = "true";
  writeFiles(shop.root, {
    ".git/info/exclude": "TODO.md\n",
    "TODO.md": "- [ ] Imported\n- [x] Closed\n",
  });
  const pinnedKeys = JSON.parse(readFileSync(PINNED_KEYS_FILE, "utf8"));
  for (const line of COMMAND_LINES) {
    const noteId = line.includes("NOTE") && (await shop.json("inbox", "list")).notes[0].id;
    const input = line === "goal start" ? createPlan(createPiece("c", { zone: "red" })) : "";
    const session = line.startsWith("skip ") ? await shop.session() : undefined;
    const { out, err } = await (session ?? shop).run("--json", ...line.replace("NOTE", noteId).split(" "), { input });
    await session?.kill();
    expect.soft(out, `${line}: ${err}`).not.toBe("");
    const keys = listKeyPaths(JSON.parse(out || "null"));
    if (process.env.PIN_JSON_KEYS) pinnedKeys[line] = [...new Set([...(pinnedKeys[line] ?? []), ...keys])].sort();
    expect
      .soft(
        pinnedKeys[line]?.filter((key) => !keys.includes(key)),
        line,
      )
      .toEqual([]);
  }
  if (process.env.PIN_JSON_KEYS) writeFileSync(PINNED_KEYS_FILE, `${JSON.stringify(pinnedKeys, null, 1)}\n`);

  const commands = (await shop.ok("--help")).match(/(?<=^ {2})[a-z]+/gm);
  const pinnedCommands = COMMAND_LINES.map((line) => line.split(" ")[0]);
  expect(commands.filter((command) => ![...pinnedCommands, ...COMMANDS_WITHOUT_JSON].includes(command))).toEqual([]);
});
