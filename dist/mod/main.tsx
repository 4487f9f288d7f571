// The mod's entry point. It runs inside Claude Code, without Node, and is inactive unless the session is interactive.
import type { Register } from "claude-code";
import { getErrorMessage } from "./cli";
import { discardPaneState, openPane, PANE_ID, renderPane } from "./pane";
import { approvedCallIds, promptForChoice } from "./prompt";
import { display, invalidateStatus, startPolling } from "./status";

export const register: Register = (on) => {
  on("session.start", { isInteractive: true }, async ($, event, next) => {
    const result = await next(event);
    startPolling($);
    await $.command.register({
      name: "waiting",
      description: "Answer, approve and land what waits for you",
      immediate: true,
      isTerminalOnly: true,
    });
    return result;
  });

  on("turn.complete", (_, event, next) => {
    if (!event.agentId) invalidateStatus();
    return next(event);
  });

  on("command.run", { command: "waiting" }, async ($, event) => {
    const errorMessage =
      event.origin.kind === "composer"
        ? await openPane($).catch(getErrorMessage)
        : "/waiting opens only when the user types it.";
    return errorMessage ? { text: errorMessage, isTextDisplayOnly: true } : {};
  });

  on("ui.close", { id: PANE_ID }, (_, event, next) => {
    discardPaneState();
    return next(event);
  });

  on("ui.render", { component: "Pane", requestId: PANE_ID, surface: "terminal" }, ($, event) => renderPane($, event));

  on("ui.render", { component: "AbovePrompt", surface: "terminal" }, ($, event, next) => {
    if (!display.headline || event.props.hasSurvey) return next(event);
    const { Text } = $.ui.resolve(event);
    return <Text dimColor>Mithra: {display.headline}</Text>;
  });

  on("ui.render", { component: "StatusLine" }, (_, event, next) =>
    next({ ...event, props: { ...event.props, text: event.props.text ?? (display.statusLine || null) } }),
  );

  on("tool.check", { approver: "person" }, async ($, event, next) => {
    const verdict = await next(event);
    return verdict.decision === "ask" && verdict.hook === "PreToolUse" ? promptForChoice($, event, verdict) : verdict;
  });

  on("tool.call", async (_, event, next) => {
    let result = await next(event);
    while (approvedCallIds.delete(event.tool_use_id ?? "")) result = await next(event);
    return result;
  });
};
