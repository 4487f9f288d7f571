// Formats errors of git remotes without the credentials in their URLs.
import { collapseWhitespace, truncateText } from "../system/text";

/** Removes passwords and tokens from the URLs in `text`. An SSH user name is preserved. */
export function redactCredentials(text: string): string {
  return text
    .replace(/\b(?!ssh:\/\/[^\s:@]*@)(\w+:\/\/)[^\s'"]*@/g, "$1")
    .replace(/(\bhttps?:\/\/[^\s'"?]*)\?[^\s'"]*/g, "$1");
}

/** Returns the error message in git's `output`, without hints and credentials. */
export function describeRemoteFailure(output: string): string {
  const errorLines = output
    .split(/[\r\n]+/)
    .filter((line) => !/^(hint:|To |Please make sure|and the repository|\s*$)/.test(line));
  return truncateText(
    collapseWhitespace(redactCredentials(errorLines.join("\n"))).replace(/\b(fatal|error): /g, ""),
    300,
  ).replace(/\.$/, "");
}
