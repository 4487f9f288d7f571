// Edits `statusLine` in the user's Claude Code settings, because a plugin manifest cannot set it.
import { join } from "node:path";
import type { Context } from "../actors/context";
import { ensureLauncher } from "../actors/launcher";
import { getStatePath } from "../storage/home";
import { MithraError } from "../system/errors";
import { readText, removePath, writeAtomic } from "../system/files";
import { parseJson, readJson, writeRecord } from "../system/records";
import { quoteShellWord, truncateText } from "../system/text";

interface Settings {
  statusLine?: { type?: string; command?: string };
}

function openSettings(ctx: Context): {
  file: string;
  current: Settings["statusLine"];
  isMithraCommand: boolean;
  writeStatusLine(value: unknown): void;
} {
  const file = join(ctx.env.CLAUDE_CONFIG_DIR || join(ctx.userHome, ".claude"), "settings.json");
  const text = readText(file)?.trim() || "{}";
  const settings = parseJson(text) as Settings | undefined;
  if (!settings || typeof settings !== "object" || Array.isArray(settings)) {
    throw new MithraError(`Cannot update ${file}: it is not a JSON object. Fix the file and try again.`);
  }
  return {
    file,
    current: settings.statusLine,
    // A custom command that merely includes a call to Mithra does not match.
    isMithraCommand: /^(?:[^\s']*mithra|'[^;|&]*mithra') statusline$/.test(`${settings.statusLine?.command}`),
    writeStatusLine(statusLine) {
      const json = `${JSON.stringify({ ...settings, statusLine }, null, text.match(/\n([ \t]+)"/)?.[1] ?? 2)}\n`;
      writeAtomic(file, text.includes("\r\n") ? json.replaceAll("\n", "\r\n") : json);
    },
  };
}

const getBackupPath = (ctx: Context): string => getStatePath(ctx, "replaced-status-line.json");

/** Sets `statusLine` to Mithra's command and returns the settings file's path. `force` backs up and replaces a custom one. */
export function installStatusLine(ctx: Context, { force = false } = {}): string {
  const { file, current, isMithraCommand, writeStatusLine } = openSettings(ctx);
  if (current && !isMithraCommand && !force) {
    throw new MithraError(
      `Cannot install: a status line is already configured (${truncateText(`${current.command}`, 80)}). ` +
        "To replace it: mithra statusline install --force; mithra statusline remove then restores it.",
    );
  }
  const command = `${quoteShellWord(ensureLauncher(ctx))} statusline`;
  if (current && !isMithraCommand) writeRecord(getBackupPath(ctx), current);
  if (!current) removePath(getBackupPath(ctx));
  writeStatusLine({ ...(isMithraCommand ? current : {}), type: "command", command });
  return file;
}

export function removeStatusLine(ctx: Context): { file: string; removed: boolean; restored: boolean } {
  const { file, isMithraCommand, writeStatusLine } = openSettings(ctx);
  const backup = isMithraCommand ? readJson(getBackupPath(ctx)) : undefined;
  if (isMithraCommand) {
    writeStatusLine(backup);
    removePath(getBackupPath(ctx));
  }
  return { file, removed: isMithraCommand, restored: backup !== undefined };
}
