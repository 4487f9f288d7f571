// Fictional projects, commands and run history for the demo. No model is called.
import type { Context } from "../../actors/context";
import { getProjectByName } from "../../projects/registry";
import { writeAttempts } from "../../runs/attempts";
import { createCharge } from "../../runs/budget";
import { getRunFilePath, LOGS } from "../../runs/run";
import { endRun, enterStage, recordCheck, startRun } from "../../runs/transitions";
import { DAY_MS, MINUTE_MS } from "../../system/clock";
import { writeAtomic } from "../../system/files";

export interface DemoCommit {
  daysAgo: number;
  subject: string;
  files: Record<string, string>;
  /** The branch to commit on. It remains unmerged. */
  branch?: string;
}

export interface DemoProject {
  name: string;
  focus: number;
  commits: DemoCommit[];
  /** The number of commits ahead of the remote. A negative value means behind. */
  ahead: number;
  uncommitted?: Record<string, string>;
  orders: string;
}

const PACKAGE_JSON = '{ "private": true, "scripts": { "test": "node --test" } }\n';

export const DEMO_PROJECTS: DemoProject[] = [
  {
    name: "shop",
    focus: 1,
    commits: [
      {
        daysAgo: 26,
        subject: "Start the shop",
        files: { "package.json": PACKAGE_JSON, "src/cart.js": "exports.MAX_ITEMS = 20;\n" },
      },
      {
        daysAgo: 15,
        subject: "Add the upload box",
        files: { "src/upload/list.js": "exports.rows = (files) => files.map(String);\n" },
      },
      { daysAgo: 8, subject: "Take card payments", files: { "src/payments/charge.js": "exports.FEE_CENTS = 30;\n" } },
      {
        daysAgo: 2,
        subject: "Add coupon codes",
        files: { "src/coupon.js": "exports.read = (code) => code.toUpperCase();\n" },
      },
      { daysAgo: 0, subject: "Allow 50 items in the cart", files: { "src/cart.js": "exports.MAX_ITEMS = 50;\n" } },
      {
        daysAgo: 0,
        subject: "Add a gift note to orders",
        branch: "mithra/shop-7tq2",
        files: { "migrations/0056_gift_note.sql": "ALTER TABLE orders ADD COLUMN gift_note text;\n" },
      },
    ],
    ahead: 2,
    uncommitted: { "src/search.js": "exports.MIN_LENGTH = 2;\n" },
    orders: `# Orders for shop

## ORDER shop-k3f9
title: Upload box stutters when scrolling
status: approved
art: autonomous
priority: 2
files: src/upload/**

The list draws every row again on each scroll event.

### Done when
- [ ] A list of 500 files scrolls without a dropped frame

## ORDER shop-7tq2
title: Let buyers add a gift note
status: review
art: autonomous
priority: 2
held: it adds a migration

## ORDER shop-9x2m
title: Raise the price of the Pro plan
art: decision

Costs are up by a fifth since the price was set.
`,
  },
  {
    name: "api",
    focus: 2,
    commits: [
      {
        daysAgo: 20,
        subject: "Start the API",
        files: { "package.json": PACKAGE_JSON, "server.js": "exports.PORT = 3000;\n" },
      },
      { daysAgo: 9, subject: "List invoices", files: { "invoices.js": "exports.list = () => [];\n" } },
      { daysAgo: 4, subject: "Limit requests", files: { "limits.js": "exports.PER_MINUTE = 60;\n" } },
      { daysAgo: 1, subject: "Log slow queries", files: { "log.js": "exports.SLOW_MS = 200;\n" } },
    ],
    ahead: -1,
    orders: `# Orders for api

## ORDER api-4hd8
title: Export invoices as CSV
status: approved
art: autonomous

### Questions
- Q: Which date format should the export use?
  - recommended: ISO 8601
  - option: The customer's locale
`,
  },
  {
    name: "blog",
    focus: 6,
    commits: [
      { daysAgo: 70, subject: "Start the blog", files: { "index.md": "# Notes from the shop\n" } },
      { daysAgo: 41, subject: "Write about the launch", files: { "posts/launch.md": "# We are open\n" } },
    ],
    ahead: 0,
    orders: "# Orders for blog\n\n## ORDER blog-2mw6\ntitle: The feed shows drafts\n",
  },
];

/** The commands that complete the setup. They run in `shop`. */
export const SETUP_COMMANDS: string[][] = [
  ["note", "shop: no deploys on Friday, the sale starts at noon"],
  ["remember", "money", "Amounts are whole cents, never floats", "--why", "rounding once cost us a refund"],
  ["handoff", "--done", "The cart takes 50 items.", "--next", "Finish src/search.js."],
  ["inbox", "add", "Look into a cheaper label printer"],
  ["inbox", "add", "api: Error: timeout in GET /invoices after 30000 ms"],
  // With a zero budget, `inbox sort` calls no model.
  ["config", "dailyUsd", "0"],
  ["inbox", "sort"],
  ["config", "dailyUsd", "--unset"],
];

const DEMO_PLAN = {
  title: "Sell gift cards",
  pieces: [
    {
      key: "codes",
      title: "Make gift card codes",
      body: "Twelve characters each.",
      zone: "green",
      files: ["src/gift/**"],
    },
    {
      key: "table",
      title: "Store balances",
      body: "One row for each card.",
      zone: "green",
      files: ["migrations/0057_cards.sql"],
    },
    {
      key: "charge",
      title: "Accept cards at checkout",
      body: "Before the credit card.",
      zone: "green",
      files: ["src/payments/charge.js"],
      after: ["codes"],
    },
  ],
};

/** The commands that the demo prints, with their captions. They run in `shop`. */
export const DEMO_STEPS: { says: string; args: string[]; input?: string }[] = [
  { says: "Every session starts with this briefing", args: ["brief"] },
  {
    says: "An order with a destructive verb needs your decision",
    args: ["add", "Delete all inactive accounts", "--art", "autonomous"],
  },
  { says: "The guard classifies each command before it runs", args: ["check", "npm test && fly deploy"] },
  { says: "The orders that would run unattended", args: ["dispatch", "--dry-run"] },
  {
    says: "A goal's plan, with every piece declared green",
    args: ["goal", "start", "--dry-run"],
    input: JSON.stringify(DEMO_PLAN),
  },
  { says: "An inactive project is flagged", args: ["projects"] },
  { says: "The highest-ranked orders of all projects", args: ["top"] },
  { says: "Today's activity", args: ["standup"] },
  { says: "Importing from another tool", args: ["import", "../../TODO.md", "--dry-run"] },
];

export const DEMO_CHECKLIST =
  "- [ ] Show the delivery date in the cart\n- [x] Add coupon codes\n- [ ] Translate the checkout\n";

const DEMO_RUNS: [daysAgo: number, project: string, id: string, title: string, usd: number, reviewReason?: string][] = [
  [9, "api", "6cwe", "List invoices", 2.8],
  [4, "api", "r2pn", "Limit requests", 1.9],
  [2, "shop", "h5vb", "Add coupon codes", 2.95],
  [1, "api", "8zjq", "Log slow queries", 0.85],
  [0, "shop", "7tq2", "Let buyers add a gift note", 1.4, "it adds a migration"],
];

export function createDemoRuns(ctx: Context): void {
  for (const [daysAgo, project, id, title, usd, reviewReason] of DEMO_RUNS) {
    const order = `${project}-${id}`;
    const startTime = ctx.now() - daysAgo * DAY_MS - 20 * MINUTE_MS;
    // A context without `events`, since sample runs must trigger no sync or notification.
    const home = { home: ctx.home, now: ctx.now };
    const run = startRun(home, {
      ...createCharge(ctx, "run", 3, startTime),
      project,
      projectId: getProjectByName(ctx, project).id,
      order,
      title,
      usd,
      branch: `mithra/${order}`,
      target: "main",
      attempt: 1,
      model: "sonnet",
    });
    enterStage(home, run, "work");
    enterStage(home, run, "land");
    recordCheck(home, run, { tests: "passed" });
    endRun(home, run, { state: reviewReason ? "review" : "landed", why: reviewReason }, startTime + 9 * MINUTE_MS);
    writeAtomic(getRunFilePath(ctx, run.id, LOGS.test), "# tests 12\n# pass 12\n# fail 0\n", { durable: false });
    if (reviewReason) writeAttempts(ctx, { projectId: run.projectId, order, run: run.id, failures: [] });
  }
}
