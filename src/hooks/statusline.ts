// The entry point for Claude Code's statusLine setting, which passes the session as JSON on standard input.
import { fstatSync, readFileSync, writeSync } from "node:fs";
import { createContext } from "../actors/context";
import { formatStatusLine } from "../portfolio/status-line";
import { recordSessionUsage, type SessionRateLimits } from "../runs/usage";
import { getErrorMessage } from "../system/errors";
import { parseJson } from "../system/records";
import { collapseWhitespace, truncateText } from "../system/text";

interface Payload {
  cwd?: string;
  workspace?: { current_dir?: string };
  model?: { display_name?: string };
  rate_limits?: SessionRateLimits;
}

function renderStatusLine(): string {
  try {
    // Reading from a terminal would block.
    const payload = parseJson(fstatSync(0).isCharacterDevice() ? undefined : readFileSync(0, "utf8")) as
      | Payload
      | undefined;
    const ctx = createContext({ cwd: payload?.workspace?.current_dir ?? payload?.cwd });
    return formatStatusLine(ctx, payload?.model?.display_name, recordSessionUsage(ctx, payload?.rate_limits));
  } catch (error) {
    return `mithra: ${truncateText(collapseWhitespace(getErrorMessage(error)), 100)}`;
  }
}

writeSync(1, `${renderStatusLine()}\n`);
