// Runs the `notify` command: for the pending notifications, and for the test message.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../actors/context";
import { getMachineSettings } from "../config/settings";
import { getStatePath } from "../storage/home";
import { getMinimalEnv } from "../system/claude-env";
import { getErrorMessage } from "../system/errors";
import { removePath } from "../system/files";
import { LockTimeoutError, withLock } from "../system/lock";
import { redactSecrets } from "../system/secrets";
import { superviseProcess } from "../system/supervise";
import { collapseWhitespace, truncateText } from "../system/text";
import { collectOutbox } from "./collect";
import { buildMessage, type Message } from "./message";
import { deleteTickRecord, getNotificationsPath, recordSendResult, writeSentKeys } from "./store";

const COMMAND_TIMEOUT_SECONDS = 10;
/** Events that follow the first within this time are part of the same message. */
const BURST_WINDOW_MS = 1500;
/** The variables that a desktop notification needs. A scheduled tick has them from the saved environment. */
const DESKTOP_VARIABLES = ["DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"];

/** Runs `command` with `message`, and records the result. Returns the reason for a failure, or undefined. */
async function runNotifyCommand(ctx: Context, command: string, message: Message): Promise<string | undefined> {
  const log = getNotificationsPath(ctx, `${message.type === "test" ? "test" : "send"}.log`);
  // The environment is the same in a terminal and in a scheduled tick, so the test message is representative.
  const env = {
    ...getMinimalEnv(),
    ...Object.fromEntries(DESKTOP_VARIABLES.map((name) => [name, ctx.env[name]])),
    MITHRA_EVENT: JSON.stringify(message),
  };
  const { code, terminationReason } = await superviseProcess("/bin/sh", ["-c", command], {
    cwd: ctx.userHome,
    env,
    input: `${message.text}\n`,
    log,
    minutes: COMMAND_TIMEOUT_SECONDS / 60,
  });
  let failure: string | undefined;
  if (terminationReason) failure = `the command timed out after ${COMMAND_TIMEOUT_SECONDS} seconds`;
  else if (code) {
    const output = truncateText(collapseWhitespace(redactSecrets(readFileSync(log, "utf8").slice(-1000))), 200);
    failure = `the command exited with status ${code}${output && ` (${output})`}`;
  }
  recordSendResult(ctx, ctx.now(), failure);
  return failure;
}

/** Sends the test message, or deletes the records if `notify` is unset. Returns a line that describes the result. */
export async function applyNotifySetting(ctx: Context): Promise<string | undefined> {
  const { notify: command } = getMachineSettings(ctx);
  if (!command) {
    removePath(getNotificationsPath(ctx));
    return undefined;
  }
  const message = buildMessage([{ key: `test:${ctx.now()}`, event: { type: "test" } }]);
  const failure = await runNotifyCommand(ctx, command, message);
  return failure
    ? `The test message failed: ${failure}. The setting is saved; to test again, set it again.`
    : "Sent a test message.";
}

/** Sends the pending notifications as one message. Returns false if that failed. The caller must hold the lock. */
async function sendOutbox(ctx: Context): Promise<boolean> {
  await sleep(BURST_WINDOW_MS);
  const { notify: command } = getMachineSettings(ctx);
  if (!command) return false;
  const { pending, retainedKeys, finishedTicks } = collectOutbox(ctx);
  const isSent = !pending.length || !(await runNotifyCommand(ctx, command, buildMessage(pending)));
  writeSentKeys(ctx, isSent ? [...retainedKeys, ...pending] : retainedKeys);
  if (isSent && finishedTicks.length) {
    for (const tick of finishedTicks) deleteTickRecord(ctx, tick);
    // A landing's key is removed only after its tick record, so that a kill in between does not repeat it.
    writeSentKeys(ctx, collectOutbox(ctx).retainedKeys);
  }
  return isSent;
}

/** Sends messages until nothing is pending or a send fails. Returns at once if another process is sending. */
export async function sendPendingNotifications(ctx: Context): Promise<void> {
  const lockPath = getStatePath(ctx, "locks", "notifications");
  try {
    // The check follows the release of the lock, so it includes the events of a process that found the lock held.
    while ((await withLock(lockPath, () => sendOutbox(ctx), 0)) && collectOutbox(ctx).pending.length);
  } catch (error) {
    if (!(error instanceof LockTimeoutError)) recordSendResult(ctx, ctx.now(), getErrorMessage(error));
  }
}
