import * as fc from "fast-check";
import { expect, test } from "vitest";
import { doGlobsOverlap, matchesGlob } from "../../src/system/globs";

test.each([
  ["src/a/.env", "src/**", true],
  ["src/a/b.ts", "src/a", true],
  ["src/ab.ts", "src/a", false],
  ["app/(shop)/page.tsx", "app/(shop)/**", true],
  ["app/[id]/page.tsx", "app/[id]/page.tsx", true],
  ["app/[id]/page.tsx", "app/[id]/**", true],
  ["src/b.ts", "./src/{a,b}.ts", true],
  ["src/a/b.ts", "src/\\**", true],
  ["src/a/_b.ts", "src/\\*\\*/\\_b.ts", true],
  ["app/[id]/page.tsx", "app/\\[id]/\\*\\*", true],
  ["lib/a.ts", "src/\\**", false],
  ["src/b.css", "src/*.ts", false],
])("%s against %s is %s", (path, glob, expected) => expect(matchesGlob(path, glob)).toBe(expected));

test.each([
  ["src/a/**", "src/b/**"],
  ["src/*.ts", "src/*.css"],
  ["docs/a.md", "docs/b.md"],
  ["src/**/*.css", "src/a.ts"],
])("%s and %s do not overlap", (a, b) => expect(doGlobsOverlap(a, b)).toBe(false));

test("two globs that match one file overlap", async () => {
  const createPathArbitrary = (...parts) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 }).map((names) => names.join("/"));
  const glob = createPathArbitrary("a", "b", "*", "**", "*.ts", "a*", "{a,b}", "a.ts");
  const path = fc
    .tuple(createPathArbitrary("a", "b"), fc.constantFrom("a.ts", "b.css"))
    .map((parts) => parts.join("/"));
  const checkOverlap = (a, b, file) => !(matchesGlob(file, a) && matchesGlob(file, b)) || doGlobsOverlap(a, b);
  await fc.assert(fc.property(glob, glob, path, checkOverlap), { seed: 6, numRuns: 4000 });
});
