// Classifies SQL, MongoDB, Cypher and Redis commands as reads or writes.

import { consumeSteps, flagRule, type Scope, UNKNOWN } from "./analysis";
import { flagChange, hasProductionName, listContextNames } from "./production";
import { isOneOf } from "./wildcard";

/** `drop` deletes an entire database; undefined means read-only. */
export type Effect = "drop" | "change" | undefined;

/** Returns `text` without comments and string literals, in one pass. */
function stripCommentsAndStrings(text: string, lineComment: string): string {
  const openingPattern = new RegExp(`['"\`]|/\\*|${lineComment}`, "g");
  let result = "";
  let offset = 0;
  for (let match = openingPattern.exec(text); match; match = openingPattern.exec(text)) {
    const closingDelimiter = match[0] === "/*" ? "*/" : match[0].length > 1 ? "\n" : match[0];
    let end = text.indexOf(closingDelimiter, openingPattern.lastIndex);
    // In PostgreSQL's E'…' a backslash escapes the next character.
    if (closingDelimiter === "'" && /(^|\W)e$/i.test(text.slice(Math.max(0, match.index - 2), match.index))) {
      for (end = openingPattern.lastIndex; end < text.length && text[end] !== "'"; end++) if (text[end] === "\\") end++;
    }
    if (end < 0 && closingDelimiter !== "\n") break;
    result += `${text.slice(offset, match.index)}${closingDelimiter === "\n" ? "\n" : " "}`;
    offset = openingPattern.lastIndex = end < 0 ? text.length : end + closingDelimiter.length;
  }
  return result + text.slice(offset);
}

const MUTATING_KEYWORDS =
  "insert update delete drop truncate alter create replace merge upsert grant revoke rename call exec execute do load import " +
  "reassign restore refresh reindex cluster comment source kill optimize \\i \\ir \\include \\include_relative \\. \\gexec .read .import .restore";

function isMutatingStatement(statement: string): boolean {
  const [first = "", second] = statement.trim().split(/[\s(]+/, 2);
  if (first.startsWith(UNKNOWN)) return true;
  if (isOneOf(first, MUTATING_KEYWORDS)) return !(first === "create" && isOneOf(second, "temp temporary"));
  if (isOneOf(first, "copy \\copy")) return /\bfrom\b/.test(statement) && !/\bto\b/.test(statement);
  if (/\\gexec\b/.test(statement)) return true;
  if (first === "vacuum") return /\bfull\b/.test(statement);
  if (first === "set") return isOneOf(second, "global persist");
  if (first === "with" || (first === "explain" && /\banalyze\b/.test(statement)))
    return /\b(insert|delete|merge|(?<!for )update)\b/.test(statement);
  return first === "select" && /\b(into (?!outfile|@)|(setval|pg_terminate_backend)\()/.test(statement);
}

export function getSqlEffect(sql: string): Effect {
  // A client meta-command, such as \c or .mode, ends at the end of its line.
  const statements = stripCommentsAndStrings(sql, "--")
    .toLowerCase()
    .replace(/^[\\.].*$/gm, ";$&;")
    .split(/;|^go$/m);
  if (statements.some((statement) => /^drop\s+(database|keyspace)\b/.test(statement.trim()))) return "drop";
  return statements.some(isMutatingStatement) ? "change" : undefined;
}

export function getMongoEffect(code: string): Effect {
  const text = stripCommentsAndStrings(code, "//");
  if (/\.dropDatabase\b/.test(text)) return "drop";
  const mutationPattern =
    /\.(insert|update|delete|replaceOne|remove|drop|create|rename|bulkWrite|save|findOneAnd|findAndModify|grant|revoke)\w*\(|Command\(\s?\{\s?(drop|delete|update|insert|create|collMod)|\$(out|merge)\b|\bload\(/;
  return mutationPattern.test(text) || text.trimStart().startsWith(UNKNOWN) ? "change" : undefined;
}

export function getCypherEffect(code: string): Effect {
  const text = stripCommentsAndStrings(code, "//");
  if (/\bdrop database\b/i.test(text)) return "drop";
  return /(?<![.:\w])(create|merge|delete|set|remove|drop)\b/i.test(text) || text.startsWith(UNKNOWN)
    ? "change"
    : undefined;
}

const REDIS_READ_COMMANDS =
  "get mget getrange strlen exists type ttl pttl keys scan dbsize info ping echo time hget hmget hgetall hkeys hvals hlen hexists hscan " +
  "lrange llen lindex lpos smembers scard sismember sscan srandmember sinter sunion sdiff zrange zrevrange zrangebyscore zrevrangebyscore zcard zcount zscore " +
  "zrangebylex zlexcount zmscore zrandmember hrandfield hstrlen smismember expiretime bitpos json.type json.mget ts.get ts.range ft._list hello " +
  "zrank zrevrank zscan xrange xrevrange xlen xinfo xread xpending pfcount getbit bitcount monitor slowlog memory object latency client select auth subscribe " +
  "psubscribe pubsub command randomkey dump lastsave role quit json.get ft.search ft.info geopos geodist geosearch save bgsave multi exec";

export function getRedisEffect(commands: string): Effect {
  const lines = commands
    .toLowerCase()
    .split("\n")
    .map((line) => line.trim().split(/\s+/, 2));
  if (lines.some(([verb]) => isOneOf(verb, "flushall flushdb"))) return "drop";
  return lines.some(
    ([verb, subcommand]) =>
      verb && !isOneOf(verb, REDIS_READ_COMMANDS) && !isOneOf(subcommand, "get list info nodes slots whoami"),
  )
    ? "change"
    : undefined;
}

/** Records the finding for `effect` on the database that `names` identify. */
export function flagEffect(scope: Scope, effect: Effect, names: string[], isLocal = false): void {
  consumeSteps(scope, 1);
  if (effect === "drop" && (!isLocal || hasProductionName([...names, ...listContextNames(scope, "data")]))) {
    flagRule(scope, "destroy", "destroys a whole database that is not known to be a local one");
  } else if (effect) flagChange(scope, "data", "changes a database's data or schema", names);
}
