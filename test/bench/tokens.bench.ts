import { test } from "vitest";
import { measureAddedContext } from "../support/tokens";
import { reportRow } from "./measure";

test("tokens before the first word", async () => {
  const { tokens, characters } = await measureAddedContext();
  const ours = `${tokens.toLocaleString("en")} tokens (${characters.toLocaleString("en")} characters)`;
  reportRow({ what: "added to a typical session", ours, target: "< 1,000", holds: tokens < 1000 });
});
