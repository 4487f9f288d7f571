// Pushes view updates over a WebSocket. Views are polled instead of watched, so process exits and
// lease expiry are detected in the same way as file changes.
import type { WebSocket } from "ws";
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { getErrorMessage } from "../system/errors";
import { parseJson } from "../system/records";
import { callRoute } from "./route";
import { LIVE_VIEWS } from "./views";

const POLL_INTERVAL_MS = 250;
const HIDDEN_PAGE_POLL_DIVISOR = 12;

const SubscriptionsSchema = z.object({
  hidden: z.boolean(),
  views: z.array(z.object({ key: z.number(), name: z.string(), input: z.unknown() })).check(z.maxLength(20)),
});
export type Subscriptions = z.infer<typeof SubscriptionsSchema>;
export type Update = { key: number; data?: unknown; error?: string };

type Subscription = Subscriptions["views"][number] & { lastUpdate?: string; isPolling?: boolean };

/** Polls the views that `socket` subscribes to and sends those that changed. Returns a function that polls immediately. */
export function serveSubscriptions(ctx: Context, socket: WebSocket): () => void {
  let subscriptions: Subscription[] = [];
  let isPageHidden = false;
  let tickCount = 0;
  const pollView = async (subscription: Subscription): Promise<void> => {
    if (subscription.isPolling) return;
    subscription.isPolling = true;
    const result = await callRoute(LIVE_VIEWS, subscription.name, ctx, subscription.input).then(
      (data) => ({ data }),
      (error) => ({ error: getErrorMessage(error) }),
    );
    const update = JSON.stringify({ key: subscription.key, ...result } satisfies Update);
    if (update !== subscription.lastUpdate) socket.send(update);
    Object.assign(subscription, { lastUpdate: update, isPolling: false });
  };
  const pollViews = (): void => subscriptions.forEach(pollView);
  const timer = setInterval(
    () => (isPageHidden && ++tickCount % HIDDEN_PAGE_POLL_DIVISOR) || pollViews(),
    POLL_INTERVAL_MS,
  );
  socket.on("close", () => clearInterval(timer));
  socket.on("message", (message) => {
    const request = SubscriptionsSchema.safeParse(parseJson(`${message}`)).data;
    if (!request) return socket.close(1008);
    isPageHidden = request.hidden;
    subscriptions = request.views.map((view) => subscriptions.find(({ key }) => key === view.key) ?? view);
    pollViews();
  });
  return pollViews;
}
