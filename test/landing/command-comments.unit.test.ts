import { expect, test } from "vitest";
import { listCommandComments } from "../../src/operations/pull-request-feedback";

test("a comment is a command only if /mithra is at its very start", () => {
  const bodies = ["/mithra Go on", " /mithra Go on", "\n/mithra Go on", "/mithras", "/mithra: Go on"];
  const time = "2027-01-02T00:00:00Z";
  const comments = bodies.map((body, index) => ({ id: index + 1, body, created_at: time, updated_at: time }));
  expect(listCommandComments(comments, 0).map(({ body }) => body)).toEqual(["/mithra Go on", "/mithra: Go on"]);
});
