// Builds a temporary workspace and runs the CLI in it. No file outside the workspace directory is read or written.
import { execFile } from "node:child_process";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { runGit } from "../../git/exec";
import { DAY_MS, formatTimestamp } from "../../system/clock";
import { ensureDirectory, writeAtomic } from "../../system/files";
import { quoteShellWord } from "../../system/text";
import { DEMO_CHECKLIST, DEMO_PROJECTS, DEMO_STEPS, type DemoProject, SETUP_COMMANDS } from "./fixtures";

export interface DemoWorkspace {
  /** The workspace root, used as `HOME`. */
  directory: string;
  shop: string;
  env: Record<string, string>;
  pluginRoot: string;
}

export interface DemoStepResult {
  says: string;
  command: string;
  output: string;
}

async function runMithra(
  { pluginRoot, env }: DemoWorkspace,
  cwd: string,
  args: string[],
  input?: string,
): Promise<string> {
  const execution = promisify(execFile)(process.execPath, [join(pluginRoot, "bin", "mithra"), ...args], { cwd, env });
  execution.child.stdin?.end(input);
  return (await execution).stdout.trimEnd();
}

function writeFiles(directory: string, files: Record<string, string> = {}): void {
  for (const [path, text] of Object.entries(files)) writeAtomic(join(directory, path), text, { durable: false });
}

async function buildProject(workspace: DemoWorkspace, project: DemoProject, now: number): Promise<void> {
  const { directory, env } = workspace;
  const root = join(directory, "code", project.name);
  const remote = join(directory, "remotes", `${project.name}.git`);
  const runGitInProject = (args: string[], extraEnv = {}): Promise<string> =>
    runGit(root, args, { env: { ...env, ...extraEnv } });
  ensureDirectory(root);
  await runGitInProject(["init", "--quiet", "--bare", "--initial-branch=main", remote]);
  await runGitInProject(["init", "--quiet", "--initial-branch=main"]);
  for (const { daysAgo, subject, files, branch } of project.commits) {
    const date = formatTimestamp(now - daysAgo * DAY_MS);
    if (branch) await runGitInProject(["switch", "--create", branch]);
    writeFiles(root, files);
    await runGitInProject(["add", "--all"]);
    await runGitInProject(["commit", "--message", subject], { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date });
    if (branch) await runGitInProject(["switch", "main"]);
  }
  await runGitInProject(["remote", "add", "origin", remote]);
  await runGitInProject(["push", "origin", `main~${Math.max(project.ahead, 0)}:refs/heads/main`]);
  await runGitInProject(["branch", "--set-upstream-to=origin/main"]);
  if (project.ahead < 0) await runGitInProject(["reset", "--hard", `main~${-project.ahead}`]);
  writeFiles(root, project.uncommitted);
  await runMithra(workspace, root, ["config", "focus", `${project.focus}`]);
  writeFiles(join(directory, ".mithra", "board", "projects", project.name), { "ORDERS.md": project.orders });
}

export async function buildDemoWorkspace(directory: string, pluginRoot: string, now: number): Promise<DemoWorkspace> {
  const env = {
    HOME: directory,
    PATH: process.env.PATH ?? "",
    TZ: Intl.DateTimeFormat().resolvedOptions().timeZone,
    npm_config_update_notifier: "false",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_CONFIG_GLOBAL: join(directory, ".gitconfig"),
  };
  const workspace = { directory, shop: join(directory, "code", "shop"), env, pluginRoot };
  writeFiles(directory, {
    ".gitconfig": "[user]\n\tname = Sam Demo\n\temail = sam@example.com\n",
    "TODO.md": DEMO_CHECKLIST,
  });
  await Promise.all(DEMO_PROJECTS.map((project) => buildProject(workspace, project, now)));
  const stubbedWorkspace = addProgramStubs(workspace);
  for (const args of SETUP_COMMANDS) await runMithra(stubbedWorkspace, workspace.shop, args);
  return workspace;
}

/** Returns `workspace` with stubs for the run dependencies on `PATH`, so that the output is the same without them. */
function addProgramStubs(workspace: DemoWorkspace): DemoWorkspace {
  const directory = join(workspace.directory, "stubs");
  for (const name of ["claude", "bwrap", "socat", "rg"])
    writeAtomic(join(directory, name), "#!/bin/sh\nexit 1\n", { durable: false, mode: 0o755 });
  return { ...workspace, env: { ...workspace.env, PATH: `${workspace.env.PATH}${delimiter}${directory}` } };
}

export async function* runDemoSteps(baseWorkspace: DemoWorkspace): AsyncGenerator<DemoStepResult> {
  const workspace = addProgramStubs(baseWorkspace);
  for (const { says: caption, args, input } of DEMO_STEPS) {
    const output = await runMithra(workspace, workspace.shop, args, input);
    yield {
      says: caption,
      command: ["mithra", ...args.map(quoteShellWord)].join(" "),
      output: output.replaceAll(workspace.directory, "~"),
    };
  }
}
