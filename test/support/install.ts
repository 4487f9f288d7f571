// Installing the plugin into the real client, as a user does.
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { runProcess } from "./environment";
import { serveGit } from "./git-server";
import { commitFiles, createRepository, PLUGIN, runGit } from "./scratch";

/** Copies the plugin's tracked files, as a clone would contain them. */
export function copyPlugin(environment) {
  const folder = createRepository(join(environment.dir, "mithra"), {});
  for (const name of readdirSync(PLUGIN).filter((name) => !["node_modules", ".git", "test", "src"].includes(name))) {
    cpSync(join(PLUGIN, name), join(folder, name), { recursive: true });
  }
  commitFiles(folder, {});
  return folder;
}

/** Runs `claude plugin …`, and throws if it fails. */
export async function runPluginCommand(environment, ...args) {
  const { code, out, err } = await runProcess("claude", ["plugin", ...args], {
    cwd: environment.home,
    env: environment.env,
  });
  if (code !== 0) throw new Error(out + err);
}

/** Returns the repository, and a function that publishes its commits. */
export async function installFromGit(environment) {
  const source = copyPlugin(environment);
  runGit(environment.dir, "clone", "-q", "--bare", source, "mithra.git");
  await runPluginCommand(
    environment,
    "install",
    "mithra",
    "--marketplace",
    `${(await serveGit(environment.dir)).url}/mithra.git`,
  );
  return { source, publish: () => runGit(source, "push", "-q", "../mithra.git", "main") };
}
