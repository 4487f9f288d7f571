// The systemd backend: a user timer and its service.
import { join } from "node:path";
import { runProgram, runProgramOrThrow } from "../system/exec";
import { removePath, statPath, writeAtomic } from "../system/files";
import { getUserDirectory, type Scheduler, TICK_MINUTES } from "./state";

function getUnitPath(unit: string): string {
  return join(process.env.XDG_CONFIG_HOME || join(getUserDirectory(), ".config"), "systemd/user", unit);
}

/** Quotes `word` for a unit file, where % and $ are expanded even inside quotes. */
function quoteArgument(word: string): string {
  return `"${word.replace(/["\\]/g, "\\$&").replace(/[%$]/g, "$&$&")}"`;
}

const buildServiceUnit = (command: string[]): string => `[Unit]
Description=Mithra: one tick of the dispatcher

[Service]
Type=oneshot
ExecStart=${command.map(quoteArgument).join(" ")}
# Runs may outlive the tick that started them.
KillMode=process
`;

const TIMER_UNIT = `[Unit]
Description=Mithra: a tick every ${TICK_MINUTES} minutes

[Timer]
OnCalendar=*:0/${TICK_MINUTES}

[Install]
WantedBy=timers.target
`;

/** Returns whether the user's timers stop when they log out. */
export function stopsAtLogout(): boolean {
  return (
    `${runProgram("loginctl", ["show-user", `${process.getuid?.()}`, "--property=Linger"]).out}`.trim() === "Linger=no"
  );
}

export const systemd: Scheduler = {
  findUnavailableReason() {
    const { ok, missing } = runProgram("systemctl", ["--user", "show-environment"]);
    return ok ? undefined : missing ? "systemctl is not on the PATH" : "systemd has no session for this user";
  },
  install(name, command) {
    writeAtomic(getUnitPath(`${name}.service`), buildServiceUnit(command));
    writeAtomic(getUnitPath(`${name}.timer`), TIMER_UNIT);
    try {
      runProgramOrThrow("systemctl", ["--user", "daemon-reload"]);
      runProgramOrThrow("systemctl", ["--user", "enable", "--now", `${name}.timer`]);
    } catch (error) {
      for (const kind of ["timer", "service"]) removePath(getUnitPath(`${name}.${kind}`));
      throw error;
    }
  },
  remove(name) {
    if (!statPath(getUnitPath(`${name}.timer`))) return false;
    runProgramOrThrow("systemctl", ["--user", "disable", "--now", `${name}.timer`]);
    for (const kind of ["timer", "service"]) removePath(getUnitPath(`${name}.${kind}`));
    runProgram("systemctl", ["--user", "daemon-reload"]);
    return true;
  },
  isActive: (name) => runProgram("systemctl", ["--user", "is-active", `${name}.timer`]).ok,
};
