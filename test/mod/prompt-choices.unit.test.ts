import { expect, test } from "vitest";
import { listApprovalScopes } from "../../src/guard/prompt-choices";

const ALL_SCOPES = ["once", "session", "always"];
const red = (rule) => ({ rule, zone: "red" });

test.for([
  ["a push to the default branch", { findings: [red("default-branch")] }, ALL_SCOPES],
  ["a migration", { findings: [{ rule: "migration", zone: "yellow" }] }, ALL_SCOPES],
  ...["production", "destroy", "secret", "money", "guard"].map((rule) => [
    `${rule} beside another rule`,
    { findings: [red("publish"), red(rule)] },
    ["once"],
  ]),
  ["a user-only command beside a rule", { findings: [red("publish")], exceedsAuthority: true }, ["once"]],
  ["an entry of the red list", { findings: [red("project")] }, ["once"]],
  ["an entry of the yellow list", { findings: [{ rule: "project", zone: "yellow" }] }, ["once", "session"]],
  ["a call outside every project", { findings: [red("publish")], hasProject: false }, ["once", "session"]],
])("the approval scopes of %s", ([, causes, expectedScopes]) => {
  expect(listApprovalScopes({ exceedsAuthority: false, hasProject: true, ...causes })).toEqual(expectedScopes);
});
