// Opens ORDERS.md in the user's editor.
import type { Context } from "../actors/context";
import type { Project } from "../projects/registry";
import { withBoardLock } from "../storage/home";
import { MithraError } from "../system/errors";
import { statPath, writeAtomic } from "../system/files";
import { getOrder } from "./find";
import { commitLockedBoard } from "./journal";
import type { Order } from "./order";
import { getOrdersPath } from "./queue";
import { listMissingOrders } from "./recovery";

export interface EditorResult {
  file: string;
  /** False if no editor was started, as in a session, which has no terminal. */
  edited: boolean;
  vanished: Order[];
}

export async function openInEditor(ctx: Context, project: Project, id?: string): Promise<EditorResult> {
  const file = getOrdersPath(project);
  const editor = ctx.env.VISUAL || ctx.env.EDITOR || (process.stdin.isTTY ? "vi" : undefined);
  const line = id ? getOrder(ctx, project, id).line : undefined;
  await withBoardLock(ctx, async () => {
    if (!statPath(file)) writeAtomic(file, `# Orders for ${project.name}\n`);
    await commitLockedBoard(ctx, "Before a manual edit");
  });
  if (!editor || ctx.actor.kind !== "person") return { file, edited: false, vanished: [] };
  const { spawnSync } = await import("node:child_process");
  const lineArgs = line && /\b(n?vim?|nano|emacs|micro|hx|kak)\b/.test(editor) ? [`+${line}`] : [];
  // As in git, the variable is a shell command and the path is passed as an argument.
  const { status } = spawnSync("/bin/sh", ["-c", `${editor} "$@"`, "sh", ...lineArgs, file], { stdio: "inherit" });
  if (status !== 0) throw new MithraError(`The editor (${editor}) failed. Set $EDITOR, or open ${file} yourself.`);
  return { file, edited: true, vanished: (await listMissingOrders(ctx, project)).map(({ order }) => order) };
}
