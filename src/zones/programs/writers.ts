// Installers, formatters and converters: green, but they write to the checkout.

import type { Handler } from "../analysis";
import { analyzeWrite, recordOpaqueWrite } from "../file-access";
import { matchesAnyPattern } from "../rules/match";
import { getOperands, getOptionValues, hasOption, isHelpOrDryRun } from "../shell/arguments";
import { findTableEntry, isOneOf } from "../wildcard";

const NODE_PACKAGE_PATTERNS =
  "install|i|ci|add|remove|rm|uninstall|un|update|up|upgrade|dedupe|prune|link|init|create|rebuild|patch-commit, version *, pkg set|delete|fix, audit fix";

/** The commands that change dependencies or sources, as the patterns of `Row`. */
// biome-ignore format: a table
const SUBCOMMANDS: Record<string, string> = {
  npm: NODE_PACKAGE_PATTERNS, pnpm: NODE_PACKAGE_PATTERNS, yarn: `$, ${NODE_PACKAGE_PATTERNS}`, bun: NODE_PACKAGE_PATTERNS, deno: "add|remove|install|fmt", uv: "add|remove|sync|lock|init|venv|format, version --bump, pip install|uninstall|sync !--system", poetry: "add|remove|install|update|lock|init|sync",
  pip: "install -t|--target|-e|--editable", "pip-compile": "**", pipenv: "install|uninstall|update|lock|sync", pdm: "add|remove|install|update|lock|sync", bundle: "$, install|add|remove|update|lock",
  composer: "install|require|remove|update|dump-autoload", cargo: "add|remove|rm|update|fmt|fix|init|new|vendor|generate-lockfile", go: "get|fmt|generate|fix, mod tidy|vendor|init|edit, work sync|init|use",
  mix: "deps.get|deps.update|format|*.gen.* !--check-formatted", dotnet: "add|remove|format|new|restore", dart: "format !--output=none|-o=none, fix --apply, pub get|add|remove|upgrade", flutter: "pub get|add|remove|upgrade",
  pod: "install|update", terraform: "fmt !-write=false", zig: "fmt", dprint: "fmt", taplo: "fmt|format", gradle: "** *spotlessapply|*ktlintformat", mvn: "** spotless:apply|versions:set", swift: "package update|resolve",
  rails: "generate|g|destroy|d", "django-admin": "makemigrations|startapp", artisan: "make:*", ng: "generate|g|add", shadcn: "add|init", gh: "pr checkout|co, co, repo clone * $, run|release download !-D|--dir|-O|--output", glab: "mr checkout",
  vitest: "-u|--update", jest: "-u|--updateSnapshot", "ast-grep": "-U|--update-all", "php-cs-fixer": "fix",
  rye: "add|remove|sync|lock|fmt", pixi: "add|remove|install|update|init", hatch: "fmt|new", gleam: "add|remove|format|update", "pre-commit": "autoupdate", "lint-staged": "**", "npm-check-updates": "-u|--upgrade", ncu: "-u|--upgrade",
  prisma: "format|init, db pull", "drizzle-kit": "generate*|pull|introspect", alembic: "revision|init|merge", knex: "migrate:make|seed:make|init", sequelize: "*:generate|*:create|init !db:create", typeorm: "migration:generate|migration:create", supabase: "init, migration|functions new, db pull",
  changeset: "$, add|version|init", "standard-version": "**", "commit-and-tag-version": "**", lerna: "version|bootstrap", nx: "generate|g|format|format:write|migrate", nest: "generate|g|new", expo: "install|prebuild", playwright: "test -u|--update-snapshots", buf: "format -w|--write", sqlfluff: "fix|format",
  jscodeshift: "* !-d", rector: "$, process", "2to3": "-w", comby: "-i|-in-place", semgrep: "--autofix", "patch-package": "**", helm: "create, dependency|dep update|up|build", kustomize: "edit", jj: "new|commit|squash|rebase|restore|edit|abandon|split", gt: "create|modify|checkout|co|restack|sync", rename: "* * !-n", "7z": "x|e",
};

/** Formatters, with the options that make them write. With none they write unless they only check. */
// biome-ignore format: a table
const FORMATTERS: Record<string, string> = {
  prettier: "--write -w", eslint: "--fix", stylelint: "--fix", oxlint: "--fix", standard: "--fix", markdownlint: "--fix", biome: "--write --apply --fix", ruff: "--fix",
  gofmt: "-w", goimports: "-w", gofumpt: "-w", shfmt: "-w", "golangci-lint": "--fix", rubocop: "-a -A -x --autocorrect --auto-correct --autocorrect-all", standardrb: "--fix",
  autopep8: "-i --in-place", yapf: "-i --in-place", "clang-format": "-i", ktlint: "-F --format", cargo: "--fix", black: "", isort: "", rustfmt: "", pint: "", swiftlint: "--fix", "markdownlint-cli2": "--fix", autoflake: "-i --in-place", codespell: "-w --write-changes", phpcbf: "", pyupgrade: "", swiftformat: "", stylua: "",
  "google-java-format": "-i -r --replace", scalafmt: "", csharpier: "", nixfmt: "", alejandra: "", mdformat: "", yamlfmt: "", ormolu: "-i", ocamlformat: "-i --inplace", docformatter: "-i --in-place", typos: "-w --write-changes", xo: "--fix", tslint: "--fix", knip: "--fix", "sort-package-json": "", oxfmt: "", golines: "-w",
};

/** Programs that save a file, with the options that name it. With none it is their last operand. */
// biome-ignore format: a table
const OUTPUT_FILE_OPTIONS: Record<string, string> = {
  pg_dump: "-f --file", pg_dumpall: "-f --file", mysqldump: "-r --result-file", mongodump: "-o --out", mongoexport: "-o --out", pandoc: "-o --output", openssl: "-out -keyout",
  gpg: "-o --output", age: "-o --output", dot: "-o", convert: "", magick: "", ffmpeg: "",
};

function createOutputFileHandler(options: string): Handler {
  return ({ args, scope }) => {
    const files = options ? getOptionValues(args, options) : args.slice(1).slice(-1);
    for (const file of files) if (file[0] !== "-") recordOpaqueWrite(scope, file);
    return undefined;
  };
}

export function findWriteHandler(program: string): Handler | undefined {
  const outputOptions = findTableEntry(OUTPUT_FILE_OPTIONS, program);
  if (outputOptions !== undefined) return createOutputFileHandler(outputOptions);
  const subcommands = program.startsWith("create-") ? "*" : findTableEntry(SUBCOMMANDS, program);
  const options = findTableEntry(FORMATTERS, program);
  if (subcommands === undefined && options === undefined) return undefined;
  return (call) => {
    const { args, scope } = call;
    const isCheckOnly = args.some((arg) =>
      isOneOf(arg, "--check -check --check-only --diff --test --verify-no-changes"),
    );
    if (isCheckOnly || isHelpOrDryRun(args) || (program === "isort" && hasOption(args, "-c"))) return undefined;
    const operands = getOperands(
      args,
      "--prefix -C --dir --cwd --filter -F --config -c --ext --ignore-path --select --line-length",
    );
    const isFormatting =
      options === "" || hasOption(args, options ?? "") || (program === "ruff" && operands[0] === "format");
    if (isFormatting) {
      const paths = operands.filter((word) => !isOneOf(word, "check format lint fix run clippy"));
      for (const path of paths.length ? paths : ["."]) analyzeWrite(scope, path);
    } else if (
      subcommands &&
      !args.some((arg) => isOneOf(arg, "-g --global --location=global")) &&
      matchesAnyPattern(call, subcommands)
    )
      recordOpaqueWrite(scope, getOptionValues(args, "--prefix -C --dir --cwd")[0]);
    return undefined;
  };
}
