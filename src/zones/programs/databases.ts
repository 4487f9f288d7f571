// Handlers for database clients: they extract the statements and the target database.

import { type Call, consumeSteps, createFileReference, type Handler, UNKNOWN } from "../analysis";
import {
  type Effect,
  flagEffect,
  getCypherEffect,
  getMongoEffect,
  getRedisEffect,
  getSqlEffect,
} from "../database-queries";
import { resolveContent } from "../file-access";
import { hasProductionName } from "../production";
import { getOperands, getOptionValues, hasOption, splitOptions } from "../shell/arguments";
import { isOneOf } from "../wildcard";

const LOCAL_HOST = /^(localhost|127\.0\.0\.1|::1|0\.0\.0\.0|\/.*)(:\d+)?$/;
const LOCAL_NAME = /(?<![a-z])(dev|development|test|testing|local|tmp|temp|scratch)(?![a-z])/i;

/** Returns whether the database is known to be local. Without a host, its name must match `LOCAL_NAME`. */
function isLocal({ program, args, scope }: Call, texts: string[]): boolean {
  const words = [...args, ...scope.context, ...scope.shell.exported];
  const hosts = [
    ...getOptionValues(args, "-h --host"),
    ...words.flatMap((word) => /(?::\/\/(?:[^@/]*@)?|host=)([^/\s?]+)/i.exec(word.slice(0, 500))?.[1] ?? []),
  ];
  if (scope.remoteTarget === "host" || args.some((arg) => arg.startsWith(UNKNOWN))) return false;
  if (hosts.length) return scope.remoteTarget === "container" || hosts.every((host) => LOCAL_HOST.test(host));
  return (
    scope.remoteTarget === "container" ||
    isOneOf(program, "redis sqlite3 duckdb") ||
    [...args, ...texts].some((word) => LOCAL_NAME.test(word))
  );
}

function classifyStatements(
  call: Call,
  statements: string[],
  files: string[],
  getEffect: (text: string) => Effect,
): undefined {
  const { args, input, scope } = call;
  if (hasOption(args, "--help --version --dry_run --dry-run")) return;
  const sources = [
    ...statements,
    ...files.filter((file) => file !== "-").map(createFileReference),
    ...(input === undefined ? [] : [input]),
  ];
  for (const text of sources.map((source) => resolveContent(scope, source))) {
    consumeSteps(scope, text.length / 50 + args.length);
    const effect = getEffect(text);
    if (!effect) continue;
    const statementArgs = new Set([...statements, ...files]);
    const names = args.filter((arg) => !statementArgs.has(arg) && !statementArgs.has(arg.slice(arg.indexOf("=") + 1)));
    const selectedDatabases =
      text.match(/^(\\c|\\connect|use) +[\w-]+|drop database (if exists )?[\w"`-]+|getSiblingDB\(.[\w-]+/gim) ?? [];
    flagEffect(
      scope,
      effect,
      [...names, ...getOptionValues(args, "-h -d -D"), ...selectedDatabases],
      isLocal(call, selectedDatabases),
    );
  }
}

const createSqlHandler =
  (statementOptions: string, fileOptions = "-f --file"): Handler =>
  (call) =>
    classifyStatements(
      call,
      getOptionValues(call.args, statementOptions),
      getOptionValues(call.args, fileOptions),
      getSqlEffect,
    );

/** Returns a handler for a program that takes SQL as an operand after one of `subcommands`. */
const createSqlSubcommandHandler =
  (subcommands: string): Handler =>
  (call) => {
    if (!call.args.slice(0, 4).some((arg) => isOneOf(arg, subcommands))) return undefined;
    const options = getOptionValues(call.args, "-c --command --sql --statement --query -e --execute");
    const operands = getOperands(call.args).filter((arg) => arg.includes(" "));
    return classifyStatements(
      call,
      [...new Set([...options, ...operands])],
      getOptionValues(call.args, "-f --file"),
      getSqlEffect,
    );
  };

export const DATABASE_CLIENTS: Record<string, Handler> = {
  "psql usql vsql ysqlsh crash": createSqlHandler("-c --command"),
  "mysql mysqlsh cockroach cqlsh ycqlsh litecli beeline spark-sql hive": createSqlHandler("-e --execute", "--file"),
  "clickhouse clickhouse-client snowsql snow": createSqlHandler("-q --query", "-f --queries-file --filename"),
  "sqlcmd mssql-cli": createSqlHandler("-Q -q", "-i"),
  influx: createSqlHandler("-execute"),
  "sqlplus trino presto": createSqlHandler("--execute"),
  "sqlite3 sqlite duckdb": (call) => {
    const [file, ...statements] = getOperands(
      call.args,
      "-cmd -c -init -separator -newline -nullvalue -vfs -maxsize -mmap -nonce",
    );
    if (file === undefined || file === ":memory:" || hasOption(call.args, "-readonly")) return undefined;
    return classifyStatements(
      call,
      [...statements, ...getOptionValues(call.args, "-cmd -c")],
      getOptionValues(call.args, "-init"),
      getSqlEffect,
    );
  },
  "cypher-shell": (call) => {
    const statements = getOperands(call.args).filter((arg) => arg.includes(" "));
    return classifyStatements(call, statements, getOptionValues(call.args, "-f --file"), getCypherEffect);
  },
  mongosh: (call) => {
    const scripts = getOperands(call.args, "--eval -f --file").filter((arg) => /\.js$/.test(arg));
    return classifyStatements(
      call,
      getOptionValues(call.args, "--eval"),
      [...scripts, ...getOptionValues(call.args, "-f --file")],
      getMongoEffect,
    );
  },
  redis: (call) => {
    const [options, command] = splitOptions(
      call.args,
      "-h -p -a -n -u -s -r -i -t -d -D --user --pass --pattern --cacert --cacertdir --cert --key --sni --count --rdb",
    );
    return classifyStatements({ ...call, args: options }, [command.join(" ")], [], getRedisEffect);
  },
  "dropdb mysqladmin": (call) => {
    const isDrop = call.program === "dropdb" || call.args.includes("drop");
    if (isDrop && !hasOption(call.args, "--help")) flagEffect(call.scope, "drop", call.args, isLocal(call, []));
    return undefined;
  },
  // Prisma resets the shadow database, even for `migrate diff`.
  prisma: ({ args, scope }) => {
    const urls = getOptionValues(args, "--shadow-database-url");
    if (hasProductionName(urls)) flagEffect(scope, "drop", urls);
    return undefined;
  },
  "wrangler prisma": createSqlSubcommandHandler("execute"),
  "heroku rails django-admin artisan": createSqlSubcommandHandler("pg:psql psql dbconsole db dbshell"),
  "console drush dolt railway": createSqlSubcommandHandler(
    "dbal:run-sql doctrine:query:sql sql:query sql-query sqlq sql connect",
  ),
  "turso pscale": createSqlSubcommandHandler("shell"),
  "bq supabase typeorm wp sqlite-utils": createSqlSubcommandHandler("query"),
  "aws gcloud fly": createSqlSubcommandHandler("execute-statement execute-sql start-query-execution connect"),
};
