import { expect, test } from "vitest";
import { getProjectByName } from "../../src/projects/registry";
import { createRunId, getRunFilePath } from "../../src/runs/run";
import { writeRecord } from "../../src/system/records";
import { createTestEnvironment } from "../support/environment";

test("a session starts with one line about its project, and a supervisor's covers every project", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const blog = environment.repo("blog");
  await blog.writeOrders("## ORDER b1 Pick a theme\nart: decision\n");
  await shop.writeOrders("## ORDER s1 Some day\nart: dialogue\n");
  const session = await shop.session();
  const getMessage = async (client, source = "startup") =>
    (await client.hook("SessionStart", { source })).systemMessage;
  expect(await getMessage(session)).toBeUndefined();

  await shop.writeOrders("## ORDER s1 Export\nstatus: review\n\n## ORDER s2 Import\n");
  await shop.ok("ask", "s2", "Which format?", "--recommend", "CSV");
  const ctx = shop.ctx();
  const projectId = getProjectByName(ctx, "shop").id;
  for (const [order, ageHours, goal] of [
    ["recent", 0],
    ["earlier", 20],
    ["old", 30],
    ["piece", 1, "goal-1"],
  ]) {
    const began = Date.now() - ageHours * 3_600_000;
    const id = createRunId(began);
    writeRecord(getRunFilePath(ctx, id, "run.json"), {
      id,
      kind: "run",
      began,
      ended: began,
      owner: { pid: 1, started: "" },
      cap: 1,
      usd: 0,
      tokens: 0,
      project: "shop",
      projectId,
      order,
      title: order,
      goal,
      branch: "b",
      target: "main",
      attempt: 1,
      model: "sonnet",
      state: "landed",
      stage: "land",
      causes: [],
      denied: [],
    });
  }
  expect(await getMessage(session)).toBe("Mithra: 2 landed · 1 in review · 1 question");
  expect((await session.json("mod", "status")).alerts).toMatchObject([{ text: "recent landed" }]);
  expect(await getMessage(session, "compact")).toBeUndefined();
  expect(await getMessage(await environment.at(environment.home).session())).toBe(
    "Mithra: 2 landed · 1 in review · 1 question · 1 decision",
  );
});
