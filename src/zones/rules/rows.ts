// The rows of all rule tables, in order of precedence.
import { DATABASES } from "./databases";
import { DEPLOYS } from "./deploys";
import { DESTRUCTION } from "./destruction";
import { HARMLESS } from "./harmless";
import { PUBLISHING } from "./publishing";
import type { Row } from "./row";
import { SECRETS } from "./secrets";

/** The first matching row decides, so exceptions and more severe rules come first. */
export const ROWS: Row[] = [SECRETS, HARMLESS, PUBLISHING, DESTRUCTION, DATABASES, DEPLOYS].flat();
