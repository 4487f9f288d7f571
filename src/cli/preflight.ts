// The `preflight` command.
import type { Command } from "commander";
import { joinLines, stripControlCharacters } from "../system/text";
import { createInterruptSignal, defineCommand, printText } from "./command";

const OUTPUT_LINE_COUNT = 12;

export function registerCommands(program: Command): void {
  defineCommand(
    program,
    "preflight",
    "Run setup and the checks on the default branch in the sandbox, without a model",
    async ({ ctx, options, project: getProject }) => {
      const { preflightProject } = await import("../operations/preflight");
      const { describeBaselineCause, describeBaselineEffect, findBaselineFix, findPrimaryFailure } = await import(
        "../landing/baseline"
      );
      const { readLogTail } = await import("../system/sandbox");
      const project = await getProject();
      const baseline = await preflightProject(ctx, project, {
        signal: createInterruptSignal(),
        onStep: (name, command) => printText(options.json ? "" : `${name}: ${command}`),
      });
      const { commit, checks } = baseline;
      const cause = describeBaselineCause(baseline);
      const fix = findBaselineFix(project, baseline);
      const failure = findPrimaryFailure(baseline);
      const outputLines = failure ? stripControlCharacters(readLogTail(failure.log)).split("\n") : [];
      const hasTests = !!baseline.setupError || checks.some(({ name }) => name === "test");
      return {
        json: { project: project.name, commit, passed: !cause, cause, fix, checks },
        text: joinLines(
          outputLines.slice(-OUTPUT_LINE_COUNT).flatMap((line) => (line ? `  ${line}` : [])),
          checks.map(({ name, passed }) => `${name} ${passed ? "passed" : "failed"}`).join(", "),
          `The preflight ${cause ? "failed" : "passed"} on ${commit.slice(0, 7)}${cause ? `: ${cause}` : ""}.`,
          describeBaselineEffect(baseline),
          !hasTests && 'There is no test command, so orders end in review. To set one: mithra config test "<command>"',
          fix && `To fix it: ${fix}`,
        ),
        failed: !!cause,
      };
    },
  );
}
