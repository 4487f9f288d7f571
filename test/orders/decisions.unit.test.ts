import { expect, test } from "vitest";
import { USER_ACTOR } from "../../src/actors/context";
import { closeOrder } from "../../src/orders/lifecycle";
import { readQueue } from "../../src/orders/queue";
import { loadProject } from "../../src/projects/registry";
import { createTempDirectory, writeFiles } from "../support/scratch";

test.for([
  ["No, keep the schema", "proposed"],
  ["", "approved"],
])("closing a goal's red piece with the note %j leaves a dependent in another project %s", async ([note, status]) => {
  const home = createTempDirectory();
  writeFiles(home, {
    "board/projects/api/project.md": "---\nid: api\n---\n",
    "board/projects/api/ORDERS.md": "## ORDER api-1 Change the schema\nstatus: approved\nzone: red\ngoal: goal-1\n",
    "board/projects/web/project.md": "---\nid: web\n---\n",
    "board/projects/web/ORDERS.md":
      "## ORDER web-1 Use the schema\nstatus: approved\nart: autonomous\ngoal: goal-1\nawaits: api-1\n",
  });
  const ctx = { home, env: {}, events: [], actor: USER_ACTOR, now: Date.now };
  await closeOrder(ctx, loadProject(ctx, "api"), "api-1", { status: "done", note });
  expect(readQueue(ctx, loadProject(ctx, "web")).get("web-1")).toMatchObject({
    status,
    body: expect.stringContaining(note),
  });
});
