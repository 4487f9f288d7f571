// Finds the database that a migration tool connects to. The URL is examined and never printed.
import type { Call } from "../analysis";

const RESET_VERB = /(^|:)(reset|fresh|wipe|drop|flush|purge)$|^--force-reset$/;
/** Loopback addresses, and names without a domain, such as a Compose service. */
const LOCAL_HOST = /^(127\.|0\.0\.0\.0$|\[::1\]$|[^.]*$)|\.(localhost|local|test)$|^host\.docker\.internal$/;

/** Returns the host in DATABASE_URL, from the command, the session's environment or `.env`, in that order. */
export function findDatabaseHost({ scope: { shell, remoteTarget, state } }: Call): string | undefined {
  const readEnvFile = (): string | undefined =>
    state.hostEnv.read(`${shell.cwd}/.env`)?.match(/^(?:export )?DATABASE_URL ?= ?["']?([^\s"']+)/m)?.[1];
  const url =
    shell.variables.DATABASE_URL ?? (remoteTarget ? undefined : (state.hostEnv.env.DATABASE_URL ?? readEnvFile()));
  return url && URL.parse(url)?.hostname;
}

/** Returns whether `args` erase the whole database on a `host` that is not this machine. */
export function isRemoteReset(args: string[], host: string | undefined): boolean {
  return host !== undefined && !LOCAL_HOST.test(host) && args.some((arg) => RESET_VERB.test(arg));
}
