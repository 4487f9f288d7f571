import { join } from "node:path";
import { expect, test } from "vitest";
import { diagnoseFailure } from "../../src/sandbox/diagnose";
import { createTempDirectory, writeFiles } from "../support/scratch";

function diagnoseOutput(output, { policy, ...evidence } = {}) {
  const defaults = { probedPorts: [], hostPorts: [5432, 6379], readable: [], privatePaths: [] };
  const fullPolicy = { hidden: [], readable: [], hosts: [], ports: [], ...policy };
  const diagnosis = diagnoseFailure({ output, ...defaults, ...evidence, policy: fullPolicy });
  return diagnosis && [diagnosis.fix, diagnosis.blocksRuns];
}

test.for([
  ["Error: connect ECONNREFUSED 127.0.0.1:6379", 6379],
  ["Error: connect ECONNREFUSED ::1:6379", 6379],
  ["Could not connect to Redis at 127.0.0.1:6379: Connection refused", 6379],
  ["Error 111 connecting to localhost:6379. Connection refused.", 6379],
  ["dial tcp [::1]:5432: connect: connection refused", 5432],
  ['connection to server at "localhost" (127.0.0.1), port 5432 failed: Connection refused', 5432],
  ["curl: (7) Failed to connect to localhost port 5432 after 0 ms", 5432],
])("names the port in %s", ([output, port]) => {
  expect(diagnoseOutput(output)).toEqual([`mithra config ports ${port}`, true]);
});

test("a fix repeats the current entries, and never names one that is already allowed", () => {
  const policy = { ports: ["5432"] };
  expect(diagnoseOutput("", { probedPorts: [6379], policy })).toEqual(["mithra config ports 5432,6379", true]);
  expect(diagnoseOutput("connect ECONNREFUSED 127.0.0.1:5432", { policy })).toBeUndefined();
});

test.for([
  ["connect ECONNREFUSED 127.0.0.1:3000", ["mithra config ports 3000", false]],
  ["EROFS: read-only file system, mkdir '/opt/cache'", ["mithra config sandbox false", false]],
  ["sh: 1: jest: not found", [undefined, false]],
  ["expected 1 to be 2\nThe sandbox blocked a connection to telemetry.test:443", undefined],
  ["AssertionError: expected 1 to be 2", undefined],
])("does not block runs after %s", ([output, expected]) => {
  expect(diagnoseOutput(output)).toEqual(expected);
});

test.for([
  "CONNECT tunnel failed, response 403\nThe sandbox blocked a connection to api.test:443",
  "Error: getaddrinfo EAI_AGAIN api.test",
])("names the host in %s", (output) => {
  expect(diagnoseOutput(output)).toEqual(["mithra config hosts api.test", true]);
});

test("names a hidden file that exists, but no credential file or private directory", () => {
  const home = createTempDirectory();
  writeFiles(home, { "data/a.csv": "", ".aws/credentials": "", ".mithra/config.md": "", "sdk/tool": "" });
  const evidence = { policy: { hidden: [home], readable: [join(home, "sdk")] }, privatePaths: [join(home, ".mithra")] };
  const diagnosePath = (path) => diagnoseOutput(`cat: ${join(home, path)}: No such file or directory`, evidence);
  expect(diagnosePath("data/a.csv")).toEqual([`mithra config readable ${home}/data/a.csv`, true]);
  for (const path of ["", "missing", ".aws/credentials", ".mithra/config.md", "sdk/tool"])
    expect(diagnosePath(path), path).toBeUndefined();
});
