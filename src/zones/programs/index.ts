// The registry of handlers for programs whose arguments cannot be classified by a rule table.
import type { Handler } from "../analysis";
import { isOneOf } from "../wildcard";
import { BUILTINS } from "./builtins";
import { classifyGhComment } from "./comments";
import { DATABASE_CLIENTS } from "./databases";
import { FILE_PROGRAMS } from "./files";
import { FINDERS } from "./find";
import { classifyGitCall } from "./git";
import { HTTP_CLIENTS } from "./http";
import { INTERPRETERS } from "./interpreters";
import { PACKAGE_TOOLS } from "./packages";
import { classifyStripeCall } from "./payments";
import { READERS } from "./readers";
import { REMOTES } from "./remotes";
import { WRAPPERS } from "./wrappers";
import { findWriteHandler } from "./writers";

// Each is keyed by space-separated program names.
const HANDLERS: Record<string, Handler>[] = [
  { gh: classifyGhComment, git: classifyGitCall, stripe: classifyStripeCall },
  BUILTINS,
  READERS,
  FILE_PROGRAMS,
  FINDERS,
  PACKAGE_TOOLS,
  WRAPPERS,
  INTERPRETERS,
  HTTP_CLIENTS,
  DATABASE_CLIENTS,
  REMOTES,
];

/** Returns a handler that calls each handler of `program` until one returns output, or undefined if it has none. */
export function findHandler(program: string): Handler | undefined {
  const handlers = HANDLERS.flatMap((table) =>
    Object.keys(table).flatMap((names) => (isOneOf(program, names) ? (table[names] ?? []) : [])),
  );
  const writer = findWriteHandler(program);
  if (writer) handlers.unshift(writer);
  if (!handlers.length) return undefined;
  return (call, runner) =>
    handlers.reduce((output: string | undefined, handler) => output ?? handler(call, runner), undefined);
}
