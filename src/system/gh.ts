// Runs the user's GitHub CLI. Authentication is gh's own; Mithra stores no token.
import { getErrorCode, MithraError } from "./errors";
import { collapseWhitespace, truncateText } from "./text";

export interface GhOptions {
  /** The directory whose git remotes select the repository. */
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The text to write to standard input. */
  input?: string;
  timeoutMs?: number;
}

export type GhErrorCode = "not-installed" | "not-authenticated" | "timeout" | "failed";

class GhError extends MithraError {
  constructor(
    readonly code: GhErrorCode,
    message: string,
  ) {
    super(message);
  }
}

const MAX_OUTPUT_BYTES = 100_000_000;
const AUTHENTICATION_EXIT_CODE = 4;
/** Disables prompts, colours and notices, whatever the user's environment requests. */
const NON_INTERACTIVE_ENV = {
  GH_PROMPT_DISABLED: "1",
  GH_NO_UPDATE_NOTIFIER: "1",
  GH_FORCE_TTY: undefined,
  GH_DEBUG: undefined,
  CLICOLOR_FORCE: undefined,
  NO_COLOR: "1",
};

/** Runs `gh` with `args` and returns its standard output. Throws `GhError` on any failure. */
export async function runGh(args: string[], { cwd, env, input = "", timeoutMs = 60_000 }: GhOptions): Promise<string> {
  const { execFile } = await import("node:child_process");
  const command = `gh ${args.slice(0, 2).join(" ")}`;
  const options = { cwd, env: { ...env, ...NON_INTERACTIVE_ENV }, timeout: timeoutMs, maxBuffer: MAX_OUTPUT_BYTES };
  return new Promise((resolve, reject) => {
    const child = execFile("gh", args, options, (error, stdout, stderr) => {
      if (!error) {
        resolve(stdout);
      } else if (getErrorCode(error) === "ENOENT") {
        reject(
          new GhError(
            "not-installed",
            `Cannot run ${command}: gh is not on PATH. Install it from https://cli.github.com.`,
          ),
        );
      } else if (error.code === AUTHENTICATION_EXIT_CODE) {
        reject(new GhError("not-authenticated", `${command} failed: gh is not logged in. Run: gh auth login`));
      } else if (error.killed) {
        reject(
          new GhError("timeout", `${command} timed out after ${timeoutMs / 1000} s. Check the network and try again.`),
        );
      } else {
        reject(
          new GhError("failed", `${command} failed: ${truncateText(collapseWhitespace(stderr || error.message), 500)}`),
        );
      }
    });
    // If gh exits without reading its input, the callback reports the failure.
    child.stdin?.on("error", () => {}).end(input);
  });
}
