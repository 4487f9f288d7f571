// The dashboard's server, on an ephemeral port of 127.0.0.1. It is built as a separate bundle.
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { type WebSocket, WebSocketServer } from "ws";
import type { Context } from "../actors/context";
import { registerWatcher } from "../guard/worker-state";
import { readQueue } from "../orders/queue";
import { listProjects, type Project } from "../projects/registry";
import { recordEvent } from "../storage/events";
import { ensureHome } from "../storage/home";
import { flushEvents } from "../sync/background";
import { MithraError } from "../system/errors";
import { ACTIONS } from "./actions";
import { Authenticator } from "./auth";
import { createApp, type Mode } from "./http";
import { serveSubscriptions } from "./live";
import { callRoute } from "./route";
import { Terminals } from "./terminals";
import { LIVE_VIEWS, SNAPSHOT_VIEWS } from "./views";

interface Options extends Mode {
  /** Receives each new single-use login URL. */
  onLink(url: string, isFirst: boolean): void;
  /** Called when a page displays a pairing code for the user to type. */
  onPairingRequest(): void;
}

interface Dashboard {
  origin: string;
  confirmPairing(code: string): boolean;
  /** Closes the server after pending actions finish. Calls `onWait` if any are pending. */
  close(onWait: () => void): Promise<void>;
}

export async function openDashboard(ctx: Context, { onLink, onPairingRequest, ...mode }: Options): Promise<Dashboard> {
  ensureHome(ctx);
  // Without a listener, SIGUSR1 opens the inspector port, through which any local process could read the token.
  process.on("SIGUSR1", () => {});
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const authenticator = new Authenticator(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const getLoginUrl = (): string => `${authenticator.origin}/#ticket=${authenticator.ticket}`;
  const terminals = new Terminals(ctx);
  const refreshCallbacks = new Set<() => void>();
  const pendingCalls = new Set<Promise<unknown>>();

  const handleCall = async (name: string, input: unknown): Promise<unknown> => {
    if (Object.hasOwn(LIVE_VIEWS, name)) return callRoute(LIVE_VIEWS, name, ctx, input);
    if (mode.viewOnly && !["review", "goal", "mail"].includes(name))
      throw new MithraError(
        "A session started this demo, so it is read-only. To enable actions, run mithra demo --ui in a terminal of your own.",
      );
    const pendingCall = callRoute({ ...SNAPSHOT_VIEWS, ...ACTIONS }, name, ctx, input);
    pendingCalls.add(pendingCall);
    return pendingCall.finally(() => {
      pendingCalls.delete(pendingCall);
      if (name in ACTIONS) recordEvent(ctx, { type: "dashboard-action" });
      flushEvents(ctx);
      for (const refresh of refreshCallbacks) refresh();
    });
  };
  const app = createApp(ctx, authenticator, mode, {
    call: handleCall,
    onPairingRequest,
    onTicketUsed: () => onLink(getLoginUrl(), false),
  });
  server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));

  const serveSocket = (socket: WebSocket, { url = "" }: IncomingMessage): void => {
    socket.on("error", () => socket.terminate());
    if (url === "/live") {
      const refresh = serveSubscriptions(ctx, socket);
      refreshCallbacks.add(refresh);
      socket.on("close", () => refreshCallbacks.delete(refresh));
      return;
    }
    const project = listProjects(ctx).find(({ name }) => url === `/terminal/${encodeURIComponent(name)}`);
    if (project && !mode.demo) terminals.attach(socket, project);
    else socket.close(1008);
  };
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 4 << 20 });
  server.on("upgrade", (request, stream, head) => {
    // A browser cannot set WebSocket headers, so the token is sent as the subprotocol.
    const { host, origin, "sec-websocket-protocol": token } = request.headers;
    if (authenticator.isSameOrigin(host, origin, false) && authenticator.isValidToken(token))
      sockets.handleUpgrade(request, stream, head, serveSocket);
    else
      stream.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n", () => stream.destroy());
  });

  const unregisterWatcher = registerWatcher(ctx);
  onLink(getLoginUrl(), true);
  // Preloads the queues while the browser starts, and yields to the event loop between projects.
  const preloadQueues = ([project, ...rest]: Project[]): void => {
    if (project && readQueue(ctx, project)) setImmediate(preloadQueues, rest);
  };
  setImmediate(preloadQueues, listProjects(ctx));
  return {
    origin: authenticator.origin,
    confirmPairing: (code) => authenticator.confirmPairing(code),
    async close(onWait) {
      unregisterWatcher();
      server.close().closeAllConnections();
      for (const socket of sockets.clients) socket.terminate();
      terminals.close();
      if (pendingCalls.size) onWait();
      await Promise.allSettled(pendingCalls);
    },
  };
}
