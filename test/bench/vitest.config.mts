import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/bench/*.bench.ts"],
    globalSetup: ["test/support/build-dist.ts", "test/bench/table.ts"],
    fileParallelism: false,
    testTimeout: 900_000,
  },
});
