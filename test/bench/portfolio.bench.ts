import { join } from "node:path";
import { test } from "vitest";
import { connectMcp } from "../portfolio/support";
import { createTestEnvironment, generateOrders, MITHRA } from "../support/environment";
import { commitFiles, runGit, writeFiles } from "../support/scratch";
import { createCommandJob, reportSpeedup, reportStartupRatio } from "./measure";

const BASELINE = [
  ["status", "--porcelain"],
  ["log", "-5"],
  ["rev-list", "--left-right", "--count", "HEAD...@{upstream}"],
];

test.each([15, 150])("the portfolio at %i repositories", async (size) => {
  const environment = createTestEnvironment();
  const { env } = environment;
  const files = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`src/${n}.ts`, `// ${n}`]));
  const shop = environment.repo("shop", files);
  for (let n = 0; n < 10; n++) commitFiles(shop.root, { "src/0.ts": `${n}` });
  const roots = [shop.root];
  for (let n = 1; n < size; n++) {
    roots.push(join(environment.home, "code", `p${n}`));
    runGit(environment.home, "clone", "-q", shop.root, roots[n]);
  }
  for (const [n, root] of roots.entries()) {
    // Clones of one remote would be one project.
    runGit(root, "config", "remote.origin.url", `/remotes/${n}`);
    writeFiles(root, { "notes.txt": "" });
  }
  runGit(shop.root, "branch", "base");
  runGit(shop.root, "branch", "-q", "--set-upstream-to", "base");
  for (const { name } of (await shop.json("projects")).projects)
    writeFiles(environment.mithra, { [`board/projects/${name}/ORDERS.md`]: generateOrders(name, 20) });

  const inTurn = roots.flatMap((cwd) => BASELINE.map((args) => createCommandJob("git", args, { cwd, env })));
  const baseline = { peer: "three git calls each, in turn", job: () => inTurn.map((run) => run()), runs: 7, warmUp: 2 };
  const { call } = await connectMcp(shop.root, env);
  await reportSpeedup(`next_actions, ${size} repositories`, () => call("next_actions"), { ...baseline, times: 2 });
  await reportSpeedup(
    `mithra top, ${size} repositories`,
    createCommandJob(process.execPath, [MITHRA, "top"], { cwd: shop.root, env }),
    baseline,
  );

  const session = await shop.session();
  await session.ok("claim", "shop-00000");
  const input = JSON.stringify({ workspace: { current_dir: shop.root }, model: { display_name: "Opus" } });
  await reportStartupRatio(
    `statusline, ${size} repositories`,
    createCommandJob(process.execPath, [MITHRA, "statusline"], { env: session.env(), input }),
    { times: 2 },
  );
});
