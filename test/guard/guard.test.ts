import { existsSync, globSync, mkdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseUserOnlyCommand } from "../../src/guard/user-commands";
import { MINUTE_MS } from "../../src/system/clock";
import { withLock } from "../../src/system/lock";
import { createTestEnvironment, getClockOffsetEnv, MITHRA } from "../support/environment";
import { createRepository, runGit, writeFiles } from "../support/scratch";

const FILES = { "src/a.ts": "", "src/payments/charge.ts": "", ".gitignore": ".env*\n" };
const NO_DECISION = { permission: undefined, reason: undefined, context: undefined };
const matchDenial = (text) => ({ permission: "deny", reason: expect.stringContaining(text) });
const matchPrompt = (text) => ({ permission: "ask", reason: expect.stringContaining(text) });

describe("zones", () => {
  test("ordinary calls get no decision and start no child process", async () => {
    const environment = createTestEnvironment();
    const session = await environment.repo("shop", FILES).session();
    const spy = join(environment.dir, "spy.cjs");
    writeFileSync(
      spy,
      `for (const name of ["spawn", "spawnSync", "execFileSync"]) require("child_process")[name] = () => process.exit(9);`,
    );
    const env = { NODE_OPTIONS: `--require ${spy}` };
    for (const command of ["npm test", "git commit -am 'rm -rf /'", "echo x > src/b.ts", `touch ${"x".repeat(5000)}`])
      expect(await session.bash(command, { env })).toMatchObject(NO_DECISION);
    expect(await session.edit("src/a.ts", { env })).toMatchObject(NO_DECISION);
  });

  test("a prompt shows each distinct reason up to a limit, and an approval records only those shown", async () => {
    const shop = createTestEnvironment().repo("shop", FILES);
    const session = await shop.session();
    const files = Array.from({ length: 12 }, (_, index) => `app${index}/.env.local`);
    const command = `echo A=1 | tee ${files.join(" ")}`;
    const { reason } = await session.bash(command, { yes: true });
    const omittedFiles = files.filter((file) => !reason.includes(file));
    expect(omittedFiles, reason).toHaveLength(2);
    expect(reason).toContain("… and 2 more under the same rules.");
    expect(reason.match(/To stop being asked/g)).toHaveLength(1);
    const shownFiles = files.filter((file) => !omittedFiles.includes(file));
    expect(await session.bash(`echo A=1 | tee ${shownFiles.join(" ")}`)).toMatchObject(NO_DECISION);
    for (const file of omittedFiles)
      expect(await session.bash(`echo A=1 | tee ${file}`)).toMatchObject(matchPrompt("env-file"));
  });

  test("rules apply in a subdirectory, in a worktree, through a symbolic link and outside any repository", async () => {
    const environment = createTestEnvironment();
    const shop = environment.repo("shop", FILES);
    runGit(shop.root, "worktree", "add", "-q", "../tree");
    symlinkSync(shop.root, join(environment.dir, "link"));
    for (const directory of [
      join(shop.root, "src"),
      join(shop.root, "../tree/src"),
      join(environment.dir, "link/src"),
    ]) {
      const session = await environment.at(directory).session();
      expect(await session.edit("payments/charge.ts")).toMatchObject(matchPrompt("sensitive-code"));
      expect(await session.tool("Monitor", { command: "cat ../.env.production" })).toMatchObject(matchDenial("secret"));
      await session.hook("Stop");
    }
    expect(await (await environment.at(environment.home).session()).bash("npm publish")).toMatchObject(
      matchPrompt("mithra allow publish"),
    );
  });

  test("an approval is remembered for the duration that its rule specifies, and a rejection is not", async () => {
    const environment = createTestEnvironment();
    const shop = environment.repo("shop", FILES);
    const session = await shop.session();
    const migrate = "npx prisma migrate dev";
    expect((await session.bash(migrate)).permission).toBe("ask");
    expect((await session.bash(migrate, { yes: true })).permission).toBe("ask");
    expect(await session.bash(migrate)).toMatchObject(NO_DECISION);
    expect((await session.bash("npx prisma migrate reset")).permission).toBe("ask");
    await session.edit("src/payments/charge.ts", { yes: true });
    expect(await session.edit("src/payments/refund.ts")).toMatchObject(NO_DECISION);
    await session.bash("npm publish", { yes: true });
    expect(await session.bash("npm publish")).toMatchObject(NO_DECISION);
    expect((await session.bash("npm version patch && npm publish")).permission).toBe("ask");
    const useSecret = "source .env.production && npm run build";
    expect((await session.bash(useSecret, { yes: true })).permission).toBe("ask");
    expect((await session.bash("cat .env.production")).permission).toBe("deny");
    const expired = new Date(Date.now() - 11 * MINUTE_MS);
    for (const file of globSync(join(environment.mithra, "**/allowed/*"))) utimesSync(file, expired, expired);
    expect((await session.bash("npm publish")).permission).toBe("ask");
    expect(await session.bash(useSecret)).toMatchObject(NO_DECISION);
    await session.hook("Stop");
    expect((await (await shop.session()).bash(migrate)).permission).toBe("ask");
  });

  test("sessions in directories that a dotfiles repository does not track do not block each other", async () => {
    const environment = createTestEnvironment();
    createRepository(environment.home, { ".vimrc": "" });
    writeFiles(environment.home, { "notes/a.md": "", "drafts/a.md": "" });
    const sessions = [];
    for (const name of ["notes", "drafts"]) sessions.push(await environment.at(join(environment.home, name)).session());
    for (const session of sessions) expect(await session.edit("a.md")).toMatchObject(NO_DECISION);
    expect(await sessions[0].edit("../.vimrc")).toMatchObject(NO_DECISION);
    expect(await sessions[1].edit("../.vimrc")).toMatchObject(matchDenial("is being edited"));
  });

  test("allow applies to a session, a project or all projects, and zone lists add findings", async () => {
    const environment = createTestEnvironment();
    const shop = environment.repo();
    const blog = environment.repo("blog");
    const sessions = [await shop.session(), await shop.session(), await blog.session()];
    const listPromptedSessions = () =>
      Promise.all(sessions.map(async (session) => !!(await session.bash("npm publish")).permission));
    await sessions[0].ok("allow", "publish");
    expect(await listPromptedSessions()).toEqual([false, true, true]);
    await shop.ok("allow", "publish", "--always");
    expect(await listPromptedSessions()).toEqual([false, false, true]);
    await shop.ok("allow", "publish", "--global");
    expect(await listPromptedSessions()).toEqual([false, false, false]);
    expect(await shop.json("check", "npm publish")).toMatchObject({
      zone: "red",
      rule: "publish",
      session: "pass",
      worker: "deny",
    });
    await shop.ok("config", "red", "db/**");
    expect(await sessions[0].edit("db/schema.sql")).toMatchObject(matchPrompt("config red"));
    expect(await (await environment.at(environment.home).session()).edit(join(shop.root, "db/x.sql"))).toMatchObject({
      permission: expect.stringMatching(/ask|deny/),
    });
  });

  test("check predicts the guard's decision, including project scope, leases and worker restrictions", async () => {
    const environment = createTestEnvironment();
    const shop = environment.repo();
    const blog = environment.repo("blog");
    await blog.add("One");
    const first = await shop.session();
    const second = await shop.session();
    const foreignWrite = `echo 1 > ${blog.root}/a.js`;
    expect(await shop.json("check", foreignWrite)).toMatchObject({ zone: "green", session: "ask", worker: "deny" });
    expect((await first.bash(foreignWrite)).permission).toBe("ask");
    await first.edit("a.js");
    expect(await second.ok("check", "touch b.js")).toMatch(
      /A session is denied; a worker passes.\n.* is being edited by/,
    );
    expect(await first.json("check", "touch b.js")).toMatchObject({ session: "pass", stops: [] });
    for (const command of ["mithra dispatch", "mithra list | head", "echo x >> ~/notes.txt"])
      expect(await shop.json("check", command)).toMatchObject({
        worker: "deny",
        stops: [expect.stringContaining("For a worker")],
      });
    expect(await shop.json("check", "mithra list")).toMatchObject({ session: "allow", worker: "pass" });
  });

  test("the audit log records a prompted call without its secrets", async () => {
    const environment = createTestEnvironment();
    const shop = environment.repo();
    await (await shop.session()).bash(
      "PGPASSWORD=hunter2 psql postgres://me:hunter2@db.prod.example.com/x -c \"update t set p='hunter2'\"",
      { yes: true },
    );
    expect(await shop.json("check")).toMatchObject([{ rule: "production", permission: "ask", project: "shop" }]);
    expect(readFileSync(join(environment.mithra, "run/guard.jsonl"), "utf8")).not.toContain("hunter2");
  });
});

describe("user-only commands", () => {
  test("the prompt shows each question with the answer that approval would record", async () => {
    const shop = createTestEnvironment().repo();
    const session = await shop.session();
    const id = await shop.add("Export");
    await shop.ok("ask", id, "Which dates?", "--recommend", "ISO");
    await shop.ok("ask", id, "With a header?", "--recommend", "yes");
    const { reason } = await session.bash(`mithra answer ${id}.1 && mithra answer ${id}.2 "only for Pat's"`);
    expect(reason.split("\n").slice(1)).toEqual([
      `  ${id}.1: Which dates? → ISO`,
      `  ${id}.2: With a header? → only for Pat's`,
    ]);
    expect((await session.bash(`mithra answer ${id}.1 "$WHAT"`)).reason).not.toContain("ISO");
  });

  test("the prompt names backticks in a title as its cause", async () => {
    const session = await createTestEnvironment().repo().session();
    expect(await session.bash('mithra add "Mend `slug`"')).toMatchObject(matchPrompt("backticks"));
    expect((await session.bash("mithra add 'Pat'\\''s `slug`'")).permission).toBe("allow");
  });

  test("every spelling prompts, and only a standalone call of another command is allowed", async () => {
    const shop = createTestEnvironment().repo();
    const session = await shop.session();
    const id = await shop.add("Speed up the search", "--art", "autonomous");
    expect(await session.bash(`mithra approve ${id}`)).toMatchObject(
      matchPrompt(`${id} (autonomous): Speed up the search`),
    );
    const spellings = [
      `${MITHRA} approve x`,
      "env -u CLAUDE_PID mithra --json approve x",
      "ls && sh -c 'mithra land x'",
      "echo x | xargs mithra approve",
      `node ${MITHRA} allow secret`,
      "mithra $VERB x",
    ];
    for (const command of spellings) expect(await session.bash(command), command).toMatchObject({ permission: "ask" });
    expect((await session.bash("mithra add 'approve it' --body - <<'EOF'\nrm -rf $(x)\nEOF")).permission).toBe("allow");
    for (const command of ["mithra list && make", "mithra list | sh -c ls", 'mithra note "$(make)"'])
      expect((await session.bash(command)).permission, command).toBeUndefined();
  });

  test.each([
    ["add x --approve", true],
    ["add ? --art autonomous", true],
    ["add x --body ?", false],
    ["add x --body --body --approve", true],
    ["add x --title --body approve", false],
    ["--project approve list", false],
    ["--project=shop approve x", true],
    ["--project --project approve x", true],
    ["-- approve x", true],
    ["approve --help", false],
    ["approve x --art --help", true],
    ["approve -- x --help", true],
    ["done x", false],
    ["done x --force", true],
    ["config dailyUsd", false],
    ["config dailyUsd 99", true],
    ["config -- test --body", true],
    ["config red --unset", true],
    ["config red -", true],
    ["config red -1", true],
    ["tidy --dry-run", false],
    ["land k3f9 --dry-run", false],
    ["land ? --dry-run", true],
    ["--project --dry-run --project shop land k3f9", true],
    ["tidy --project --dry-run", true],
    ["goal status start", false],
    ["goal ?", true],
    ["inbox add file", false],
    ["sync", false],
    ["sync url", true],
  ])("mithra %s is user-only: %s", (call, expected) => {
    expect(!!parseUserOnlyCommand(call.split(" ").map((word) => (word === "?" ? undefined : word)))).toBe(expected);
  });
});

describe("leases", () => {
  test("one of several concurrent writers acquires the lease, and the others may read", async () => {
    const shop = createTestEnvironment().repo("shop", FILES);
    const sessions = await Promise.all([1, 2, 3, 4, 5].map(() => shop.session()));
    const decisions = await Promise.all(sessions.map((session) => session.edit("src/a.ts")));
    const [holder, ...others] = decisions.flatMap(({ permission }, index) => (permission ? [] : sessions[index]));
    expect(others).toEqual([]);
    const second = sessions.find((session) => session !== holder);
    expect(await second.bash("git commit -am x")).toMatchObject(matchDenial(`pid ${holder.pid}`));
    expect(await second.edit("src/b.ts")).toMatchObject(matchDenial("mithra claim --worktree"));
    expect(await second.bash("git log | head")).toMatchObject(NO_DECISION);
    await holder.hook("SessionEnd", { reason: "clear" });
    await holder.hook("SessionStart", { source: "clear", session_id: "new" });
    expect(await holder.edit("src/a.ts", { session_id: "new", agent_id: "sub" })).toMatchObject(NO_DECISION);
    expect((await second.edit("src/a.ts")).permission).toBe("deny");
  });

  test.each([
    ["ends", (holder) => holder.hook("SessionEnd", { reason: "other" })],
    ["is killed", (holder) => holder.kill()],
    ["releases", (holder) => holder.ok("release")],
    ["has its lease revoked", (_, other) => other.ok("release", "--force")],
    ["has been idle for 30 minutes", () => ({ env: getClockOffsetEnv(31 * MINUTE_MS) })],
    [
      "ends a turn with everything committed",
      (holder, _, root) => runGit(root, "commit", "-qam", "x") || holder.hook("Stop"),
    ],
  ])("the next write succeeds once the holder %s", async (_, releaseLease) => {
    const shop = createTestEnvironment().repo("shop", FILES);
    const holder = await shop.session();
    const other = await shop.session();
    await holder.edit("src/a.ts");
    writeFiles(shop.root, { "src/a.ts": "changed" });
    await holder.hook("Stop");
    expect((await other.edit("src/b.ts", { env: getClockOffsetEnv(29 * MINUTE_MS) })).permission).toBe("deny");
    const { env } = Object(await releaseLease(holder, other, shop.root));
    expect((await other.edit("src/b.ts", { env })).permission).toBeUndefined();
  });
});

describe("project scope", () => {
  test("a session cannot change another project's orders, and is prompted for its files", async () => {
    const environment = createTestEnvironment();
    const shop = environment.repo();
    const blog = environment.repo("blog");
    const id = await blog.add("Theirs");
    const session = await shop.session();
    for (const args of [
      ["done", id],
      ["add", "x", { cwd: blog.root }],
      ["claim", id],
      ["remember", "a", "b", "--project", "blog"],
    ])
      expect((await session.run(...args)).err).toContain("inbox add");
    expect((await session.json("show", id)).title).toBe("Theirs");
    expect(await session.bash(`cd ${blog.root} && touch x`)).toMatchObject(matchPrompt("files of blog"));
    expect(await session.edit(join(createRepository(join(environment.dir, "own-scratch")), "x"))).toMatchObject(
      NO_DECISION,
    );
    await shop.ok("config", "supervisor", "true");
    expect(await session.edit(join(blog.root, "x"))).toMatchObject(NO_DECISION);
    expect((await (await environment.at(environment.home).session()).json("done", id)).status).toBe("done");
  });
});

describe("corrupt state", () => {
  test("a crash blocks the call, and doctor still passes and repairs it", async () => {
    const environment = createTestEnvironment();
    const session = await environment.repo("shop", FILES).session();
    writeFileSync(join(environment.mithra, "run/leases"), "");
    rmSync(join(environment.mithra, "run/projects.json"));
    mkdirSync(join(environment.mithra, "run/projects.json"));
    expect(await session.edit("src/a.ts")).toMatchObject(matchDenial("mithra doctor"));
    expect((await session.bash("mithra doctor")).permission).toBe("allow");
    await session.ok("doctor");
    expect(await session.edit("src/a.ts")).toMatchObject(NO_DECISION);
  });

  test("a corrupt orders file, a corrupt cache and a held lock block no call", async () => {
    const environment = createTestEnvironment();
    const shop = environment.repo("shop", FILES);
    const session = await shop.session();
    await shop.writeOrders(Buffer.of(0xff, 0));
    await session.bash("ls");
    const cache = join(environment.mithra, "run/cache/code/guard-hook");
    writeFileSync(cache, readFileSync(cache).subarray(0, 5000));
    await withLock(join(environment.mithra, "run/locks/board"), async () =>
      expect(await session.edit("src/a.ts")).toMatchObject(NO_DECISION),
    );
    expect(existsSync(join(environment.mithra, "run/leases"))).toBe(true);
  });

  test("a syntax error in the project's settings does not disable its red list", async () => {
    const shop = createTestEnvironment().repo("shop", FILES);
    await shop.ok("config", "red", "db/**");
    const file = join(shop.folder, "project.md");
    writeFileSync(file, readFileSync(file, "utf8").replace("red:", 'test: "unclosed\nfocus: [\nred:'));
    expect(await (await shop.session()).edit("db/schema.sql")).toMatchObject(matchPrompt("Red (project)"));
  });

  test("a command of 1 MB is classified", async () => {
    const session = await createTestEnvironment().repo().session();
    expect(
      await session.bash(`cat > notes.txt <<'EOF'\n${"a line of text\n".repeat(70_000)}EOF\nnpm publish`),
    ).toMatchObject(matchPrompt("publish"));
  });
});
