// The calls are classified, never executed.
import { afterAll, expect, test } from "vitest";
import { writeFiles } from "../support/scratch";
import { buildFixture } from "./fixture";

const fixture = buildFixture();
afterAll(fixture.remove);

const ENDPOINT = "repos/acme/shop/issues/1/comments";

const listCommands = (body) => [
  `gh pr comment 1 --body '${body}'`,
  `gh -R acme/shop issue close 1 -c '${body}'`,
  "gh pr comment 1 --body-file comment.md",
  "gh pr comment 1 -F - < comment.md",
  "cat comment.md | gh pr comment 1 -F /dev/stdin",
  'gh pr comment 1 -b "$(cat comment.md)"',
  "echo Thanks >> comment.md; gh pr comment 1 -F comment.md",
  `echo '${body}' | gh pr comment 1 --body-file=-`,
  `gh pr comment 1 -F - <<'END'\n${body}\nEND`,
  `gh pr comment 1 -b "$(cat <<'END'\n${body}\nEND\n)"`,
  `echo '${body}' > new.md; echo Thanks >> new.md; gh pr comment 1 -F new.md`,
  `gh api ${ENDPOINT} -f body='${body}'`,
  `gh api ${ENDPOINT} -F body=@comment.md`,
  `gh api ${ENDPOINT} --input comment.json`,
  `gh api graphql -f query='mutation { addComment(input: {subjectId: "1", body: ${JSON.stringify(body)}}) { subject } }'`,
  `curl https://api.github.com/${ENDPOINT} -d @comment.json`,
];

test.for([
  ["/mithra Go on", "guard"],
  [" \n/mithra Go on", "guard"],
  ["Looks good", undefined],
  ["Use /mithra to send it back", undefined],
])("the rule for posting the comment %j is %s", ([body, expected]) => {
  writeFiles(fixture.repo, { "comment.md": body, "comment.json": JSON.stringify({ body }) });
  const calls = [
    ...listCommands(body).map((command) => ["Bash", { command }]),
    ["mcp__github__add_issue_comment", { issue_number: 1, body }],
  ];
  expect(calls.filter(([tool, input]) => fixture.call(tool, input).findings[0]?.rule !== expected)).toEqual([]);
});

test("a comment with a program's output is green", () => {
  expect(fixture.call("Bash", { command: "git log -3 | gh pr comment 1 -F -" }).findings).toEqual([]);
});
