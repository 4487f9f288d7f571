// Manages one terminal per project. The server process owns it, so it survives a page reload.
import type { WebSocket } from "ws";
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { getRepository, type Project } from "../projects/registry";
import { getErrorMessage } from "../system/errors";
import { parseJson } from "../system/records";
import { type Pty, startPty, type TerminalSize } from "./pty";

/** Starts the user's shell after claude exits or fails to start. */
const COMMAND = 'trap : INT; claude; exec "$SHELL"';
const PARENT_TERMINAL_VARIABLES = /^(TMUX|STY$|TERM_|ITERM_|KITTY_|WEZTERM_|GHOSTTY_|VSCODE_|COLUMNS$|LINES$)/;
const SCROLLBACK_BYTES = 1 << 20;

const DimensionSchema = z.int().check(z.gte(2), z.lte(1000));
const TerminalRequestSchema = z.object({
  cols: DimensionSchema,
  rows: DimensionSchema,
  start: z.optional(z.boolean()),
});

/** Keystrokes and output are binary messages; states are JSON. `replay` precedes the buffered output. */
export type TerminalState =
  { state: "none" | "ended" } | { state: "failed"; why: string } | ({ state: "replay" } & TerminalSize);

interface Terminal {
  pty: Pty;
  size: TerminalSize;
  /** The latest output, one character for each byte. */
  output: string;
  /** The terminal modes, such as bracketed paste, that were set by output discarded from the buffer. */
  modes: Map<string, string>;
  /** The size of each attached page. The last entry is the page that was last resized or typed in, and sets `size`. */
  pages: Map<WebSocket, TerminalSize>;
}

function sendState(page: WebSocket, state: TerminalState): void {
  page.send(JSON.stringify(state));
}

function appendOutput(terminal: Terminal, bytes: Buffer): void {
  terminal.output += bytes.toString("latin1");
  if (terminal.output.length < 2 * SCROLLBACK_BYTES) return;
  const discardedLength = Math.max(SCROLLBACK_BYTES, terminal.output.indexOf("\n", SCROLLBACK_BYTES));
  // biome-ignore lint/suspicious/noControlCharactersInRegex: it reads escape sequences
  for (const [sequence, mode = ""] of terminal.output.slice(0, discardedLength).matchAll(/\x1b\[\?([\d;]+)[hl]/g))
    terminal.modes.set(mode, sequence);
  terminal.output = terminal.output.slice(discardedLength);
}

/** Resizes the pseudo-terminal to the most recently active page. */
function applySize(terminal: Terminal): void {
  const size = [...terminal.pages.values()].at(-1);
  if (!size || (size.cols === terminal.size.cols && size.rows === terminal.size.rows)) return;
  terminal.size = size;
  terminal.pty.resize(size);
}

function activatePage(terminal: Terminal, page: WebSocket, size = terminal.pages.get(page)): void {
  terminal.pages.delete(page);
  if (size) terminal.pages.set(page, size);
  applySize(terminal);
}

export class Terminals {
  readonly #running = new Map<string, Terminal>();

  constructor(private readonly ctx: Context) {}

  #start(project: Project, size: TerminalSize): Terminal {
    const env = Object.fromEntries(
      Object.entries(this.ctx.env).filter(([name]) => !PARENT_TERMINAL_VARIABLES.test(name)),
    );
    const pty = startPty(COMMAND, { cwd: getRepository(project).root, env, ...size });
    const terminal: Terminal = { pty, size, output: "", modes: new Map(), pages: new Map() };
    pty.output.on("data", (bytes: Buffer) => {
      appendOutput(terminal, bytes);
      for (const page of terminal.pages.keys()) page.send(bytes);
    });
    pty.ended.then(() => {
      this.#running.delete(project.id);
      for (const page of terminal.pages.keys()) sendState(page, { state: "ended" });
    });
    this.#running.set(project.id, terminal);
    return terminal;
  }

  #handleRequest(page: WebSocket, project: Project, { start, ...size }: z.infer<typeof TerminalRequestSchema>): void {
    const terminal = this.#running.get(project.id) ?? (start ? this.#start(project, size) : undefined);
    if (!terminal) {
      sendState(page, { state: "none" });
      return;
    }
    if (!terminal.pages.has(page)) {
      sendState(page, { state: "replay", ...terminal.size });
      page.send(Buffer.from([...terminal.modes.values(), terminal.output].join(""), "latin1"));
    }
    activatePage(terminal, page, size);
  }

  attach(page: WebSocket, project: Project): void {
    page.on("close", () => {
      const terminal = this.#running.get(project.id);
      if (terminal?.pages.delete(page)) applySize(terminal);
    });
    page.on("message", (message: Buffer, isBinary) => {
      if (isBinary) {
        const terminal = this.#running.get(project.id);
        if (terminal) activatePage(terminal, page);
        return terminal?.pty.write(message);
      }
      const request = TerminalRequestSchema.safeParse(parseJson(`${message}`)).data;
      try {
        if (request) this.#handleRequest(page, project, request);
      } catch (error) {
        sendState(page, { state: "failed", why: getErrorMessage(error) });
      }
    });
  }

  close(): void {
    for (const { pty } of this.#running.values()) pty.end();
  }
}
