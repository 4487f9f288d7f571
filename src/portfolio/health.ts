// Checks whether each project's `url` responds.

import { readProjectSettings } from "../config/settings";
import { getProjectByName, listProjects } from "../projects/registry";
import type { Home } from "../storage/home";
import { getErrorCode, getErrorMessage } from "../system/errors";
import { collapseWhitespace, truncateText } from "../system/text";

const DEFAULT_TIMEOUT_MS = 5000;
const MAX_REDIRECTS = 5;

export interface HealthCheck {
  project: string;
  /** The URL without credentials and query, which may contain a token. */
  url: string;
  ok: boolean;
  status?: number;
  ms: number;
  error?: string;
}

/** Returns the HTTP status of `initialUrl`. Follows only same-host redirects, so a site cannot direct requests elsewhere. */
async function fetchStatus(initialUrl: URL, signal: AbortSignal): Promise<number> {
  let url = new URL(initialUrl);
  const credentials =
    url.username && Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString("base64");
  for (let redirectCount = 0; redirectCount <= MAX_REDIRECTS; redirectCount++) {
    Object.assign(url, { username: "", password: "" });
    const headers =
      credentials && url.origin === initialUrl.origin ? { authorization: `Basic ${credentials}` } : undefined;
    const response = await fetch(url, { signal, headers, redirect: "manual" });
    await response.body?.cancel();
    const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
    if (!location) return response.status;
    url = new URL(location, url);
    const [initialHost, targetHost] = [initialUrl, url].map(
      ({ hostname, port }) => `${hostname.replace(/^www\./, "")}:${port}`,
    );
    if (initialHost !== targetHost) return response.status;
  }
  throw new Error(`more than ${MAX_REDIRECTS} redirects`);
}

async function checkUrl(project: string, url: string, timeoutMs: number): Promise<HealthCheck> {
  const redactedUrl = url.replace(/\/\/[^/]*@/, "//").replace(/[?#].*/, "");
  const start = performance.now();
  const signal = AbortSignal.timeout(timeoutMs);
  const fetchResult = async (): Promise<Pick<HealthCheck, "ok" | "status" | "error">> => {
    try {
      const status = await fetchStatus(new URL(url), signal);
      return { ok: status < 400, status };
    } catch (error) {
      const cause = (error as Error).cause ?? error;
      return {
        ok: false,
        error: signal.aborted
          ? `no response within ${timeoutMs / 1000} s`
          : truncateText(collapseWhitespace(`${getErrorCode(cause) ?? getErrorMessage(cause)}`), 100),
      };
    }
  };
  return { project, url: redactedUrl, ...(await fetchResult()), ms: Math.round(performance.now() - start) };
}

/** Checks all projects concurrently and returns failures first. A resting project is checked only if `name` selects it. */
export async function checkHealth(
  ctx: Home,
  name?: string,
  timeoutMs = DEFAULT_TIMEOUT_MS,
): Promise<{ checks: HealthCheck[]; problems: string[] }> {
  const settings = (name ? [getProjectByName(ctx, name)] : listProjects(ctx)).map((project) => ({
    project,
    ...readProjectSettings(ctx, project),
  }));
  const selected = settings.filter(({ values }) => name || !values.resting);
  const checks = await Promise.all(
    selected.flatMap(({ project, values: { url } }) => (url ? checkUrl(project.name, url, timeoutMs) : [])),
  );
  const problems = selected.flatMap(({ values, problems }) => (values.url ? [] : problems));
  return { checks: checks.sort((a, b) => Number(a.ok) - Number(b.ok)), problems };
}
