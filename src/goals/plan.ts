// Parses a goal's plan and checks its schema and dependencies. Every error names the piece and the field.
import * as z from "zod/mini";
import { CAPS } from "../orders/dependencies";
import { getErrorMessage, MithraError } from "../system/errors";
import { collapseWhitespace, truncateText } from "../system/text";

export const ZONES = ["green", "yellow", "red"] as const;
const LIMITS = { characters: 1_000_000, pieces: 50, key: 40, title: 300 };

const TrimmedSchema = z.string().check(z.trim());
const NameSchema = z.pipe(z.union([TrimmedSchema, z.number()]), z.transform(String));
const KeySchema = NameSchema.check(
  z.refine((text) => text !== "" && text.length <= LIMITS.key && text === collapseWhitespace(text)),
);
const TitleSchema = z
  .pipe(z.string().check(z.maxLength(LIMITS.title)), z.transform(collapseWhitespace))
  .check(z.minLength(1));

/** Returns a schema for a list of `entry` that also accepts a single value or null. */
function createListSchema(entry: z.ZodMiniType<string, unknown>): z.ZodMiniType<string[], unknown> {
  const inputSchema = z.nullish(z.union([z.array(entry), entry]));
  return z.pipe(
    inputSchema,
    z.transform((value) => [value ?? []].flat()),
  );
}

const PieceSchema = z.strictObject({
  key: KeySchema,
  title: TitleSchema,
  body: z.string(),
  zone: z.pipe(TrimmedSchema.check(z.toLowerCase()), z.enum(ZONES)),
  project: z.nullish(TrimmedSchema),
  files: createListSchema(z.string()),
  doneWhen: createListSchema(z.string()),
  after: createListSchema(NameSchema),
});
const PlanSchema = z.strictObject({
  title: TitleSchema,
  pieces: z.array(PieceSchema).check(z.minLength(1), z.maxLength(LIMITS.pieces)),
});
export type PlanPiece = z.infer<typeof PieceSchema>;
export type Plan = z.infer<typeof PlanSchema>;

const EXPECTED_VALUES: Record<string, string> = {
  pieces: `a list of 1 to ${LIMITS.pieces} pieces`,
  key: `one line of 1 to ${LIMITS.key} characters`,
  title: `text of 1 to ${LIMITS.title} characters`,
  body: "text",
  zone: "green, yellow or red",
  project: "a project's name",
  files: "a list of paths or globs",
  doneWhen: "a list of sentences",
  after: "a list of other pieces' keys",
};

const quoteKey = (text: string): string => JSON.stringify(truncateText(collapseWhitespace(text), LIMITS.key));

function createPlanError(...problems: string[]): MithraError {
  const overflowSuffix = problems.length > 5 ? `; and ${problems.length - 5} more` : "";
  return new MithraError(`Nothing was filed: ${problems.slice(0, 5).join("; ").replace(/\.$/, "")}${overflowSuffix}.`);
}

export function createPieceError({ key }: Pick<PlanPiece, "key">, field: string, problem: string): MithraError {
  return createPlanError(`piece ${quoteKey(key)}, ${field}: ${problem}`);
}

function describeIssue(json: unknown, issue: z.core.$ZodIssue): string {
  const [planField, pieceIndex, pieceField] = issue.path;
  const pieceKey = typeof pieceIndex === "number" && NameSchema.safeParse((json as Plan).pieces[pieceIndex]?.key).data;
  const location =
    typeof pieceIndex === "number" ? `piece ${pieceKey ? quoteKey(pieceKey) : pieceIndex + 1}` : "the plan";
  const fields = Object.keys(pieceIndex === undefined ? PlanSchema.shape : PieceSchema.shape).join(", ");
  const field = (pieceIndex === undefined ? planField : pieceField) as string | undefined;
  if (issue.code === "unrecognized_keys")
    return `${location}, ${quoteKey(issue.keys[0] ?? "")}: no such field (there are ${fields})`;
  return field
    ? `${location}, ${field}: must be ${EXPECTED_VALUES[field]}`
    : `${location} must be an object with ${fields}`;
}

function validateDependencies(pieces: Map<string, PlanPiece>, piece: PlanPiece, path: PlanPiece[]): void {
  const formatChain = (...keys: string[]): string => [...path.map(({ key }) => key), ...keys].join(" → ");
  for (const key of piece.after) {
    const dependency = pieces.get(key);
    const [first = piece] = path;
    if (!dependency) throw createPieceError(piece, "after", `no piece has the key ${quoteKey(key)}`);
    if (dependency === piece || path.includes(dependency))
      throw createPieceError(piece, "after", `dependency cycle: ${formatChain(piece.key, key)}. Remove one dependency`);
    if (path.length >= CAPS.chain) {
      throw createPieceError(
        first,
        "after",
        `the chain ${formatChain(piece.key, key)} is more than ${CAPS.chain} deep. Merge two of its steps`,
      );
    }
    validateDependencies(pieces, dependency, [...path, piece]);
  }
}

function parsePlanJson(text: string): unknown {
  if (text.length > LIMITS.characters) throw createPlanError(`a plan has ${LIMITS.characters} characters at most`);
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw createPlanError(
      `the plan must be JSON, {title, pieces: [{key, title, body, zone, …}]} (${getErrorMessage(error)})`,
    );
  }
}

export function parsePlan(text: string): Plan {
  const json = parsePlanJson(text);
  const { data: plan, error } = PlanSchema.safeParse(json);
  if (!plan) throw createPlanError(...new Set(error.issues.map((issue) => describeIssue(json, issue))));
  const pieces = new Map<string, PlanPiece>();
  for (const piece of plan.pieces) {
    if (pieces.has(piece.key)) throw createPieceError(piece, "key", "duplicate key");
    pieces.set(piece.key, Object.assign(piece, { after: [...new Set(piece.after)] }));
  }
  for (const piece of plan.pieces) validateDependencies(pieces, piece, []);
  return plan;
}
