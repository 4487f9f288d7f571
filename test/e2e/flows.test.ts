// Counts the tool calls and permission prompts of the flows in docs/performance.md, with the real client.
// The scripted model follows the skills, and takes every id, path and command from the preceding request.
import { join } from "node:path";
import { expect, test } from "vitest";
import { getClientEnv, startSession } from "../support/client";
import { createTestEnvironment } from "../support/environment";
import { callBash, callTool, startModel } from "../support/model";
import { runGit } from "../support/scratch";

const NAMES = ["header", "footer", "cart", "list", "search", "login"];

/** Yields one Read call for the order that `output` presents, then the presentation. Returns the order's id and file. */
function* presentOrder(output, root) {
  const [, id, file] = output.match(/^(?:Start with|Next):\n(\S+): .*\n.*files: (\S+)/m);
  yield callTool("Read", { file_path: join(root, file) });
  yield `${id}: I recommend replacing the value.`;
  return { id, file };
}

const replaceValue = (path) => callTool("Edit", { file_path: path, old_string: "old", new_string: "new" });

test("filing, the backlog and a worktree stay within their tool call and prompt targets", async () => {
  const environment = createTestEnvironment();
  const model = await startModel();
  environment.env = getClientEnv(environment.home, model);
  const shop = environment.repo("shop", {
    Makefile: "test:\n",
    ...Object.fromEntries(NAMES.map((name) => [`src/${name}.txt`, "old\n"])),
  });
  const session = startSession({ cwd: shop.root, env: environment.env, mode: "default", allow: [], saysYes: true });

  /** Sends `messages` in turn. `runModel` yields each reply, and receives the text of the next request. */
  const measureFlow = async (messages, runModel) => {
    const eventIndex = session.events.length;
    let replies = null;
    let callCount = 0;
    model.script = ({ latest }) => {
      replies ??= runModel(latest);
      const reply = replies.next(latest).value;
      callCount += reply?.calls?.length ?? 0;
      return reply;
    };
    for (const message of messages) await session.send(message);
    expect(model.requests.at(-1).results.filter(({ isError }) => isError)).toEqual([]);
    const promptCount = session.events.slice(eventIndex).filter(({ type }) => type === "control_request").length;
    return { callCount, promptCount };
  };

  function* fileOrders(names) {
    const paths = yield callBash("git ls-files");
    const orders = names.map((name) => ({
      title: `Update the ${name}`,
      art: "autonomous",
      files: paths.match(`src/${name}\\S+`),
    }));
    const output = yield callBash(`mithra add --batch - <<'EOF'\n${JSON.stringify(orders)}\nEOF`);
    const ids = output.match(/(?<=Filed )\S+(?= \(proposed, autonomous)/g);
    yield callBash(`mithra approve ${ids.join(" ")}`);
  }
  expect(await measureFlow(["/order update the login"], () => fileOrders(["login"]))).toEqual({
    callCount: 3,
    promptCount: 1,
  });
  const sixOrders = await measureFlow([`File these orders: update the ${NAMES.join(", ")}`], function* () {
    yield callTool("Skill", { skill: "mithra:file-orders" });
    yield* fileOrders(NAMES);
  });
  expect(sixOrders).toEqual({ callCount: 4, promptCount: 1 });
  expect(model.requests.at(-1).text).toMatch(/Update the login\nIt may duplicate shop-\w+: Update the login/);
  expect((await shop.json("list")).orders.map(({ status }) => status)).toEqual(Array(7).fill("approved"));

  await shop.writeOrders(
    NAMES.slice(0, 4)
      .map((name) => `## ORDER ${name} Update the ${name}\nfiles: src/${name}.txt\n\n`)
      .join(""),
  );
  const backlog = await measureFlow(["/order-backlog", "Yes", "Yes", "Skip", "Yes"], function* (prompt) {
    const testCommand = prompt.match(/^test command: (.*)/m)[1];
    let output = prompt;
    for (const isSkipped of [false, false, true, false]) {
      const { id, file } = yield* presentOrder(output, shop.root);
      if (isSkipped) {
        output = yield callBash(`mithra skip ${id} --recommend 'Replace the value'`);
        continue;
      }
      const claimCommand = output.match(/^Before you edit: (.*)/m)?.[1];
      if (claimCommand) yield callBash(claimCommand);
      yield replaceValue(join(shop.root, file));
      yield callBash(`${testCommand} && git add ${file} && git commit -m 'Update ${file}'`);
      output = yield callBash(`mithra done ${id}`);
    }
  });
  expect(backlog.callCount).toBe(14);
  expect(model.requests.at(-1).latest).toContain("Skipped in this session: cart.");
  expect((await shop.json("list")).orders).toMatchObject([{ id: "cart", recommendation: "Replace the value" }]);
  expect(runGit(shop.root, "grep", "-l", "new", "main")).toMatch(/footer.*\n.*header.*\n.*list.txt$/);

  await shop.writeOrders("## ORDER search Update the search\nfiles: src/search.txt\n");
  const otherSession = await shop.session();
  await otherSession.edit("Makefile");
  const worktreeOrder = await measureFlow(["/order-backlog", "Yes"], function* (prompt) {
    const { id, file } = yield* presentOrder(prompt, shop.root);
    const output = yield callBash(prompt.match(/^Before you edit: (.*)/m)[1]);
    const [git, worktree] = output.match(/git -C (\S+)/);
    yield callTool("Read", { file_path: join(worktree, file) });
    yield replaceValue(join(worktree, file));
    // Ending the other session releases its lease on the checkout that the landing updates.
    process.kill(otherSession.pid);
    yield callBash(`${git} add ${file} && ${git} commit -m 'Update ${file}' && mithra land ${id}`);
  });
  expect(worktreeOrder.promptCount).toBe(2);
  expect(runGit(shop.root, "show", "main:src/search.txt")).toBe("new");
  expect(model.requests.at(-1).latest).toMatch(/search.txt \| 2 \+-/);
  expect(model.requests.at(-1).latest).not.toContain("+new");
});
