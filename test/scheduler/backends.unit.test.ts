import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { cron } from "../../src/scheduler/cron";
import { launchd } from "../../src/scheduler/launchd";
import { systemd } from "../../src/scheduler/systemd";
import { findProgram, requirePrograms } from "../support/prerequisites";
import { installStubPrograms, parseCronCommand } from "../support/schedulers";
import { createTempDirectory } from "../support/scratch";

const SPECIAL_PATH = `/home/Sam's "50%" $HOME & <ü>\\`;

function stubSchedulers(...programs) {
  const home = createTempDirectory();
  const tools = installStubPrograms(join(home, "bin"), ...programs);
  vi.stubEnv("PATH", tools.path);
  vi.stubEnv("HOME", home);
  vi.stubEnv("XDG_CONFIG_HOME", undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  return { home, ...tools };
}

test("cron: install and remove preserve other lines byte for byte", () => {
  const { path, read } = stubSchedulers("crontab");
  const otherLines = "MAILTO=sam\n\n# caf\xe9  \n0 3 * * * backup # mithra-tick-other\n";
  writeFileSync(join(path, "table"), otherLines, "latin1");
  cron.install("mithra-tick", ["/old"]);
  cron.install("mithra-tick", ["/new"]);
  expect(read("table", "latin1")).toBe(`${otherLines}*/15 * * * * /new # mithra-tick\n`);
  expect(cron.isActive("mithra-tick")).toBe(true);
  expect([cron.remove("mithra-tick"), cron.remove("mithra-tick")]).toEqual([true, false]);
  expect(read("table", "latin1")).toBe(otherLines);
});

test("cron: a crontab that can't be read is never overwritten", () => {
  const { write, read } = stubSchedulers();
  write("crontab", 'echo "Permission denied" >&2; exit 1');
  expect(() => cron.install("mithra-tick", ["/x"])).toThrow(/not changed: Permission denied/);
  expect(read("calls")).toBe("crontab -l\n");
});

test("cron: any path is passed to the program unchanged", async () => {
  const { read } = stubSchedulers("crontab");
  const pathArbitrary = fc.string({ unit: fc.constantFrom(..."a '\"%\\$`#ü*"), minLength: 1 });
  const property = fc.property(pathArbitrary, (path) => {
    cron.install("mithra-tick", ["printf", "%s", path]);
    expect(execFileSync("/bin/sh", ["-c", parseCronCommand(read("table"))], { encoding: "utf8" })).toBe(path);
  });
  await fc.assert(property, { seed: 1, numRuns: 40, examples: [[SPECIAL_PATH], ["\\%"], ["\\\\"]] });
});

test("systemd: install writes valid units, and remove deletes them", (context) => {
  requirePrograms(context, "systemd-analyze");
  const analyze = findProgram("systemd-analyze");
  const { home } = stubSchedulers("systemctl");
  const units = join(home, ".config/systemd/user");
  systemd.install("mithra-tick", ["/bin/sh", SPECIAL_PATH]);
  expect(readFileSync(join(units, "mithra-tick.service"), "utf8")).toContain(
    `ExecStart="/bin/sh" "/home/Sam's \\"50%%\\" $$HOME & <ü>\\\\"\n`,
  );
  // This only parses the two files; it does not contact a running systemd.
  const check = spawnSync(analyze, ["verify", "--man=no", ...readdirSync(units).map((unit) => join(units, unit))]);
  expect([check.status, `${check.stderr}`.includes("mithra-tick")]).toEqual([0, false]);
  expect(systemd.isActive("mithra-tick")).toBe(true);
  expect(systemd.remove("mithra-tick")).toBe(true);
  expect([systemd.isActive("mithra-tick"), readdirSync(units)]).toEqual([false, []]);
});

test("systemd: a timer that can't be started is reported and leaves no units", () => {
  const { home, write } = stubSchedulers();
  write("systemctl", '[ "$2" != enable ] || { echo "Access denied" >&2; exit 1; }');
  expect(() => systemd.install("mithra-tick", ["/x"])).toThrow(/enable --now mithra-tick.timer` failed: Access denied/);
  expect(readdirSync(join(home, ".config/systemd/user"))).toEqual([]);
});

test("launchd: loads an agent, reloads it only when it changed, and unloads it", () => {
  const { home, read } = stubSchedulers("launchctl");
  const file = join(home, "Library/LaunchAgents/mithra-tick.plist");
  for (const path of ["/old", SPECIAL_PATH, SPECIAL_PATH]) launchd.install("mithra-tick", ["/bin/sh", path]);
  expect(read("calls").match(/boot\w+/g)).toEqual(["bootstrap", "bootout", "bootstrap"]);
  expect(readFileSync(file, "utf8")).toContain(`<string>/home/Sam's "50%" $HOME &#38; &#60;ü&#62;\\</string>`);
  expect(launchd.remove("mithra-tick")).toBe(true);
  expect([launchd.isActive("mithra-tick"), existsSync(file)]).toEqual([false, false]);
});

test("launchd: a reinstall waits until the previous job has exited", () => {
  const { write, read } = stubSchedulers("launchctl");
  launchd.install("mithra-tick", ["/old"]);
  // After bootout the job stays loaded for two more print calls, and bootstrap fails meanwhile.
  write(
    "launchctl",
    `case "$1" in
  bootout) : > "$here/exiting-1"; : > "$here/exiting-2";;
  print) for file in "$here"/exiting-*; do [ -f "$file" ] && /bin/rm "$file" && [ "\${file##*-}" = 2 ] && /bin/rm "$here/loaded"; break; done; [ -f "$here/loaded" ];;
  bootstrap) [ ! -f "$here/loaded" ] || { echo "Bootstrap failed: 5" >&2; exit 5; }; : > "$here/loaded";;
esac`,
  );
  launchd.install("mithra-tick", ["/new"]);
  expect(read("calls")).toMatch(/bootout.*\n(.*print.*\n){2}.*enable.*\n.*bootstrap.*\n$/);
});

test("a missing scheduler is reported as unavailable", () => {
  stubSchedulers();
  for (const scheduler of [cron, systemd, launchd]) {
    expect([scheduler.findUnavailableReason(), scheduler.remove("mithra-tick")]).toEqual([
      expect.stringMatching(/not on the PATH/),
      false,
    ]);
  }
});
