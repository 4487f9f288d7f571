// The CLI's command tree.
import { Command } from "commander";
import { version } from "../../.claude-plugin/plugin.json";

type CommandGroup = [
  title: string,
  commandNames: string[],
  load: () => Promise<{ registerCommands(program: Command): void }>,
];

const COMMAND_GROUPS: CommandGroup[] = [
  [
    "Orders",
    ["add", "edit", "list", "show", "approve", "done", "drop", "skip", "reopen", "split", "open"],
    () => import("./orders"),
  ],
  ["Orders", ["import"], () => import("./import")],
  ["Memory", ["brief", "note", "remember", "recall", "forget"], () => import("./memory")],
  ["Team", ["next", "claim", "release", "who", "say", "room", "handoff"], () => import("./team")],
  ["Questions", ["ask", "questions", "answer"], () => import("./questions")],
  ["Guard", ["check", "allow"], () => import("./guard")],
  ["Runs", ["preflight"], () => import("./preflight")],
  ["Runs", ["dispatch", "run", "runs", "stop", "pause", "resume"], () => import("./runs")],
  ["Runs", ["land"], () => import("./land")],
  ["Runs", ["diff", "revert"], () => import("./changes")],
  ["Runs", ["schedule"], () => import("./schedule")],
  ["Drop box", ["inbox"], () => import("./inbox")],
  ["Portfolio", ["projects", "top", "standup", "health", "mcp", "statusline"], () => import("./portfolio")],
  ["Goals", ["goal"], () => import("./goals")],
  ["Portfolio", ["ui"], () => import("./ui")],
  ["Maintenance", ["config", "doctor", "tidy", "notify"], () => import("./maintenance")],
  ["Maintenance", ["sync"], () => import("./sync")],
  ["Maintenance", ["demo"], () => import("./demo/command")],
  ["Maintenance", ["mod"], () => import("./mod/command")],
];

/** Returns the program. Loads only the module that defines `commandName`, or every module if none does. */
export async function createProgram(commandName = ""): Promise<Command> {
  const program = new Command("mithra")
    .description("Orders, memory and unattended runs for your repositories.")
    .option("--json", "print one JSON value")
    .option("--project <name>", "select a project (default: that of the working directory)")
    // No short flag: a text argument such as "-Very slow" would be parsed as `-V`.
    .version(version, "--version")
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();
  const matchingGroups = COMMAND_GROUPS.filter(([, commandNames]) => commandNames.includes(commandName));
  for (const [title, , load] of matchingGroups.length ? matchingGroups : COMMAND_GROUPS)
    (await load()).registerCommands(program.commandsGroup(`${title}:`));
  return program;
}
