// The sandbox's network settings, which Claude Code and the sandbox library share.
import type { SandboxPolicy } from "./sandbox-shell";

interface NetworkSettings {
  allowedDomains: string[];
  allowLocalBinding?: boolean;
  allowUnixSockets?: string[];
  allowAllUnixSockets?: boolean;
}

/**
 * Linux can't filter Unix sockets by path, so `SandboxPolicy.hidden` must cover the host's sockets. macOS can't filter
 * local ports by number: `allowLocalBinding` opens all of them, in both directions.
 */
export function buildNetworkSettings(
  { hosts, ports }: SandboxPolicy,
  tempDirectory: string,
  platform = process.platform,
): NetworkSettings {
  return platform === "linux"
    ? { allowedDomains: hosts, allowAllUnixSockets: true }
    : { allowedDomains: hosts, allowLocalBinding: ports?.includes("all") ?? false, allowUnixSockets: [tempDirectory] };
}
