import { type Command, Option } from "commander";
import { describeSchedule, getScheduleStatus, installSchedule, removeSchedule } from "../scheduler/install";
import { SCHEDULER_NAMES, type Schedule, TICK_MINUTES } from "../scheduler/state";
import { joinLines } from "../system/text";
import { defineCommand } from "./command";

export function registerCommands(program: Command): void {
  const schedule = program
    .command("schedule")
    .description("Dispatch periodically on this machine: install, remove, status");

  defineCommand<{ with?: Schedule["scheduler"]; keepKey?: boolean }>(
    schedule,
    "install",
    `Start a tick every ${TICK_MINUTES} minutes`,
    ({ ctx, options }) => {
      const installed = installSchedule(ctx, options.with, options);
      const {
        scheduler,
        secrets,
        file,
        keyLeftOut: isKeyOmitted,
        missed: missingDependencies,
        stopsAtLogout,
      } = installed;
      const text = joinLines(
        `A tick runs every ${TICK_MINUTES} minutes through ${scheduler}, with this shell's PATH and login.`,
        secrets.length > 0 && `It stores ${secrets.join(", ")} in ${file}, which only you can read.`,
        isKeyOmitted &&
          "It uses Claude Code's own login, and stores no ANTHROPIC_API_KEY. To pay for runs with that key, add --keep-key.",
        missingDependencies.length > 0 &&
          `Scheduled ticks cannot find ${missingDependencies.join(", ")}. Fix that, then rerun: mithra schedule install`,
        stopsAtLogout && "Ticks stop when you log out. To prevent that, run: loginctl enable-linger",
        "After the next tick, check: mithra schedule status",
      );
      return { json: installed, text };
    },
  )
    .addOption(new Option("--with <scheduler>", "the scheduler to use").choices(SCHEDULER_NAMES))
    .option("--keep-key", "store this shell's API key even if Claude Code is logged in");

  defineCommand(schedule, "remove", "Remove the schedule and delete the saved environment", ({ ctx }) => {
    const removed = removeSchedule(ctx);
    return {
      json: { removed },
      text: removed.length ? `Removed the schedule from ${removed.join(" and ")}.` : "There was no schedule.",
    };
  });

  defineCommand(schedule, "status", "Show the schedule's status and the last tick's dependency check", ({ ctx }) => {
    const status = getScheduleStatus(ctx);
    return { json: status, text: joinLines(describeSchedule(status, ctx.now()), status.problems) };
  });
}
