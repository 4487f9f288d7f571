import { expect, test } from "vitest";
import { buildPullRequestText } from "../../src/landing/pull-request-text";

test.for([
  ["postgres://shop:dummy@db/shop", "postgres://shop:***@db/shop"],
  ["API_KEY=dummy", "API_KEY=***"],
  ["Bearer dummy", "Bearer ***"],
  ['password = "dummy!"', 'password = "***"'],
  ['{"apiKey": "dummy"}', '{"apiKey": "***"}'],
  [`ghp_${"dummy".repeat(7)}`, "ghp_***"],
  ["the token: a task-runner-configuration-file", "the token: a task-runner-configuration-file"],
])("%s is published as %s in the title, the text and the review", ([text, expected]) => {
  expect(buildPullRequestText({ id: "note", title: text, body: text }, { review: text })).toEqual({
    title: expected,
    body: `${expected}\n\n### Checks\nThe project has no checks.\n\n### Review\n\`\`\`text\n${expected}\n\`\`\`\n\nMithra-Order: note`,
  });
});
