// Keeps the headline and the status line current, and shows toasts. Polling reads file metadata and starts no process.
import type { EngineInterface } from "claude-code";
import { getErrorMessage, queryCli, runCli } from "./cli";
import { reloadOpenPane } from "./pane";
import type { SessionStatus } from "./protocol";

const POLL_INTERVAL_MS = 2000;
const TOAST_TIMEOUT_MS = 10_000;

export const display = { headline: "", statusLine: "" };

let status: SessionStatus | undefined;
let lastFingerprint: string | undefined;
let isPolling = false;

/** Renders Mithra's status line, unless the user's settings define one. */
async function refreshStatusLine($: EngineInterface): Promise<void> {
  if ((await $.settings.read()).statusLine) {
    display.statusLine = "";
    return;
  }
  const { rateLimits } = await $.session.usage();
  const payload = {
    cwd: await $.session.cwd(),
    model: { display_name: await $.session.model() },
    rate_limits: Object.fromEntries(
      rateLimits.map(({ kind, percentUsed, resetsAt = "" }) => [
        kind,
        { used_percentage: percentUsed, resets_at: Date.parse(resetsAt) / 1000 },
      ]),
    ),
  };
  display.statusLine = (await runCli($, ["statusline"], { input: payload })).trim();
}

async function refreshHeadline($: EngineInterface): Promise<void> {
  const previousAlerts = status?.alerts;
  status = await queryCli<SessionStatus>($, ["status"]);
  display.headline = status.headline && `${status.headline} · /waiting`;
  for (const { id, text } of status.alerts) {
    if (previousAlerts?.every((alert) => alert.id !== id)) $.ui.toast(text, { timeoutMs: TOAST_TIMEOUT_MS });
  }
}

async function readFingerprint($: EngineInterface): Promise<string> {
  const readEntry = (path: string): Promise<string> =>
    $.fs.stat(path).then(
      ({ mtimeMs, size }) => `${mtimeMs}:${size}`,
      () => "missing",
    );
  return (await Promise.all(status?.watchedPaths.map(readEntry) ?? [])).join();
}

/** Calls the CLI if a watched path has changed. The fingerprint is read first, so that no change is missed. */
async function pollStatus($: EngineInterface): Promise<void> {
  if (isPolling) return;
  isPolling = true;
  const fingerprint = await readFingerprint($);
  if (fingerprint !== lastFingerprint) {
    lastFingerprint = fingerprint;
    const results = await Promise.allSettled([refreshHeadline($), refreshStatusLine($), reloadOpenPane($)]);
    const failure = results.find((result) => result.status === "rejected");
    if (failure) display.headline = getErrorMessage(failure.reason);
    $.ui.invalidate("ui.render");
  }
  isPolling = false;
}

export function startPolling($: EngineInterface): void {
  void pollStatus($);
  $.clock.every(POLL_INTERVAL_MS, () => pollStatus($));
}

/** Makes the next poll call the CLI. A turn can change the branch, the claims, the usage or the project. */
export function invalidateStatus(): void {
  lastFingerprint = undefined;
}
