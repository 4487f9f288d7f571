import { defineConfig } from "vitest/config";

const UNIT_TESTS = "test/**/*.unit.test.ts";

export default defineConfig({
  test: {
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 3,
    projects: [
      { extends: true, test: { name: "unit", include: [UNIT_TESTS] } },
      {
        extends: true,
        test: {
          name: "integration",
          include: ["test/**/*.test.ts"],
          exclude: [UNIT_TESTS],
          globalSetup: "test/support/build-dist.ts",
        },
      },
    ],
  },
});
