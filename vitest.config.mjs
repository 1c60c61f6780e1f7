import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  // Exhaustive tests walk the whole game, which takes seconds on a slow machine.
  test: {
    include: ["tests/unit/**/*.test.ts"],
    testTimeout: 120_000,
    maxWorkers: "100%",
    globalSetup: "tests/support/setup.ts",
  },
});
