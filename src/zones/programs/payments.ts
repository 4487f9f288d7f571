// Rules for payment providers: reads and test mode are green, and a change in live mode is red.

import { flagRule, type Handler, isKnown, type Scope } from "../analysis";
import { hasProductionName, listContextNames } from "../production";
import { getOperands, getOptionValues, hasOption, isHelpOrDryRun } from "../shell/arguments";
import { isOneOf } from "../wildcard";

const MONETARY_OPERATION =
  /refund|charge|pay(out|ment|\b)|transfer|price|subscription|invoice|plan|coupon|promotion|credit|topup|capture|order|transaction|adjustment|checkout|dispute|balance|billing|discount|reversal/i;

export const isTestMode = (names: string[]): boolean =>
  names.some((name) => /(?<![a-z])(test|sandbox|sdbx|playground)(?![a-z])/i.test(name));

/** Records a finding for `operation` at a payment provider: `money` for a monetary one if `isLive`, otherwise `production`. */
export function flagPayment(scope: Scope, operation: string, isLive: boolean): void {
  if (isLive && MONETARY_OPERATION.test(operation))
    flagRule(scope, "money", "moves money or changes prices or subscriptions in live mode");
  else
    flagRule(
      scope,
      "production",
      `changes data at a payment provider ${isLive ? "in live mode" : "with a key that may be a live one"}`,
    );
}

const VALUE_OPTIONS = "--api-key -p --project-name -d --stripe-account --stripe-version --color --config --log-level";
const READ_VERBS =
  "list retrieve search get logs listen login logout config status open samples resources version completion upcoming create_preview";

export const classifyStripeCall: Handler = ({ args, scope }) => {
  const words = getOperands(args, VALUE_OPTIONS).slice(0, 3);
  const { env } = scope.state.hostEnv;
  const rawKey =
    getOptionValues(args, "--api-key")[0] ??
    scope.shell.variables.STRIPE_API_KEY ??
    (scope.remoteTarget ? "" : env.STRIPE_API_KEY);
  // The CLI uses this key without --live. Only its mode is examined.
  const key = rawKey?.replace(/^\uE000(\w+).*/, (unknown, name) => env[name] ?? unknown) ?? "";
  const keys = [
    key,
    ...getOptionValues(args, "-p --project-name"),
    ...listContextNames(scope, "money").filter((name) => /^STRIPE/.test(name)),
  ];
  const isLive = hasOption(args, "--live") || hasProductionName(keys);
  const isUnknownMode = !isKnown(key) && !isTestMode([key]);
  if (
    (isLive || isUnknownMode) &&
    !isHelpOrDryRun(args) &&
    !words.some((word) => isOneOf(word, READ_VERBS) || word.startsWith("list_"))
  )
    flagPayment(scope, [...words, ...args.filter((arg) => /^--\S*price/.test(arg))].join(" "), isLive);
  return undefined;
};
