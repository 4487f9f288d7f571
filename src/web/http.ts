// The dashboard's HTTP routes. Only the login page, which contains no data, and the login routes need no token.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { getErrorMessage, MithraError, UsageError } from "../system/errors";
import { parseJson } from "../system/records";
import type { Authenticator } from "./auth";
import { parseRouteInput } from "./route";

/** The server's mode, which the page reads from `data-` attributes. */
export interface Mode {
  /** True if the home directory is temporary; the terminal is then disabled. */
  demo: boolean;
  viewOnly: boolean;
  /** True if the user can type a pairing code into the terminal of `mithra ui`. */
  keyboard: boolean;
}

export interface Handlers {
  onTicketUsed(): void;
  onPairingRequest(): void;
  call(name: string, input: unknown): Promise<unknown>;
}

const ASSETS = { "app.js": "text/javascript", "xterm.js": "text/javascript", "xterm.css": "text/css" };
const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E%3Cpath d='M4 16a8 8 0 0 1 16 0zM2 18h20v2H2z' fill='%23c9822b'/%3E%3C/svg%3E";

function renderLoginPage(mode: Mode, nonce: string, style: string, script: string): string {
  const flags = Object.entries(mode).flatMap(([name, isSet]) => (isSet ? `data-${name.toLowerCase()}` : []));
  return `<!doctype html><html lang="en" ${flags.join(" ")}><head><meta charset="utf-8"><title>Mithra</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="${ICON}">
<style>${style}</style></head><body><script type="module" nonce="${nonce}">${script}</script></body></html>`;
}

export function createApp(ctx: Context, authenticator: Authenticator, mode: Mode, handlers: Handlers): Hono {
  // Assets are read at startup, because a plugin update may delete this directory while the dashboard runs.
  const readAsset = (name: string): string => readFileSync(join(ctx.pluginRoot, "dist", "page", name), "utf8");
  const style = readAsset("style.css");
  const script = readAsset("login.js");
  const buildSecurityPolicy = (nonce: string): string =>
    `default-src 'none'; script-src 'self' 'nonce-${nonce}'; style-src 'self' 'unsafe-inline'; img-src data:; ` +
    `connect-src 'self' ${authenticator.origin.replace("http", "ws")}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

  const app = new Hono();
  app.onError((error, context) =>
    context.json(
      { error: stripVTControlCharacters(getErrorMessage(error)) },
      error instanceof UsageError ? 400 : error instanceof MithraError ? 409 : 500,
    ),
  );
  app.use(async (context, next) => {
    context.header("Cache-Control", "no-store");
    context.header("X-Content-Type-Options", "nosniff");
    context.header("Cross-Origin-Opener-Policy", "same-origin");
    context.header("Cross-Origin-Resource-Policy", "same-origin");
    if (
      authenticator.isSameOrigin(
        context.req.header("host"),
        context.req.header("origin"),
        /^(GET|HEAD)$/.test(context.req.method),
      )
    )
      return next();
    return context.json(
      { error: `The dashboard accepts requests only from its own origin, ${authenticator.origin}.` },
      403,
    );
  });
  app.use(
    bodyLimit({
      maxSize: 1 << 20,
      onError: (context) => context.json({ error: "The request body is more than 1 MB. Shorten the text." }, 413),
    }),
  );

  app.get("/", (context) => {
    const nonce = randomUUID();
    return context.html(renderLoginPage(mode, nonce, style, script), 200, {
      "Content-Security-Policy": buildSecurityPolicy(nonce),
    });
  });
  app.post("/enter", async (context) => {
    const token = authenticator.redeemTicket(
      parseRouteInput({ ticket: z.string() }, parseJson(await context.req.text())).ticket,
    );
    handlers.onTicketUsed();
    return context.json({ token });
  });
  app.post("/knock", async (context) => {
    const { code } = parseRouteInput(
      { code: z.string().check(z.regex(/^\d{4}$/)) },
      parseJson(await context.req.text()),
    );
    if (!mode.keyboard) throw new MithraError("Use the link that mithra ui printed.");
    const pairing = authenticator.requestPairing(code, context.req.raw.signal);
    handlers.onPairingRequest();
    return context.json({ token: await pairing });
  });

  // The token is not a cookie, because a browser sends cookies to every port of 127.0.0.1.
  app.use(async (context, next) => {
    const token = context.req.path.startsWith("/assets/")
      ? context.req.query("token")
      : context.req.header("authorization")?.replace("Bearer ", "");
    return authenticator.isValidToken(token)
      ? next()
      : context.json({ error: "Open the link that mithra ui printed." }, 401);
  });
  for (const [name, type] of Object.entries(ASSETS)) {
    const text = readAsset(name);
    app.get(`/assets/${name}`, (context) => context.body(text, 200, { "Content-Type": `${type}; charset=utf-8` }));
  }
  app.post("/api/:name", async (context) =>
    context.json(await handlers.call(context.req.param("name"), parseJson(await context.req.text()))),
  );
  return app;
}
