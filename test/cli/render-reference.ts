// Renders docs/cli.md from the commands' definitions.
import { type Command, Help, type Option } from "commander";

const help = new Help();

const INTRODUCTION = `# CLI reference

<!-- Generated from src/cli/ by: pnpm test reference --update -->

\`mithra <command> --help\` prints the same text. [Terms](terms.md) defines the vocabulary, and [the guard](guard.md#user-only-commands)
lists the commands that need your permission in a session.

The exit code is 0 on success, 1 if the command was refused or failed, and 2 for a usage error. An \`<id>\` may be a unique prefix or
suffix of an order's id, and a complete id works from any directory. Put \`--\` before a text argument that starts with a dash.`;

function escapeCell(text: string): string {
  return text.replaceAll("|", "\\|");
}

function formatCode(text: string): string {
  return `\`${escapeCell(text)}\``;
}

function formatDescription(text: string): string {
  return escapeCell(text).replace(/[<*]/g, "\\$&");
}

function listOptions(command: Command): Option[] {
  return command.options.filter((option) => !option.hidden);
}

function listSubcommands(command: Command): Command[] {
  return help.visibleCommands(command).filter((subcommand) => subcommand.name() !== "help");
}

function renderTable(firstHeading: string, rows: string[]): string {
  return [`| ${firstHeading} | description |`, "|---|---|", ...rows].join("\n");
}

function renderOptionRow(option: Option, indent = ""): string {
  return `| ${indent}${formatCode(option.flags)} | ${formatDescription(help.optionDescription(option))} |`;
}

/** Returns the table rows of `command`, its options and its subcommands. */
function renderCommandRows(command: Command, parentNames: string[] = []): string[] {
  const names = [...parentNames, command.name()];
  const usage = [...parentNames, help.subcommandTerm(command).replace(" [options]", "")].join(" ");
  return [
    `| **${formatCode(usage)}** | ${formatDescription(command.description())} |`,
    ...listOptions(command).map((option) => renderOptionRow(option, "&emsp;")),
    ...listSubcommands(command).flatMap((subcommand) => renderCommandRows(subcommand, names)),
  ];
}

export function renderReference(program: Command): string {
  const globalRows = listOptions(program).map((option) => renderOptionRow(option));
  const groups = Map.groupBy(listSubcommands(program), (command) => command.helpGroup().replace(/:$/, ""));
  const sections = [...groups].flatMap(([title, commands]) => {
    const rows = commands.flatMap((command) => renderCommandRows(command));
    return [`## ${title}`, renderTable("command or option", rows)];
  });
  return `${[INTRODUCTION, "## Global options", renderTable("option", globalRows), ...sections].join("\n\n")}\n`;
}
