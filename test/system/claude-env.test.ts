import { expect, onTestFinished, test } from "vitest";
import { getClientLogin, getMinimalEnv } from "../../src/system/claude-env";
import { createMinimalEnv, createTempDirectory, writeFiles } from "../support/scratch";

function useEnvironment(files, variables) {
  const home = createTempDirectory();
  const original = process.env;
  writeFiles(home, files);
  process.env = { ...createMinimalEnv(home), ...variables };
  onTestFinished(() => Object.assign(process, { env: original }));
}

const SUBSCRIPTION = { ".claude/.credentials.json": '{"claudeAiOauth":{}}' };

test.for([
  ["no other login", {}, {}, "shell"],
  ["a subscription", SUBSCRIPTION, {}, undefined],
  ["a subscription token", {}, { CLAUDE_CODE_OAUTH_TOKEN: "token" }, undefined],
  ["an apiKeyHelper", { ".claude/settings.json": '{"apiKeyHelper":"x"}' }, {}, undefined],
  ["a Console profile", { ".config/anthropic/credentials/default.json": "{}" }, {}, undefined],
  ["an inactive profile", { ".config/anthropic/credentials/other.json": "{}" }, {}, "shell"],
  ["MITHRA_KEEP_KEY", SUBSCRIPTION, { MITHRA_KEEP_KEY: "1" }, "shell"],
  ["another base URL", SUBSCRIPTION, { ANTHROPIC_BASE_URL: "https://example.com" }, "shell"],
  [
    "a key in settings.json",
    { ...SUBSCRIPTION, ".claude/settings.json": '{"env":{"ANTHROPIC_API_KEY":"own"}}' },
    {},
    "own",
  ],
])("the shell's API key with %s", ([, files, variables, expected]) => {
  useEnvironment(files, { ANTHROPIC_API_KEY: "shell", ...variables });
  expect(getClientLogin().env.ANTHROPIC_API_KEY).toBe(expected);
});

test.for([
  ["MANTLE", "AWS_PROFILE"],
  ["ANTHROPIC_AWS", "AWS_REGION"],
  ["ANTHROPIC_GOOGLE_CLOUD", "GOOGLE_CLOUD_PROJECT"],
])("CLAUDE_CODE_USE_%s forwards %s", ([provider, name]) => {
  const variables = { [`CLAUDE_CODE_USE_${provider}`]: "1", [name]: "value" };
  useEnvironment({}, { ...variables, AZURE_CLIENT_SECRET: "unrelated" });
  expect(getClientLogin().env).toEqual(variables);
});

test("proxy and certificate variables of settings.json and DO_NOT_TRACK are forwarded", () => {
  const env = { HTTPS_PROXY: "http://proxy.example.com:8080", NODE_EXTRA_CA_CERTS: "/etc/ca.pem" };
  useEnvironment({ ".claude/settings.json": JSON.stringify({ env: { ...env, OTHER: "x" } }) }, { DO_NOT_TRACK: "1" });
  expect([getClientLogin().networkEnv, getMinimalEnv().DO_NOT_TRACK]).toEqual([env, "1"]);
});
