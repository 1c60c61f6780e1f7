import compat from "eslint-plugin-compat";
// @ts-expect-error This plugin has no types.
import esX from "eslint-plugin-es-x";

/** Later than ES2022, and missing from one of the browsers, but not yet in the plugin's preset. */
const NEWEST = Object.keys(esX.configs["flat/no-new-in-esnext"].rules);

/**
 * ESLint's rules for what the browsers in package.json's `browserslist` can run. Lint holds the source to them,
 * and a test holds the built site.
 * @type {import("eslint").Linter.Config}
 */
export const OLDEST_BROWSERS = {
  plugins: { compat, "es-x": esX },
  settings: {
    // A method is known by its name alone, since built code has no types.
    "es-x": { aggressive: true },
    // Where these are missing, Full screen is not offered.
    polyfills: ["document.fullscreenEnabled", "document.fullscreenElement", "document.exitFullscreen"],
  },
  rules: {
    "compat/compat": "error",
    ...esX.configs["flat/restrict-to-es2022"].rules,
    // An iterator's helpers share their names with an array's methods.
    ...Object.fromEntries(
      NEWEST.filter((rule) => !rule.includes("iterator-prototype")).map((rule) => [rule, "error"]),
    ),
    // Older than ES2023, but Safari had neither until 16.4.
    "es-x/no-class-static-block": "error",
    "es-x/no-regexp-lookbehind-assertions": "error",
    // Newer, but all of them have it.
    "es-x/no-array-prototype-findlast-findlastindex": "off",
  },
};
