// The launchd backend: a launch agent of the user.
import { join } from "node:path";
import { runProgram, runProgramOrThrow } from "../system/exec";
import { readText, removePath, statPath, writeAtomic } from "../system/files";
import { getUserDirectory, type Scheduler, TICK_MINUTES } from "./state";

/** launchd kills a job 20 s after asking it to exit. */
const UNLOAD_TIMEOUT_MS = 25_000;

const getDomain = (): string => `gui/${process.getuid?.()}`;
const getPlistPath = (name: string): string => join(getUserDirectory(), "Library/LaunchAgents", `${name}.plist`);
const isLoaded = (name: string): boolean => runProgram("launchctl", ["print", `${getDomain()}/${name}`]).ok;
const formatPlistString = (word: string): string =>
  `<string>${word.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)}</string>`;

/**
 * Returns the job's property list. It uses calendar times because launchd runs one that was missed during sleep, and
 * skips a missed interval. `Interactive` is the only process type whose CPU and I/O launchd does not throttle.
 */
function buildPlist(name: string, command: string[]): string {
  const minutes = Array.from({ length: 60 / TICK_MINUTES }, (_, index) => index * TICK_MINUTES);
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${formatPlistString(name)}
  <key>ProgramArguments</key>
  <array>
${command.map((word) => `    ${formatPlistString(word)}`).join("\n")}
  </array>
  <key>StartCalendarInterval</key>
  <array>
${minutes.map((minute) => `    <dict><key>Minute</key><integer>${minute}</integer></dict>`).join("\n")}
  </array>
  <key>AbandonProcessGroup</key><true/>
  <key>ProcessType</key><string>Interactive</string>
</dict>
</plist>
`;
}

/** `bootout` returns while the job's tick is still exiting, and `bootstrap` fails until it has. */
function unloadJob(name: string): void {
  runProgramOrThrow("launchctl", ["bootout", `${getDomain()}/${name}`]);
  const deadline = Date.now() + UNLOAD_TIMEOUT_MS;
  while (isLoaded(name) && Date.now() < deadline) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
}

export const launchd: Scheduler = {
  findUnavailableReason() {
    const { ok, missing } = runProgram("launchctl", ["print", getDomain()]);
    return ok ? undefined : missing ? "launchctl is not on the PATH" : "the user has no GUI session on this Mac";
  },
  install(name, command) {
    // Unloading terminates an active tick, so an up-to-date job is not reloaded.
    if (readText(getPlistPath(name)) === buildPlist(name, command) && isLoaded(name)) return;
    launchd.remove(name);
    writeAtomic(getPlistPath(name), buildPlist(name, command));
    try {
      runProgram("launchctl", ["enable", `${getDomain()}/${name}`]);
      runProgramOrThrow("launchctl", ["bootstrap", getDomain(), getPlistPath(name)]);
    } catch (error) {
      removePath(getPlistPath(name));
      throw error;
    }
  },
  remove(name) {
    const wasLoaded = isLoaded(name);
    const hadPlist = statPath(getPlistPath(name)) !== undefined;
    if (wasLoaded) unloadJob(name);
    removePath(getPlistPath(name));
    return wasLoaded || hadPlist;
  },
  isActive: isLoaded,
};
