import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { createContext, USER_ACTOR } from "../../actors/context";
import { removePath, resolveRealPath } from "../../system/files";
import { quoteShellWord } from "../../system/text";
import { defineCommand, printText } from "../command";
import { showDashboard } from "../ui";
import { createDemoRuns } from "./fixtures";
import { buildDemoWorkspace, type DemoStepResult, runDemoSteps } from "./workspace";

interface DemoOptions {
  ui?: boolean;
  keep?: boolean;
  open: boolean;
}

export function registerCommands(program: Command): void {
  defineCommand<DemoOptions>(program, "demo", "Show Mithra on a temporary workspace", async ({ ctx, options }) => {
    const directory = resolveRealPath(mkdtempSync(join(tmpdir(), "mithra-demo-")));
    if (!options.keep) process.once("exit", () => removePath(directory));
    const workspace = await buildDemoWorkspace(directory, ctx.pluginRoot, ctx.now());
    if (options.ui) {
      const demoContext = createContext({ cwd: workspace.shop, env: workspace.env, actor: USER_ACTOR });
      createDemoRuns(demoContext);
      await showDashboard(demoContext, { ...options, demo: { viewOnly: ctx.actor.kind !== "person" } });
      return undefined;
    }
    const steps: DemoStepResult[] = [];
    for await (const step of runDemoSteps(workspace)) {
      steps.push(step);
      if (!options.json) printText(`# ${step.says}\n$ ${step.command}\n${step.output}\n`);
    }
    const text = options.keep
      ? `To explore it: cd ${quoteShellWord(workspace.shop)} && export MITHRA_HOME=${quoteShellWord(join(directory, ".mithra"))}`
      : "That was a temporary workspace. To see it in the browser: mithra demo --ui";
    return { json: { workspace: options.keep ? directory : undefined, scenes: steps }, text };
  })
    .option("--ui", "open the dashboard for the workspace")
    .option("--no-open", "with --ui, only print the link")
    .option("--keep", "do not delete the workspace on exit");
}
