// Stubs for crontab, systemctl, loginctl and launchctl. With `path` as the whole PATH, no real one can be reached.
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "./prerequisites";

const SCRIPTS = {
  crontab: `case "$1" in
  -l) [ -f "$here/table" ] || { echo "no crontab for sam" >&2; exit 1; }; /bin/cat "$here/table";;
  -) /bin/cat > "$here/table";;
esac`,
  systemctl: `case "$2" in
  enable) : > "$here/active";;
  disable) /bin/rm -f "$here/active";;
  is-active) [ -f "$here/active" ];;
esac`,
  loginctl: "echo Linger=no",
  launchctl: `case "$1 $2" in
  bootstrap*) : > "$here/loaded";;
  bootout*) /bin/rm "$here/loaded";;
  print*/*/*) [ -f "$here/loaded" ];;
esac`,
};

export function installStubPrograms(path, ...programs) {
  mkdirSync(path, { recursive: true });
  const write = (name, script) =>
    writeFileSync(join(path, name), `#!/bin/sh\nhere=\${0%/*}\necho "${name} $*" >> "$here/calls"\n${script}\n`, {
      mode: 0o755,
    });
  for (const name of programs) write(name, SCRIPTS[name]);
  const read = (name, encoding = "utf8") =>
    existsSync(join(path, name)) ? readFileSync(join(path, name), encoding) : "";
  return { path, write, read };
}

/** The command as Debian's cron hands it to the shell: up to the first bare %, with its escapes undone. */
export function parseCronCommand(line) {
  const [command] = line.replace(/^(\S+ ){5}/, "").match(/^(?:\\.|[^%])*/);
  return command.replace(/\\([%\\])/g, "$1");
}

/** Creates a directory that contains only these of the machine's programs. */
export function linkPrograms(directory, ...names) {
  mkdirSync(directory, { recursive: true });
  for (const name of names) symlinkSync(name === "node" ? process.execPath : findProgram(name), join(directory, name));
  return directory;
}
