// Rebuilds dist/ before tests that execute it, so that they never run stale code.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

export function setup() {
  const cwd = join(import.meta.dirname, "../..");
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build.mts"], { cwd, stdio: "inherit" });
}
