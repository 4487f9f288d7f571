// Which commands and tools the guard prompts for or denies.
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseUserOnlyCommand } from "../../src/guard/user-commands";
import { createTestEnvironment } from "../support/environment";

const isUserOnly = (commandLine) => !!parseUserOnlyCommand(commandLine.split(" "))?.effect;

test("each user-only command has an effect description, and no other command is user-only", () => {
  const userOnly = [
    "add x --approve",
    "approve a b",
    "done a --force",
    "release --force",
    "release a --force",
    "answer a",
    "allow publish",
    "run a",
    "resume",
    "land a",
    "schedule install",
    "goal start",
    "statusline install",
    "ui",
    "inbox file a",
    "config focus 1",
    "sync remote",
    "tidy",
  ];
  const others = [
    "add x",
    "edit a --art autonomous",
    "list --all",
    "show a",
    "done a",
    "drop a",
    "reopen a",
    "split a b c",
    "open",
    "import x",
    "brief",
    "note x",
    "remember a b",
    "recall",
    "forget a",
    "next --claim",
    "claim a --worktree",
    "release a",
    "who",
    "say x",
    "room",
    "ask a b --recommend c",
    "questions",
    "handoff --done x",
    "check x",
    "dispatch",
    "runs",
    "stop",
    "pause",
    "schedule remove",
    "schedule status",
    "goal status a --wait",
    "projects",
    "top",
    "standup",
    "health",
    "mcp",
    "statusline",
    "inbox add x",
    "inbox list",
    "inbox sort",
    "config",
    "config focus",
    "sync",
    "doctor",
    "demo",
  ];
  expect([...userOnly, ...others].filter(isUserOnly)).toEqual(userOnly);
});

test("the guard classifies searches, notebook edits and MCP tools", async () => {
  const shop = createTestEnvironment().repo("shop", { ".env.production": "KEY=1" });
  const session = await shop.session();
  for (const [tool, input, permission] of [
    ["Grep", { pattern: "KEY", path: join(shop.root, ".env.production") }, "deny"],
    ["Grep", { pattern: ".env.production", path: join(shop.root, "src") }, undefined],
    ["NotebookEdit", { notebook_path: join(shop.root, "billing/fees.ipynb"), new_source: "1" }, "ask"],
    ["mcp__stripe__create_refund", { payment_intent: "pi_1" }, "deny"],
    ["mcp__supabase__apply_migration", { name: "one", query: "alter table a add b int" }, "ask"],
    ["mcp__github__merge_pull_request", { pullNumber: 1 }, "ask"],
    ["mcp__github__list_issues", {}, undefined],
  ])
    expect((await session.tool(tool, input)).permission, tool).toBe(permission);
});
