// A disk that fills up during a run spends no attempt.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getClockOffsetEnv, MITHRA, runProcess } from "../support/environment";
import { callBash, scriptReplies, sendReport } from "../support/model";
import { findProgram } from "../support/prerequisites";
import { createRunFixture, DONE_REPORT, scriptWorker } from "../support/run-fixture";
import { commitFiles, runGit, writeFiles } from "../support/scratch";
import { fillDisk, findMountBlocker, getFullDiskPrefix } from "./disk";

const gaveUp = sendReport({ status: "failed", summary: "Nothing could be written." });

// What git says and does on a full disk depends on the byte at which it fills, so a stub fails the one call.
test.for([
  ["the worker gives up", scriptReplies(callBash("true"), gaveUp)],
  ["the tests fail", scriptWorker("touch broken")],
  ["the merge fails", scriptWorker("touch new"), "*merge*--no-edit*"],
  ["uncommitted work can't be kept", scriptReplies(callBash("touch new"), DONE_REPORT), "*write-tree*"],
])("when %s on a full disk, no attempt is spent and the order stays approved", async ([, worker, call], context) => {
  const mountBlocker = findMountBlocker();
  if (mountBlocker) context.skip(mountBlocker);
  const fixture = await createRunFixture(context);
  const { environment, shop } = fixture;
  const id = await fixture.approved();
  const bin = join(environment.dir, "failing");
  writeFiles(bin, {
    git: `#!/bin/sh\ncase "$*" in ${call ?? "never"}) exit 128;; esac\nexec ${findProgram("git")} "$@"\n`,
  });
  chmodSync(join(bin, "git"), 0o755);
  fixture.worker = (request) => {
    if (request.turn === 1) {
      commitFiles(shop.root, { "meanwhile.txt": request.sessionId });
      fillDisk(environment, 2000);
    }
    return worker(request);
  };
  const [program, ...args] = [...getFullDiskPrefix(environment, 20_000), process.execPath, MITHRA, "dispatch"];
  const env = { ...environment.env, PATH: `${bin}:${environment.env.PATH}` };
  const { out, err } = await runProcess(program, args, { cwd: shop.root, env });
  expect(out + err).toContain("the disk is full");
  expect((await fixture.runs()).map(({ state }) => state)).toEqual([
    expect.stringMatching(/postponed|waiting|running/),
  ]);
  expect((await shop.json("list")).orders).toMatchObject([{ id, status: "approved", art: "autonomous" }]);
  if (!call) return;
  await fixture.tick({ env: getClockOffsetEnv(3600e3) });
  expect([runGit(shop.root, "ls-tree", "--name-only", "main", "new"), fixture.workers().length]).toEqual(["new", 1]);
});
