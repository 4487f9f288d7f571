// Lists the running agents with their claims and leases.

import { getLastActiveTime, isIdle, listRunningAgents } from "../actors/agents";
import { findAgentProject } from "../actors/authorization";
import type { Context } from "../actors/context";
import { findCheckout, findCurrentBranch } from "../git/repository";
import { findRegisteredProject, type Project } from "../projects/registry";
import { type Claim, describeAgent, describeHolder, listActiveClaims } from "./claims";
import { listLeases } from "./leases";

export interface AgentActivity {
  key: string;
  kind: "session" | "worker" | "person" | "remote";
  name: string;
  pid?: number;
  /** The project that it started in; a supervisor may have none. */
  project?: string;
  active?: number;
  claims: Claim[];
  /** The checkouts whose lease it holds. */
  leases: { checkout: string; branch?: string; project?: string }[];
}

/** Returns the activity in `project`, or in all projects if it is undefined. */
export function listAgentActivity(ctx: Context, project?: Project): AgentActivity[] {
  const claims = listActiveClaims(ctx, project?.id);
  const leases = listLeases(ctx).map(({ checkout, holder }) => {
    const gitCheckout = findCheckout(checkout);
    return {
      holder,
      checkout,
      branch: gitCheckout && findCurrentBranch(gitCheckout),
      project: gitCheckout && findRegisteredProject(ctx, gitCheckout)?.name,
    };
  });
  const agents = listRunningAgents(ctx).map((agent): AgentActivity => {
    const agentLeases = leases.filter(
      (lease) => lease.holder === agent.key && (!project || lease.project === project.name),
    );
    return {
      key: agent.key,
      kind: agent.kind,
      name: describeAgent(ctx, agent.key),
      pid: agent.pid,
      project: findAgentProject(ctx, agent)?.name,
      active: getLastActiveTime(ctx, agent.key),
      claims: claims.filter(({ holder }) => holder === agent.key),
      leases: isIdle(ctx, agent, ctx.now()) ? [] : agentLeases.map(({ holder: _, ...lease }) => lease),
    };
  });
  const nonAgentClaims = claims.filter(({ holder, remote }) => remote || holder === "person");
  return [
    ...agents.filter(
      (activity) => !project || activity.project === project.name || activity.claims.length || activity.leases.length,
    ),
    ...nonAgentClaims.map(
      (claim): AgentActivity => ({
        key: claim.holder,
        kind: claim.remote ? "remote" : "person",
        name: describeHolder(ctx, claim),
        claims: [claim],
        leases: [],
      }),
    ),
  ];
}

export function describeAgentActivity({ name, claims, leases }: AgentActivity): string {
  const formatLocation = ({ checkout, branch }: { checkout?: string; branch?: string }): string =>
    `${checkout ? ` in ${checkout}` : ""}${branch ? ` on ${branch}` : ""}`;
  const descriptions = [
    ...claims.map(
      (claim) =>
        `holds ${claim.order}${formatLocation(leases.find(({ checkout }) => checkout === claim.checkout) ?? claim)}`,
    ),
    ...leases
      .filter((lease) => !claims.some(({ checkout }) => checkout === lease.checkout))
      .map((lease) => `writes${formatLocation(lease)}`),
  ];
  return `${name} ${descriptions.join("; ") || "holds nothing"}`;
}
