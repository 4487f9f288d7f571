// Tests `mithra mod` with a simulated session that writes grants as the mod does.
import { existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatCallQuestion, registerWaitingCall } from "../../src/guard/worker-state";
import { createTestEnvironment } from "../support/environment";
import { commitFiles, runGit, writeFiles } from "../support/scratch";

async function setUp(orders) {
  const environment = createTestEnvironment();
  const shop = environment.repo("shop", { "cart.txt": "one\n" });
  await shop.writeOrders(orders);
  const session = await shop.session();
  const { grantDirectory } = await session.json("mod", "list");
  const issueKeyGrant = (request) => {
    const grantId = crypto.randomUUID();
    writeFiles(grantDirectory, { [`${grantId}.json`]: JSON.stringify(request) });
    return grantId;
  };
  const runRequest = (request) => session.run("mod", "act", issueKeyGrant(request));
  const runAction = (item, label, text) => {
    const { request, textField } = item.actions.find((action) => action.label === label);
    return runRequest({ ...request, input: { ...request.input, [textField]: text } });
  };
  const listItems = async () => (await session.json("mod", "list")).items;
  return { environment, shop, session, grantDirectory, issueKeyGrant, runRequest, runAction, listItems };
}

test("an action needs a recent, unused grant, and an unchanged order", async () => {
  const { shop, session, grantDirectory, issueKeyGrant, runAction, listItems } = await setUp("## ORDER a Export\n");
  const [staleItem] = await listItems();
  await shop.ok("edit", "a", "--title", "Export everything");
  expect((await runAction(staleItem, "Approve")).err).toContain("has changed since it was shown");

  const { request } = (await listItems())[0].actions[0];
  const expiredId = issueKeyGrant(request);
  utimesSync(join(grantDirectory, `${expiredId}.json`), 1, 1);
  writeFiles(shop.root, { "request.json": JSON.stringify(request) });
  for (const grantId of [expiredId, "unknown", `../../../../../code/shop/request`])
    expect((await session.run("mod", "act", grantId)).err).toContain("no valid grant");
  expect((await session.tool("Write", { file_path: join(grantDirectory, "a.json") })).reason).toContain("(guard)");
  expect((await shop.json("show", "a")).status).toBe("proposed");

  const grantId = issueKeyGrant(request);
  expect(await session.json("mod", "act", grantId)).toEqual(["Approved a."]);
  expect((await session.run("mod", "act", grantId)).err).toContain("no valid grant");
});

test("the pane lists the session's project, or all for a supervisor, and its actions change the board", async () => {
  const { environment, shop, session, runAction, listItems } = await setUp(
    "## ORDER a Export\nstatus: approved\n\n## ORDER b Price\nart: decision\n\n## ORDER c Spam\norigin: mail\n\nMAIL BODY\n",
  );
  await environment.repo("blog").add("Theme");
  await shop.ok("ask", "a", "Which format?", "--recommend", "CSV");
  await shop.ok("ask", "a", formatCallQuestion("make migrate", "migrates"), "--recommend", "no", "--option", "yes");
  registerWaitingCall(shop.ctx(), { project: "shop", order: "a", question: "a.2", until: Date.now() + 60_000 });
  const items = await listItems();
  expect(items.map(({ category }) => category)).toEqual(["Worker waits", "Question", "Decision", "Proposed"]);
  expect(items[0].details).toContain("make migrate");
  expect(items[3].title).toContain("[untrusted mail]");
  expect(JSON.stringify(items)).not.toContain("MAIL BODY");
  expect((await session.json("mod", "status")).alerts).toMatchObject([
    { text: expect.stringContaining("worker on a") },
  ]);
  const supervisor = await environment.at(environment.home).session();
  expect((await supervisor.json("mod", "list")).items.map(({ title }) => title)).toContain("Theme");

  expect((await runAction(items[0], "Allow")).out).toContain("Answered a: yes");
  expect((await runAction((await listItems())[0], "CSV (recommended)")).out).toContain("Answered a: CSV");
  expect((await runAction(items[2], "Decide and close", "Ten euros")).out).toContain("b is done");
  expect((await runAction(items[3], "Drop")).out).toContain("c is dropped");
  expect(await shop.ok("show", "b")).toContain("Ten euros");
  expect(await listItems()).toEqual([]);
  expect((await session.json("mod", "status")).headline).toBe("");
});

test("a review lists the changed files, and lands only the commit that it listed", async () => {
  const { shop, session, runAction, listItems } = await setUp(
    "## ORDER a Export\nstatus: review\n\n## ORDER b Import\nstatus: review\n",
  );
  const commitOnBranch = (files) => {
    runGit(shop.root, "switch", "-q", "mithra/a");
    commitFiles(shop.root, files);
    runGit(shop.root, "switch", "-q", "main");
  };
  runGit(shop.root, "branch", "mithra/a");
  commitOnBranch({ "export.txt": "one\n" });
  const [first, second] = await listItems();
  const openReview = () => session.json("mod", ...first.actions[0].reviewArgs);
  const review = await openReview();
  expect(review.details.join("\n")).toMatch(/export\.txt[\s\S]*Checks: none has run/);
  commitOnBranch({ "unseen.txt": "two\n" });
  expect((await runAction(review, "Land on main")).err).toContain("has changed");
  expect((await runAction(await openReview(), "Land on main")).out).toContain("Landed mithra/a on main");
  expect(existsSync(join(shop.root, "unseen.txt"))).toBe(true);
  expect((await runAction(second, "Send back with a note", "Use CSV")).out).toContain("b is proposed again");
  expect(await shop.ok("show", "b")).toContain("Use CSV");
});

test("a guard prompt's choice lasts for one call, the session or the project", async () => {
  const { shop, session, runRequest } = await setUp("");
  const queryPrompt = (callId, command, visibleReason) =>
    session.json("mod", "prompt", {
      input: JSON.stringify({ callId, tool: "Bash", input: { command }, visibleReason }),
    });
  /** Answers the prompt for `command` with `label`. Returns the guard's decision on the repeated call. */
  const choose = async (command, label) => {
    const call = { tool_use_id: crypto.randomUUID() };
    expect((await session.bash(command, call)).permission).toBe("ask");
    const { approvals, rejection } = await queryPrompt(call.tool_use_id, command);
    await runRequest([rejection, ...approvals].find((choice) => choice.label === label).request);
    return session.bash(command, { ...call, yes: label !== "No" });
  };
  expect((await choose("git push origin main", "No")).permission).toBe("ask");
  await shop.ok("say", "Mind the cart", "--to", session.key);
  expect(await choose("git push origin main", "Once")).toMatchObject({
    permission: "allow",
    context: expect.stringContaining("Mind the cart"),
  });
  expect((await choose("git push origin main", "This session")).permission).toBe("allow");
  expect((await session.bash("git push origin HEAD:main")).permission).toBeUndefined();
  expect((await choose("npm publish", "Always")).permission).toBe("allow");
  const nextSession = await shop.session();
  expect((await nextSession.bash("npm publish")).permission).toBeUndefined();
  expect((await nextSession.bash("git push origin main")).permission).toBe("ask");

  await session.bash("mithra resume", { tool_use_id: "resume" });
  const { approvals } = await queryPrompt("resume", "mithra resume");
  expect(approvals.map(({ label }) => label)).toEqual(["Once"]);
  const { request } = approvals[0];
  expect((await runRequest({ ...request, input: { ...request.input, scope: "always" } })).code).toBe(1);
  await runRequest(request);
  expect((await session.bash("fly deploy", { tool_use_id: "resume" })).permission).toBe("ask");

  const longCommand = `fly deploy # ${"long ".repeat(200)}`;
  const { reason } = await session.bash(longCommand, { tool_use_id: "long" });
  expect(await queryPrompt("long", longCommand, reason)).toBeNull();
  expect((await queryPrompt("long", longCommand, "Another hook asks")).question).toContain("(truncated)");
});
