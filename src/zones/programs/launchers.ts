// Programs that delegate a command to a daemon. The command runs outside the session's process tree, so it acts as the user.

import { type Call, flagRule, parseFileReference } from "../analysis";
import { resolveWordPath } from "../file-access";
import { findTableEntry, isOneOf } from "../wildcard";

const MAX_INSPECTED_FILES = 20;

/** Each program, with the options whose value is a name or a directory and so is not run. */
// biome-ignore format: a table
const NAME_OPTIONS: Record<string, string> = {
  tmux: "-s -t -n -c -S -L -b", byobu: "-s -t -n -c", screen: "-S -r -x -p -t", zellij: "-s -n --session --name --cwd", "systemd-run": "-u --unit --description --working-directory",
  at: "", batch: "", crontab: "", launchctl: "-l", osascript: "", pueue: "-g -l -w", tsp: "", wezterm: "--cwd", kitty: "", kitten: "",
};

/** The program, or `$(which mithra)`, followed by an argument. */
const MITHRA_CALL = /(?:(?<![a-z\d.-])mithra|\/dist\/cli\.js)["')]{0,3}[ \t]+["']?(?:--?)?[a-z$\uE000]/i;

/** Returns the text of the job files and shell scripts that `words` and the call's standard input name. */
function readScripts({ program, input = "", scope }: Call, words: string[]): string[] {
  const inputFile = parseFileReference(input);
  const names = inputFile ? [inputFile, ...words] : [...words, input].flatMap((text) => text.split(/[\s;&|'"]+/));
  return names
    .filter((name) => name && name[0] !== "-")
    .slice(0, MAX_INSPECTED_FILES)
    .flatMap((name) => {
      const path = resolveWordPath(scope, name.replace(/^~(?=\/)/, scope.state.hostEnv.userHome));
      const text = scope.state.written.get(path) ?? scope.state.hostEnv.read(path) ?? "";
      return isOneOf(program, "at batch crontab") || /\.(ba|z)?sh$/.test(name) || text.startsWith("#!") ? text : [];
    });
}

export function classifyLauncher(call: Call): void {
  const { program, args, input = "", scope } = call;
  const nameOptions = findTableEntry(NAME_OPTIONS, program);
  if (nameOptions === undefined || scope.remoteTarget) return;
  // In a cluster such as -dmS, the last option takes the value.
  const isName = (word: string, index: number): boolean =>
    !/\s/.test(word) && isOneOf(args[index - 1]?.replace(/^-[a-z]+(?=[a-z]$)/i, "-"), nameOptions);
  const words = args.filter((word, index) => !isName(word, index));
  if ([words.join(" "), input, ...readScripts(call, words)].some((text) => MITHRA_CALL.test(text)))
    flagRule(scope, "guard", `passes mithra to ${program}, where it runs as you and not as this session`);
}
