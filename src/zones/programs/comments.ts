// Detects a `/mithra` comment, which a tick treats as the user's instruction because it comes from their account.
import { createFileReference, flagRule, type Handler, isKnown, parseFileReference, type Scope } from "../analysis";
import { resolveContent, resolveWordPath } from "../file-access";
import { getOperands, getOptionValues } from "../shell/arguments";
import { isOneOf } from "../wildcard";

/** Allows leading whitespace, which a server may trim. */
const COMMAND_COMMENT = /^\s*\/mithra\b/;
/** Matches such a comment as the `body` in JSON or GraphQL. */
const COMMAND_BODY_FIELD = /\bbody"?\s*:\s*(\\?"){1,3}(\s|\\[nrt])*\\?\/mithra\b/;
/** Matches `/mithra` at the start of a line, a quoted string, an assigned value or the output of `echo`. */
const COMMAND_LITERAL = /(^|["'=]|\becho )\/mithra(?![\w/.-])/m;

/** Flags the call if `text`, a comment or a request body, is a `/mithra` comment. `text` may be a file reference. */
export function classifyCommentText(scope: Scope, text: string): void {
  const file = parseFileReference(text);
  // `resolveContent` returns only an earlier step's last write, which may have been appended to the stored content.
  const storedContent = file ? scope.state.hostEnv.read(resolveWordPath(scope, file)) : undefined;
  const isCommand =
    [resolveContent(scope, text), storedContent ?? ""].some(
      (content) => COMMAND_COMMENT.test(content) || COMMAND_BODY_FIELD.test(content),
    ) ||
    (!isKnown(text) && COMMAND_LITERAL.test(scope.state.callText));
  if (isCommand) flagRule(scope, "guard", "posts a /mithra comment in your name, which approves an order");
}

/** Returns a reference to `file`, or the standard input `input` if `file` names it. */
function getFileText(file: string, input = ""): string {
  return isOneOf(file, "- /dev/stdin") ? input : createFileReference(file);
}

/** Classifies the `body` items of a request that posts a comment: text or `@file`, each with an optional `name=`. */
export function classifyCommentRequest(scope: Scope, body: string[], input: string | undefined): void {
  for (const item of body) {
    const value = item.replace(/^\w+=/, "");
    classifyCommentText(scope, value.startsWith("@") ? getFileText(value.slice(1), input) : value);
  }
}

export const classifyGhComment: Handler = ({ scope, args, input }) => {
  const textOptions = "-b --body -c --comment";
  const fileOptions = "-F --body-file";
  const [command, subcommand] = getOperands(args, `-R --repo ${textOptions} ${fileOptions}`);
  if (!isOneOf(command, "pr issue") || !isOneOf(subcommand, "comment close reopen")) return undefined;
  const fileTexts = getOptionValues(args, fileOptions).map((file) => getFileText(file, input));
  for (const text of [...getOptionValues(args, textOptions), ...fileTexts]) classifyCommentText(scope, text);
  return undefined;
};
