// Mutates sample text in ways that commonly break a parser.
import * as fc from "fast-check";

const PIECES = [
  ...["```", "\n```\n", "\n~~~x\n", "`", "<!--", "\n<!--\n", "-->", "%%", "\\", "\\\n", " ", "\t", "\n", "\r", "\r\n"],
  ...["#", "\n# ", "\n## ORDER a\n", "\n### Done when\n", "\n### Questions\n", "\n- ", "\n- [ ] ", "\n---\n", "**"],
  ...["[", "]", "(", ")", "{", "}", "<", ">", '"', "'", ":", ",", ";", "|", "&", "$", "$(", "${", "<<", "*", "=", "/"],
  ...[
    "\nstatus: approved\n",
    "\nart: autonomous\n",
    "__proto__",
    "constructor",
    "1e999",
    "\uFEFF",
    "\u2028",
    "家",
    "😀",
  ],
];

const edit = fc.record({
  at: fc.noBias(fc.nat()),
  cut: fc.constantFrom(0, 0, 1, 5, 40),
  put: fc.constantFrom("", ...PIECES),
});

/** One of the texts, with a few ranges removed or replaced. */
export function createMutationArbitrary(...texts) {
  const apply = (text, { at, cut, put }) => text.toSpliced(at % (text.length + 1), cut, put);
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 6 }))
    .map(([text, edits]) => edits.reduce(apply, [...text]).join(""));
}

/** FUZZ_TIMES multiplies the number of cases, and FUZZ_SEED selects others. */
export function getFuzzOptions(numRuns) {
  return { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: numRuns * Number(process.env.FUZZ_TIMES ?? 1) };
}
