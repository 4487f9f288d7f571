// The Terminal tab, which attaches xterm.js to the project's pseudo-terminal.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TerminalState } from "../terminals";
import { openSocket } from "./api";
import { Button, Empty } from "./components";
import { getAssetUrl, MODE } from "./start";

type ViewState = TerminalState | { state: "disconnected" };

const RECONNECT_DELAY_MS = 1000;

type Xterm = typeof import("./xterm");

async function loadXterm(): Promise<Xterm> {
  if (!document.getElementById("xterm")) {
    const link = Object.assign(document.createElement("link"), {
      id: "xterm",
      rel: "stylesheet",
      href: getAssetUrl("xterm.css"),
    });
    await new Promise((onload) => document.head.append(Object.assign(link, { onload })));
  }
  return import(getAssetUrl("xterm.js"));
}

function attachTerminal(
  { Terminal, FitAddon }: Xterm,
  screen: HTMLElement,
  project: string,
  onState: (state: ViewState) => void,
) {
  const { fontFamily, backgroundColor: background, color: foreground } = getComputedStyle(screen);
  const terminal = new Terminal({ fontFamily, fontSize: 13, scrollback: 5000, theme: { background, foreground } });
  const fitAddon = new FitAddon();
  terminal.loadAddon(fitAddon);
  terminal.open(screen);
  let socket: WebSocket;
  let reconnectTimer: ReturnType<typeof setTimeout> | undefined;
  const setState = (state: ViewState): void => {
    // A terminal that takes no input must not take the focus, since it consumes Tab.
    screen.inert = state.state !== "replay";
    onState(state);
  };
  screen.inert = true;
  // Replayed output contains terminal queries that were already answered, so input is suppressed during the replay.
  let isReplaying = false;
  const send = (data: string | Uint8Array<ArrayBuffer>): unknown =>
    socket.readyState === WebSocket.OPEN && socket.send(data);
  const sendSize = (start = false): void => {
    if (isReplaying) return;
    fitAddon.fit();
    send(JSON.stringify({ cols: terminal.cols, rows: Math.max(2, terminal.rows), start }));
  };
  const onMessage = ({ data }: MessageEvent): void => {
    if (typeof data !== "string") {
      const isReplay = isReplaying;
      return void terminal.write(new Uint8Array(data), () => {
        if (!isReplay) return;
        isReplaying = false;
        sendSize();
      });
    }
    const state: TerminalState = JSON.parse(data);
    setState(state);
    if (state.state !== "replay") return;
    isReplaying = true;
    terminal.reset();
    terminal.resize(state.cols, state.rows);
    terminal.focus();
  };
  const connect = (): void => {
    clearTimeout(reconnectTimer);
    isReplaying = false;
    let hasReceivedMessage = false;
    socket = openSocket(`/terminal/${encodeURIComponent(project)}`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => sendSize();
    socket.onmessage = (event) => {
      hasReceivedMessage = true;
      onMessage(event);
    };
    socket.onclose = () => {
      setState({ state: "disconnected" });
      // Only one attempt is automatic: after the command has ended, any program may listen on its port.
      if (hasReceivedMessage) reconnectTimer = setTimeout(connect, RECONNECT_DELAY_MS);
    };
  };
  connect();
  terminal.onData((keys) => isReplaying || send(new TextEncoder().encode(keys)));
  terminal.attachCustomKeyEventHandler((event) => {
    if (event.key !== "Escape" || !event.shiftKey) return true;
    document.querySelector<HTMLElement>(".tabs [aria-current]")?.focus();
    return false;
  });
  const resizeObserver = new ResizeObserver(() => sendSize());
  resizeObserver.observe(screen);
  return {
    start: () => sendSize(true),
    reconnect: () => socket.readyState === WebSocket.CLOSED && connect(),
    detach() {
      resizeObserver.disconnect();
      clearTimeout(reconnectTimer);
      socket.onclose = null;
      socket.close();
      terminal.dispose();
    },
  };
}

function LiveTerminal({ project }: { project: string }): JSX.Element {
  const screen = useRef<HTMLDivElement>(null);
  const attachment = useRef<Promise<ReturnType<typeof attachTerminal>> | undefined>(undefined);
  const [state, setState] = useState<ViewState | undefined>(undefined);
  useEffect(() => {
    const element = screen.current as HTMLElement;
    attachment.current = loadXterm().then((xterm) => attachTerminal(xterm, element, project, setState));
    return () => void attachment.current?.then(({ detach }) => detach());
  }, [project]);
  return (
    <>
      <div class="terminal-frame">
        <div ref={screen} class="screen" />
        {state?.state === "disconnected" && (
          <div class="cover">
            <p>The connection to the terminal was lost.</p>
            <Button run={() => attachment.current?.then(({ reconnect }) => reconnect())}>Reconnect</Button>
          </div>
        )}
        {state && state.state !== "replay" && state.state !== "disconnected" && (
          <div class="cover">
            <p>
              {state.state === "failed"
                ? state.why
                : state.state === "ended"
                  ? "The terminal has ended."
                  : `A session in ${project}, as in your own terminal.`}
            </p>
            <Button run={() => attachment.current?.then(({ start }) => start())}>Start claude</Button>
          </div>
        )}
      </div>
      <p class="faint">
        It goes on through a reload, and ends with mithra ui. <kbd>Shift</kbd> <kbd>Esc</kbd> moves the keyboard out of
        it.
      </p>
    </>
  );
}

export function TerminalTab({ project }: { project: string }): JSX.Element {
  if (!MODE.demo) return <LiveTerminal project={project} />;
  return (
    <Empty title="The demo has no terminal">
      With <code>mithra ui</code>, this runs <code>claude</code> in the project.
    </Empty>
  );
}
