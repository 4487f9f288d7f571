// Writes to a path that is computed at run time and may be on the board.
import { flagRule, type Scope, UNKNOWN } from "./analysis";
import { isOneOf } from "./wildcard";

const MAX_INSPECTED_FILES = 20;
/** The Mithra home directory apart from its worktrees, or the name of a board file. */
const BOARD_REFERENCE = /(\.mithra|MITHRA_HOME)(?!\w|\W{0,3}\/worktrees)|\b(ORDERS|ARCHIVE)\.md|\bboard\/projects\b/;

/** Returns whether an earlier step of the call could have obtained a path inside the board directory. */
function hasBoardPathSource({ state: { callText, mithra, reads, hostEnv } }: Scope): boolean {
  // `claim` and `next` print a checkout path, never a board path.
  if (mithra.some(([subcommand]) => !isOneOf(subcommand, "claim next")) || BOARD_REFERENCE.test(callText)) return true;
  const boardDirectory = `${hostEnv.mithraHome}/board`;
  return [...reads].slice(0, MAX_INSPECTED_FILES).some((file) => hostEnv.read(file)?.includes(boardDirectory));
}

/** Flags a write to `path` if its known prefix may lead to the board and the call has a source of board paths. */
export function classifyComputedWrite(scope: Scope, path: string): void {
  const index = path.indexOf(UNKNOWN);
  if (index < 0 || scope.remoteTarget || !scope.state.hostEnv.mithraHome.startsWith(path.slice(0, index))) return;
  if (hasBoardPathSource(scope))
    flagRule(scope, "guard", "changes a file whose path is computed at run time and may be on Mithra's board");
}
