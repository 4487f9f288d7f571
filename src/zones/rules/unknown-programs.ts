import type { Row } from "./row";

const MIGRATION_VERBS = "up|down|run|apply|latest|rollback|reset|redo|revert|fresh|deploy";
const DATABASE_VERBS = "migrate|seed|reset|rollback|push|upgrade|downgrade|wipe";
const WRITE_VERBS = "create|add|update|edit|set|delete|remove|rm";
const OPERATION_VERBS =
  "migrate|seed|rollback|restart|scale|promote|release|rollout|apply|up|push|ship|backfill|purge|wipe|truncate";

/** Rules for unknown programs, based on subcommands that have the same meaning in nearly every tool. */
// biome-ignore format: a table
export const UNKNOWN_PROGRAM_RULES: (Omit<Row, "commands"> & { patterns: string })[] = [
  { rule: "secret", why: "by its subcommand reads or changes a secret", patterns: "secret|secrets get|read|reveal|export|download|access|decrypt|set|put, auth token|print-token|print-access-token, auth:token" },
  { rule: "destroy", why: "by its subcommand destroys infrastructure", patterns: "destroy|teardown, cluster|clusters|bucket|buckets|volume|volumes|database|databases|server|servers|instance|instances|stack delete|destroy|terminate" },
  { rule: "publish", why: "by its subcommand publishes", patterns: "publish|unpublish !--local" },
  { rule: "publish", why: "by its subcommand buys a domain or changes DNS", patterns: `dns ${WRITE_VERBS}, dns record|records ${WRITE_VERBS}, domain|domains buy|register|purchase|transfer` },
  { rule: "flags", why: "by its subcommand changes a feature flag", patterns: "flag|flags|feature-flag|feature-flags enable|disable|toggle|on|off|set|update|create|delete" },
  { rule: "migration", why: "by its subcommand changes a database", patterns: `db|database ${DATABASE_VERBS}|drop, migrate|migration|migrations ${MIGRATION_VERBS}, db:migrate|db:seed|db:reset|db:rollback|db:push|migrate:up|migrate:down|migrate:latest|migration:run` },
  { rule: "deploy", why: "by its subcommand deploys", patterns: "deploy|redeploy, app|apps|site|service|services|function|functions|stack|project|cloud deploy|redeploy" },
  { rule: "deploy", why: "by its subcommand changes something", where: "production only", patterns: `${OPERATION_VERBS}, app|apps|service|services|deployment|deployments|release|releases|env ${OPERATION_VERBS}|stop|set|delete` },
];
