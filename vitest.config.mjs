import { defineConfig } from "vitest/config";

/** Exhaustive walks and simulations that take ten seconds or more. `npm run test:slow` runs them. */
const SLOW = [
  "tests/unit/coach/{coach,learner}.test.ts",
  "tests/unit/games/coach.test.ts",
  "tests/unit/labs/card-search.test.ts",
  "tests/unit/proof/{habits,learners}.test.ts",
];

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    // Many tests walk the whole game, which takes seconds on a slow machine.
    testTimeout: 120_000,
    globalSetup: "tests/support/setup.ts",
    projects: [
      { extends: true, test: { name: "fast", include: ["tests/unit/**/*.test.ts"], exclude: SLOW } },
      { extends: true, test: { name: "slow", include: SLOW } },
    ],
  },
});
