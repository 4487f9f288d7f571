// Tells the user when a command raises the format of a shared board, since that stops machines with an older release.
import { type Home, hasLatestBoardFormat } from "../storage/home";
import { FORMAT_RAISED_NOTICE, readSyncConfig } from "../sync/state";

/** Call it before a write. Returns a function that lists the warning if the format has been raised since. */
export function watchBoardFormat(ctx: Home): () => string[] {
  const wasLatest = hasLatestBoardFormat(ctx);
  return () => (!wasLatest && hasLatestBoardFormat(ctx) && readSyncConfig(ctx) ? [FORMAT_RAISED_NOTICE] : []);
}
