// Runs the interactive client in a private tmux server, in a network namespace that reaches only the scripted model.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { findProgram } from "./prerequisites";
import { PLUGIN, writeFiles } from "./scratch";

export const INTERACTIVE_PROGRAMS = ["tmux", "unshare", "ip", "socat"];

const START_IN_NAMESPACE = `"$1" link set lo up || exit
socat "TCP-LISTEN:$2,bind=127.0.0.1,fork" "UNIX-CONNECT:$3" &
relay=$!
shift 3
tmux "$@"
read -r _
kill $relay`;

/** `environment.env` must come from `getClientEnv`. The client ends with the test. */
export async function startInteractiveSession(environment, cwd, trustedDirectories = [], plugin = PLUGIN) {
  const { env, dir } = environment;
  const { port } = new URL(env.ANTHROPIC_BASE_URL);
  const [modelSocket, tmuxSocket] = [join(dir, "model.sock"), join(dir, "tmux.sock")];
  const relay = createServer((socket) => {
    const upstream = connect(Number(port), "127.0.0.1").on("error", () => socket.destroy());
    socket.on("error", () => upstream.destroy());
    socket.pipe(upstream).pipe(socket);
  });
  await once(relay.listen(modelSocket).unref(), "listening");
  writeFiles(env.CLAUDE_CONFIG_DIR, {
    ".claude.json": JSON.stringify({
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [env.ANTHROPIC_API_KEY], rejected: [] },
      projects: Object.fromEntries(
        [cwd, ...trustedDirectories].map((path) => [path, { hasTrustDialogAccepted: true }]),
      ),
    }),
  });
  const client = ["claude", "--plugin-dir", plugin, "--permission-mode", "default", "--allowedTools", "Bash,Agent"];
  const tmuxArgs = ["-S", tmuxSocket, "new", "-d", "-x", "170", "-y", "100", "-c", cwd, ...client];
  const namespace = spawn(
    "unshare",
    ["-rn", "sh", "-c", START_IN_NAMESPACE, "sh", findProgram("ip"), port, modelSocket, ...tmuxArgs],
    { env, stdio: ["pipe", "ignore", "inherit"] },
  );
  const runTmux = (...args) =>
    execFileSync("tmux", ["-S", tmuxSocket, ...args], { env, encoding: "utf8", stdio: "pipe" });
  const readScreen = () => runTmux("capture-pane", "-p");
  const waitForText = (text) => expect.poll(readScreen, { timeout: 20_000 }).toContain(text);
  onTestFinished(() => {
    namespace.stdin.end();
    relay.close();
  });
  await waitForText("❯");
  const pid = Number(runTmux("display-message", "-p", "#{pane_pid}"));
  onTestFinished(() => void process.kill(pid, "SIGKILL"));
  return {
    pid,
    readScreen,
    waitForText,
    pressKey: (key) => runTmux("send-keys", key),
    async submit(text) {
      runTmux("send-keys", "-l", text);
      await expect
        .poll(
          () =>
            readScreen()
              .split("\n")
              .findLast((line) => /^[❯!]/.test(line)),
          { timeout: 20_000 },
        )
        .toContain(text.slice(1));
      runTmux("send-keys", "Enter");
    },
  };
}
