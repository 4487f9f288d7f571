// Runs git commands with a sanitized environment and, by default, without hooks.
import { dirname, join } from "node:path";
import { getErrorMessage, MithraError } from "../system/errors";
import { statPath } from "../system/files";

export interface GitOptions {
  /** Standard input; must not be empty. */
  input?: string;
  /** Variables to add to this process's environment. */
  env?: Record<string, string>;
  /** The timeout in milliseconds, after which git is killed. */
  timeout?: number;
  /** Enables the repository's hooks and the prompts of credential helpers, for a command that the user requested. */
  hooks?: boolean;
  /** Configuration keys to override with an empty value. */
  without?: string[];
  /** Permits the `--upload-pack` option, which simple-git otherwise rejects. */
  allowUploadPack?: boolean;
}

export interface GitResult {
  code: number;
  out: string;
  err: string;
  /** The raw bytes of stdout, for binary output. */
  bytes: Buffer;
}

// simple-git removes git's variables. These set the identity and remote access, and none selects another repository.
const INHERITED_VARIABLES = /^(GIT_(SSH|SSL_|ASKPASS|AUTHOR_|COMMITTER_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))|SSH_ASKPASS)/;
const FILTERED_VARIABLES = /^(GIT_|(EDITOR|VISUAL|PAGER|PREFIX)$)/i;

export function getGitEnvironment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => INHERITED_VARIABLES.test(name) || !FILTERED_VARIABLES.test(name),
  );
  return { ...Object.fromEntries(inherited), GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0" };
}

/** Returns the settings that prevent credential helpers from prompting. They would also disable GIT_ASKPASS. */
export function listNonInteractiveSettings(): string[] {
  return process.env.GIT_ASKPASS ? [] : ["credential.interactive=false"];
}

/** Returns the first argument that is neither a global option nor its value. */
function getSubcommand(args: string[]): string | undefined {
  const optionWithValue = /^(-c|-C|--git-dir|--work-tree|--namespace|--config-env)$/;
  return args.find((arg, index) => !arg.startsWith("-") && !optionWithValue.test(args[index - 1] ?? "")) ?? args[0];
}

/** Runs git and returns its exit code and output. Throws only if git fails to start or times out. */
export async function tryRunGit(cwd: string, args: string[], options: GitOptions = {}): Promise<GitResult> {
  const { simpleGit } = await import("simple-git");
  // Git skips a corrupt .git and would use an enclosing repository, such as dotfiles in the home directory.
  const ceiling = statPath(join(cwd, ".git")) && { GIT_CEILING_DIRECTORIES: dirname(cwd) };
  const env = { ...getGitEnvironment(), ...ceiling, ...options.env };
  const timeoutSignal = options.timeout ? AbortSignal.timeout(options.timeout) : undefined;
  const { without = [] } = options;
  const result = { code: 0, out: "", err: "", bytes: Buffer.alloc(0) };
  try {
    const execution = simpleGit({
      baseDir: cwd,
      abort: timeoutSignal,
      config: [
        "core.quotePath=false",
        ...(options.hooks ? [] : ["core.hooksPath=/dev/null", "core.fsmonitor=false", ...listNonInteractiveSettings()]),
        ...without.map((key) => `${key}=`),
      ],
      allowConfig: [
        "core.quotePath",
        "core.hooksPath",
        "core.fsmonitor",
        "core.excludesFile",
        "credential.interactive",
        "fetch.negotiationAlgorithm",
        ...without,
      ],
      unsafe: { allowUnsafePack: options.allowUploadPack },
      allowEnvironment: Object.keys(env),
      completion: { onClose: true, onExit: false },
      input: () => options.input,
      errors(error, { exitCode, stdOut, stdErr }) {
        const bytes = Buffer.concat(stdOut);
        Object.assign(result, { code: exitCode, bytes, out: `${bytes}`, err: `${Buffer.concat(stdErr)}` });
        return exitCode === null || exitCode < 0 ? (error ?? new Error("git was killed")) : undefined;
      },
    })
      .env(env)
      // An empty chunk avoids the 50 ms delay that simple-git adds after a command without output.
      .outputHandler((_, stdout) => stdout.once("end", () => stdout.emit("data", Buffer.alloc(0))))
      .raw(args);
    // A child process can keep the pipes open after git is killed.
    await Promise.race([execution, new Promise((resolve) => timeoutSignal?.addEventListener("abort", resolve))]);
  } catch (error) {
    if (!timeoutSignal?.aborted)
      throw new MithraError(
        `git ${getSubcommand(args)} could not run in ${cwd}: ${getErrorMessage(error).split("\n")[0]}`,
      );
  }
  if (timeoutSignal?.aborted)
    throw new MithraError(`git ${getSubcommand(args)} timed out in ${cwd} after ${options.timeout} ms`);
  return result;
}

/** Runs git and returns stdout without the trailing newline. Throws on a non-zero exit code. */
export async function runGit(cwd: string, args: string[], options?: GitOptions): Promise<string> {
  const { code, out, err } = await tryRunGit(cwd, args, options);
  if (code === 0) return out.replace(/\n$/, "");
  throw new MithraError(
    `git ${getSubcommand(args)} failed in ${cwd}: ${(err || out).trim().replace(/\s*\n\s*/g, " ")}`,
  );
}

/** Runs a git command that uses `-z` and returns its NUL-separated entries. */
export async function runGitList(cwd: string, args: string[], options?: GitOptions): Promise<string[]> {
  return (await runGit(cwd, args, options)).split("\0").filter(Boolean);
}

/** Returns the text that sets `key` to `value` in a git configuration file. */
export function formatConfigEntry(key: string, value: string): string {
  const quoteValue = (text: string): string => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const [section, ...rest] = key.split(".");
  const name = rest.pop();
  return `[${section}${rest.length ? ` ${quoteValue(rest.join("."))}` : ""}]\n\t${name} = ${quoteValue(value)}\n`;
}

export async function resolveCommit(root: string, name: string): Promise<string | undefined> {
  const { code, out } = await tryRunGit(root, ["rev-parse", "--verify", "--quiet", `${name}^{commit}`]);
  return code === 0 ? out.trim() : undefined;
}

export async function containsCommit(root: string, commit: string, ancestor: string): Promise<boolean> {
  return commit === ancestor || (await tryRunGit(root, ["merge-base", "--is-ancestor", ancestor, commit])).code === 0;
}

/** Options for commits that must succeed without a configured git identity. */
export const BOARD_GIT: GitOptions = {
  env: {
    GIT_AUTHOR_NAME: "Mithra",
    GIT_AUTHOR_EMAIL: "mithra@localhost",
    GIT_COMMITTER_NAME: "Mithra",
    GIT_COMMITTER_EMAIL: "mithra@localhost",
  },
};
