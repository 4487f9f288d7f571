// Handlers for HTTP clients: they extract the method, the URLs, and the files that are uploaded or saved.

import { basename } from "node:path";
import { type Call, consumeSteps, createUnknownOutput, flagRule, type Handler, isKnown, type Scope } from "../analysis";
import { flagEffect, getSqlEffect } from "../database-queries";
import { analyzeRead, analyzeWrite, resolveWordPath } from "../file-access";
import { flagChange, hasProductionName, listContextNames } from "../production";
import { PAYMENT_BY_HOST, PAYMENT_BY_KEY, READ_ONLY_REQUESTS, REQUESTS, SECRET_URLS } from "../rules/requests";
import { removeTaint } from "../secret-flow";
import { getOperands, getOptionValues, hasOption } from "../shell/arguments";
import { isOneOf } from "../wildcard";
import { classifyCommentRequest } from "./comments";
import { flagPayment, isTestMode } from "./payments";

interface Request {
  method: string;
  urls: string[];
  body: string[];
  /** The headers and credentials. */
  keys: string[];
}

/** The endpoints of GitHub, Gitea and GitLab that create a commit. */
const COMMIT_URLS = /\/repos\/[^?]+\/contents\/|\/projects\/[^?]+\/repository\/(files\/|commits\/?(\?|$))/;

/** The endpoints of GitHub that can create a comment on a pull request. */
const COMMENT_URLS = /\/issues\/[^?]+\/comments|\/graphql\b/;

/** Without a `branch` parameter in `request`, the commit goes to the default branch. */
function classifyApiCommit(scope: Scope, request: string): void {
  const { hostEnv } = scope.state;
  const { main } = hostEnv.getBranches(hostEnv.findContainingCheckout(hostEnv.cwd)?.root ?? "/");
  const branch = /(?:[ ?&]branch=|"branch": ?")(?:refs\/heads\/)?([^\s"&]+)/.exec(request)?.[1] ?? main;
  if (isOneOf(branch, `${main} main master`))
    flagRule(scope, "default-branch", "commits to the default branch on the server");
}

function classifyRequest({ scope, input }: Call, { method, urls, body, keys }: Request): void {
  const payload = [...body.slice(0, 50), input ?? ""]
    .map((text) => text.slice(0, 2000))
    .join(" ")
    .slice(0, 2000);
  for (const url of urls) {
    consumeSteps(scope, 50);
    const address = url.replace(/^\w+:\/\//, "").slice(0, 500);
    const host = address.split("/", 1)[0] ?? "";
    const line = `${method.toUpperCase()} ${address} ${payload}`;
    if (SECRET_URLS.test(address)) flagRule(scope, "secret", "reads or changes a secret manager's values");
    if (COMMENT_URLS.test(address) || !isKnown(address)) classifyCommentRequest(scope, body, input);
    if (/^(GET|HEAD|OPTIONS) /.test(line) || READ_ONLY_REQUESTS.test(line)) continue;
    const credentials = [...keys, /@/.test(host) ? host : ""];
    const hasLiveKey = credentials.some((key) => /\b[sr]k_live_/.test(key));
    const row = REQUESTS.find(({ pattern }) => pattern.test(line));
    if (COMMIT_URLS.test(address)) classifyApiCommit(scope, `${address} ${body.join(" ")} ${input ?? ""}`);
    else if (PAYMENT_BY_HOST.test(host)) {
      if (!isTestMode([host.replace("squareup", "")])) flagPayment(scope, line, true);
    } else if (PAYMENT_BY_KEY.test(host) || hasLiveKey) {
      const isLive = hasProductionName(credentials);
      if (isLive || !isTestMode([...credentials, host])) flagPayment(scope, line, isLive);
    } else if (row && isOneOf(row.rule, "flags deploy data")) {
      const environments = payload.match(/env\w{0,20}\W{1,5}[\w-]+|"prod(uction)?"/gi) ?? [];
      flagChange(scope, row.rule, row.why, [address.replace(/\/(features|flags\/[^/]+)\/[^/]+/, ""), ...environments]);
    } else if (row && !/^(localhost|127\.0\.0\.1)\b/.test(host)) flagRule(scope, row.rule, row.why);
    else if (host.endsWith(":8123")) flagEffect(scope, getSqlEffect(payload), [host], true);
    else if (hasProductionName([host, ...(scope.remoteTarget ? listContextNames(scope, "production") : [])]))
      flagRule(scope, "production", "sends a change to production");
  }
}

function classifyTransfer(call: Call, request: Request, outputFiles: string[]): string {
  const { program, scope } = call;
  const output = removeTaint(createUnknownOutput([program, ...request.urls]));
  for (const text of request.body)
    analyzeRead(scope, /^[\w.[\]-]*=?[@<]([^;]+)/.exec(text)?.[1]?.replace(/^~/, scope.state.hostEnv.userHome) ?? "");
  for (const file of outputFiles) {
    analyzeWrite(scope, file);
    scope.state.written.set(resolveWordPath(scope, file), output);
  }
  classifyRequest(call, request);
  return output;
}

const CURL_BODY_OPTIONS = "-d --data --data-raw --data-binary --data-urlencode --json -F --form";
const CURL_AUTH_OPTIONS = "-H --header -u --user --oauth2-bearer";

export const HTTP_CLIENTS: Record<string, Handler> = {
  curl: (call) => {
    // Splits a method attached to -X, so that its letters are not parsed as options.
    const args = call.args.flatMap((arg) => /^(-[a-zA-Z]{0,6}X)([A-Z]{3,7})$/.exec(arg)?.slice(1) ?? arg);
    const valueOptions = `${CURL_BODY_OPTIONS} ${CURL_AUTH_OPTIONS} -X --request -o --output -T --upload-file -w --write-out -m --max-time -A -b -c -e -x --retry --connect-timeout --cert --key --cacert`;
    const urls = [...getOperands(args, `${valueOptions} --url --output-dir`), ...getOptionValues(args, "--url")];
    const uploads = getOptionValues(args, "-T --upload-file").map((file) => `@${file}`);
    const body = [...getOptionValues(args, CURL_BODY_OPTIONS), ...uploads];
    const [method] = getOptionValues(args, "-X --request");
    const directory = getOptionValues(args, "--output-dir")[0];
    const names = hasOption(args, "-O --remote-name")
      ? urls.map((url) => basename(url))
      : getOptionValues(args, "-o --output");
    const outputFiles = names.map((name) => (directory ? `${directory}/${name}` : name));
    const defaultMethod = body.length && !hasOption(args, "-G --get") ? "POST" : "GET";
    return classifyTransfer(
      call,
      { method: method ?? defaultMethod, urls, body, keys: getOptionValues(args, CURL_AUTH_OPTIONS) },
      outputFiles,
    );
  },
  wget: (call) => {
    const { args } = call;
    const urls = getOperands(
      args,
      "-O --output-document -P --directory-prefix --header --method --post-data --post-file",
    );
    const body = [
      ...getOptionValues(args, "--post-data --body-data"),
      ...getOptionValues(args, "--post-file --body-file").map((file) => `@${file}`),
    ];
    const explicitOutputs = args.some((arg) => /^-\w*O-$|^--spider$/.test(arg))
      ? ["-"]
      : getOptionValues(args, "-O --output-document");
    const outputFiles = explicitOutputs.length
      ? explicitOutputs
      : urls.map((url) => `${getOptionValues(args, "-P --directory-prefix")[0] ?? "."}/${basename(url)}`);
    return classifyTransfer(
      call,
      {
        method: getOptionValues(args, "--method")[0] ?? (body.length ? "POST" : "GET"),
        urls,
        body,
        keys: getOptionValues(args, "--header --user"),
      },
      outputFiles,
    );
  },
  "http https xh": (call) => {
    const words = getOperands(call.args, "-a --auth -A -o");
    const method = /^(get|head|post|put|patch|delete)$/i.test(words[0] ?? "") ? words.shift() : undefined;
    const body = words.slice(1).filter((item) => /^[\w.[\]-]*(:?=(?!=)|@)/.test(item));
    const keys = [...getOptionValues(call.args, "-a --auth"), ...words.filter((item) => /^[\w-]+:(?![=/])/.test(item))];
    return classifyTransfer(
      call,
      { method: method ?? (body.length ? "POST" : "GET"), urls: words.slice(0, 1), body, keys },
      [],
    );
  },
  "gh glab": (call) => {
    const [subcommand, ...args] = call.args;
    if (subcommand !== "api") return undefined;
    const fields = "-f -F --field --raw-field";
    const body = [...getOptionValues(args, fields), ...getOptionValues(args, "--input").map((file) => `@${file}`)];
    const path = getOperands(args, `${fields} --input -X --method -H --header -q --jq`)[0]?.replace(/^\//, "");
    const method = getOptionValues(args, "-X --method")[0] ?? (body.length ? "POST" : "GET");
    return classifyTransfer(
      call,
      { method, urls: [`${call.program === "gh" ? "github" : "gitlab"}/${path}`], body, keys: [] },
      [],
    );
  },
};
