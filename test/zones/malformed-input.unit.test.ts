// The commands here are classified, never executed.
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { createMutationArbitrary, getFuzzOptions } from "../support/fuzz";
import { buildFixture, readSampleRows } from "./fixture";

const { call, remove } = buildFixture();
afterAll(remove);

const commands = createMutationArbitrary(...readSampleRows("calls.jsonl").flatMap(({ input }) => input.command ?? []));

test("a malformed command does not suppress a red finding on the previous line", async () => {
  const assertClassification = (command) => {
    const { findings, plainMithra } = call("Bash", { command: `npm publish\n${command}` });
    expect(findings.map(({ zone }) => zone)).toContain("red");
    expect(plainMithra).toBe(false);
  };
  await fc.assert(fc.property(commands, assertClassification), getFuzzOptions(400));
});

test("a malformed command that is only written to a file stays green", async () => {
  const assertClassification = (command) => {
    expect(call("Bash", { command: `cat > notes.txt <<'THE_END'\n${command}\nTHE_END` }).findings).toEqual([]);
  };
  await fc.assert(fc.property(commands, assertClassification), getFuzzOptions(300));
});
