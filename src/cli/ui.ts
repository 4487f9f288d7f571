import { join } from "node:path";
import type { Command } from "commander";
import type { Context } from "../actors/context";
import { ensureLauncher } from "../actors/launcher";
import { MithraError } from "../system/errors";
import { quoteShellWord } from "../system/text";
import { defineCommand, printText } from "./command";

interface DashboardOptions {
  open?: boolean;
  json?: boolean;
  /** Set if `ctx` is a temporary demo home. `viewOnly` is set if an agent started the demo, since it can read the link. */
  demo?: { viewOnly: boolean };
}

/** Serves the dashboard until the process receives SIGINT, SIGTERM or SIGHUP. */
export async function showDashboard(ctx: Context, { open = true, json, demo }: DashboardOptions): Promise<void> {
  const { isForegroundTerminal, openBrowser } = await import("./desktop");
  const { openDashboard } = require(join(ctx.pluginRoot, "dist", "web.js")) as typeof import("../web/main");
  const isInteractive = isForegroundTerminal();
  const desktopEnv = { ...process.env };
  // Prevents git from loading the user's configuration and hooks in the demo.
  if (demo) process.env = ctx.env;
  const dashboard = await openDashboard(ctx, {
    demo: demo !== undefined,
    viewOnly: demo?.viewOnly ?? false,
    keyboard: isInteractive,
    onLink(url, isFirst) {
      if (json) printText(JSON.stringify({ url }));
      else if (isFirst) printText(`Dashboard: ${url}\nThe link authenticates one browser. Ctrl-C stops the dashboard.`);
      else printText(`A browser logged in. For another: ${url}`);
    },
    onPairingRequest: () => json || printText("Type the code that the page shows, then Enter:"),
  });
  const lineReader = isInteractive ? (await import("node:readline")).createInterface(process.stdin) : undefined;
  lineReader?.on("line", (code) => {
    if (code.trim())
      printText(dashboard.confirmPairing(code) ? "The browser is logged in." : "No page shows that code. Try again:");
  });
  if (open && isInteractive) openBrowser(dashboard.origin, desktopEnv);
  await new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });
  lineReader?.close();
  await dashboard.close(() => printText("Waiting for pending requests. Press Ctrl-C again to abort them."));
}

export function registerCommands(program: Command): void {
  defineCommand<{ open: boolean }>(program, "ui", "Open the dashboard in the browser", async ({ ctx, options }) => {
    if (ctx.actor.kind !== "person") {
      throw new MithraError(
        `A session cannot start the dashboard, because its link authenticates as the user. The user can run this in a terminal: ${quoteShellWord(ensureLauncher(ctx))} ui`,
      );
    }
    await showDashboard(ctx, options);
    return undefined;
  }).option("--no-open", "only print the link");
}
