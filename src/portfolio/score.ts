// Pure functions that compute ranking scores and their explanations.

import { USER_ONLY_FLAG } from "../orders/order";
import type { OrderLine, Summary } from "../orders/summary";
import { formatCount } from "../system/text";

export interface ScoreInputs {
  focus: number;
  open: number;
  uncommitted: number;
  daysUntouched: number;
}

/** The sum is below 40, the score difference between focus 1 and focus 6. */
const MAX_POINTS = { orders: 12, files: 6, inactivity: 21 };

export function computeProjectScore({ focus, open, uncommitted, daysUntouched }: ScoreInputs): {
  score: number;
  reason: string;
} {
  // Inactivity scores only if the project has open orders or uncommitted files.
  const inactivity = open || uncommitted ? Math.min(Math.floor(daysUntouched / 2), MAX_POINTS.inactivity) : 0;
  const parts: [number, string][] = [
    [Math.min(open, MAX_POINTS.orders), formatCount(open, "open order")],
    [Math.min(uncommitted, MAX_POINTS.files), formatCount(uncommitted, "uncommitted file")],
    [inactivity, `${daysUntouched} days untouched`],
  ];
  const focusPoints = (7 - focus) * 8;
  const workPoints = parts.reduce((sum, [points]) => sum + points, 0);
  const reasons = parts.flatMap(([points, label]) => (points ? `${label} +${points}` : []));
  return { score: focusPoints + workPoints, reason: [`focus ${focus} = ${focusPoints}`, ...reasons].join(", ") };
}

/** Returns the action that `order` requires from the user, or undefined if there is none. */
export function findRequiredUserAction(order: OrderLine): string | undefined {
  if (order.status === "review") return "review it";
  if (order.status === "incomplete") return "look at why it failed";
  if (order.blockerCode === "open-question") return "answer its question";
  if (order.art === "decision") return "decide";
  if (order.flags === USER_ONLY_FLAG) return "do it";
  return order.status === "proposed" && order.art === "autonomous" ? "approve it" : undefined;
}

export function countWaitingItems({ waiting }: Pick<Summary, "waiting">): number {
  return Object.values(waiting).reduce((sum, count) => sum + count, 0);
}
