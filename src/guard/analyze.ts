// Determines a tool call's zone findings, and the checkouts and projects that it writes to.

import { dirname } from "node:path";
import { findAgentProject } from "../actors/authorization";
import type { Context } from "../actors/context";
import { getProjectSettings } from "../config/settings";
import { type Checkout, findCheckout } from "../git/repository";
import { findRegisteredProject, type Project } from "../projects/registry";
import { statPath } from "../system/files";
import { type Classification, classifyToolCall } from "../zones/classify";
import type { HostEnvironment } from "../zones/environment";
import { isTracked } from "../zones/git-state";
import { compareSeverity } from "../zones/policy";
import { createHostEnvironment } from "./host-environment";
import type { ToolCall } from "./types";

export interface CheckoutWrite {
  checkout: Checkout;
  project?: Project;
  /** Relative to the checkout; empty for the checkout as a whole. */
  path: string;
}

export interface ToolCallAnalysis extends Classification {
  /** The project whose settings apply. */
  project?: Project;
  /** The entries of `writes` that are inside a checkout. */
  changes: CheckoutWrite[];
}

const EMPTY_LISTS = { green: [], yellow: [], red: [] };

type CheckoutLocation = Omit<CheckoutWrite, "path">;

export function analyzeToolCall(ctx: Context, call: Pick<ToolCall, "tool" | "input">): ToolCallAnalysis {
  const { actor, cwd, userHome, home, env } = ctx;
  const locations = new Map<string, CheckoutLocation | undefined>();
  const findDirectoryLocation = (directory: string): CheckoutLocation | undefined => {
    if (!locations.has(directory)) {
      const checkout = findCheckout(directory);
      // A worker's checkout is a clone, which is not registered for any project.
      const isWorkerCheckout = actor.kind === "worker" && checkout?.root === actor.cwd;
      locations.set(
        directory,
        checkout && {
          checkout,
          project: isWorkerCheckout ? findAgentProject(ctx, actor) : findRegisteredProject(ctx, checkout),
        },
      );
    }
    return locations.get(directory);
  };
  const findPathLocation = (path: string): CheckoutLocation | undefined =>
    findDirectoryLocation(statPath(path)?.isDirectory() ? path : dirname(path));
  const createHost = (settings: HostEnvironment["settings"]): HostEnvironment => {
    const sessionStart = actor.kind === "session" ? actor.since : undefined;
    const host = createHostEnvironment({ cwd, userHome, mithraHome: home, env, settings, sessionStart });
    // A git query would run outside the sandbox, with configuration that the worker may have written.
    return actor.kind === "worker" ? { ...host, hasChanges: () => true, queryGit: () => undefined } : host;
  };
  const project =
    (actor.kind !== "worker" && findDirectoryLocation(cwd)?.project) ||
    (actor.kind === "person" ? undefined : findAgentProject(ctx, actor));
  const host = createHost(project ? getProjectSettings(ctx, project) : EMPTY_LISTS);
  const classification = classifyToolCall(call, host);
  // Another project's zone lists apply to its files, whichever agent accesses them.
  const accessedProjects = new Map(
    [...classification.writes, ...classification.reads]
      .map((path) => findPathLocation(path)?.project)
      .map((otherProject) => [otherProject?.id, otherProject]),
  );
  for (const otherProject of accessedProjects.values()) {
    const lists = otherProject && otherProject.id !== project?.id && getProjectSettings(ctx, otherProject);
    if (lists && (lists.zoneListError || lists.red.length + lists.yellow.length))
      classification.findings.push(
        ...classifyToolCall(call, createHost(lists)).findings.filter(({ rule }) => rule === "project"),
      );
  }
  const changes = classification.writes.flatMap((path): CheckoutWrite | [] => {
    const location = findPathLocation(path);
    // A repository at the home directory owns only the files that it tracks.
    const isUnowned =
      location?.checkout.root === host.userHome && path !== host.userHome && !isTracked(host, host.userHome, path);
    return location && !isUnowned ? { ...location, path: path.slice(location.checkout.root.length + 1) } : [];
  });
  return { ...classification, findings: classification.findings.sort(compareSeverity), project, changes };
}
