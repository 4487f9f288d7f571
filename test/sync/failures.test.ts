import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, watch } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MITHRA } from "../support/environment";
import { createMachines, listSortedTitles, syncAll } from "../support/machines";
import { createDeferredReply } from "../support/run-fixture";
import { writeFiles } from "../support/scratch";

function startSync(machine) {
  const child = spawn(process.execPath, [MITHRA, "sync"], { env: machine.environment.env, stdio: "ignore" });
  return { kill: () => child.kill("SIGKILL"), ended: once(child, "exit") };
}

test("a hanging remote blocks no local command, and killing the sync loses no order", async () => {
  const { machines, server } = await createMachines(["a", "b"], { http: true });
  const [a, b] = machines;
  await a.add("Before");
  const pushing = createDeferredReply(true);
  server.before = (request) => request.url.includes("receive-pack") && pushing.step();
  const sync = startSync(a);
  await pushing.reached;
  await a.add("Meanwhile");
  expect((await a.session()).briefing).toContain("2 open orders");
  server.before = undefined;
  sync.kill();
  await sync.ended;
  await syncAll(a, b);
  expect(await listSortedTitles(b)).toEqual(["Before", "Meanwhile"]);
});

test("an order deleted by a stale copy is restored before another machine has fetched it", async () => {
  const [a] = (await createMachines(["a"])).machines;
  await a.add("Old");
  const stale = a.read("projects/shop/ORDERS.md");
  await a.add("New");
  await a.sync();
  a.write({ "projects/shop/ORDERS.md": stale });
  expect(await a.sync()).toContain("mithra questions");
  expect(await listSortedTitles(a)).toEqual(["New", "Old"]);
});

test("a rejected push is reported with its cause and succeeds on a later sync", async () => {
  const { machines, remote } = await createMachines(["a", "b"]);
  const [a, b] = machines;
  await b.add("Theirs");
  await b.sync();
  writeFiles(remote, { "hooks/pre-receive": "#!/bin/sh\necho over quota; exit 1\n" });
  chmodSync(join(remote, "hooks/pre-receive"), 0o755);
  await a.add("Ours");
  expect(await a.run("sync")).toMatchObject({ code: 1, err: expect.stringContaining("over quota") });
  expect(await a.run("doctor")).toMatchObject({ code: 1, out: expect.stringContaining("over quota") });
  chmodSync(join(remote, "hooks/pre-receive"), 0o644);
  await syncAll(a, b);
  for (const machine of machines) expect(await listSortedTitles(machine)).toEqual(["Ours", "Theirs"]);
});

test("a partially written merge is completed by the next writer", async () => {
  const [a, b] = (await createMachines(["a", "b"])).machines;
  const [closed, conflicting] = [await a.add("Closed"), await a.add("Clashing")];
  await syncAll(a, b);
  await a.ok("drop", closed);
  await a.ok("edit", conflicting, "--priority", "1");
  await b.ok("edit", conflicting, "--priority", "2");
  await a.ok("projects", "rename", "shop", "store");
  a.write(Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`memory/fact${n}.md`, `Fact ${n}\n`])));
  await a.sync();

  const sync = startSync(b);
  const watcher = watch(b.board(), (_, name) => name === "memory" && sync.kill());
  await sync.ended;
  watcher.close();
  expect(existsSync(join(b.environment.mithra, "run/batch.json"))).toBe(true);

  await b.ok("note", "Afterwards");
  await b.add("Afterwards");
  await syncAll(b, a);
  expect((await a.json("list")).orders).toMatchObject([{ id: conflicting, questions: [{}] }, { title: "Afterwards" }]);
  expect([a.read("memory/fact399.md"), b.read("projects/shop/project.md")]).toEqual(["Fact 399\n", undefined]);
  expect(b.read("projects/store/ORDERS.md")).toBe(a.read("projects/store/ORDERS.md"));
});
