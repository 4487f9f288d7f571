// A subscription login with a dummy OAuth token, and scripted rate limit headers.
import { DAY_MS, HOUR_MS } from "../../src/system/clock";

export const getResetHeader = (offsetMs) => Math.floor((Date.now() + offsetMs) / 1000);

export function createLimitHeaders(overrides = {}) {
  const values = {
    status: "allowed",
    "representative-claim": "five_hour",
    reset: getResetHeader(3 * HOUR_MS),
    "5h-utilization": 0.42,
    "5h-reset": getResetHeader(3 * HOUR_MS),
    "7d-utilization": 0.29,
    "7d-reset": getResetHeader(2 * DAY_MS),
    ...overrides,
  };
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [`anthropic-ratelimit-unified-${name}`, `${value}`]),
  );
}

export function useSubscription(fixture) {
  Object.assign(fixture.environment.env, {
    ANTHROPIC_API_KEY: undefined,
    CLAUDE_CODE_OAUTH_TOKEN: "sk-ant-oat01-dummy",
    // Any other request with the token ends at the scripted server.
    HTTPS_PROXY: fixture.model.url,
    NO_PROXY: "127.0.0.1",
  });
}
