// The guard's entry point. It decides one call from standard input or, with `--serve`, runs the guard server.
import { readFileSync } from "node:fs";
import { writeStdout } from "../system/stdout";
import { getGuardReply } from "./guard-reply";
import { SERVE_FLAG, startGuardServer } from "./guard-server-directory";

async function main(): Promise<void> {
  if (process.argv.includes(SERVE_FLAG)) return (await import("./guard-server")).runGuardServer();
  writeStdout((await getGuardReply(readFileSync(0, "utf8"), { canWait: true })) ?? "");
  if (process.argv.includes("--start-server")) startGuardServer();
}

main();
