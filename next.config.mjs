import { existsSync, readFileSync } from "node:fs";
import createMDX from "@next/mdx";
import { describeLanguage, languageCodes } from "./scripts/site/languages.mjs";
import { RUNTIME, RUNTIME_LIST, siteSettings } from "./scripts/site/settings.mjs";

// Turbopack needs plugins by name, because it cannot be handed functions.
const withMDX = createMDX({ options: { remarkPlugins: ["remark-frontmatter"] } });
const { sitePath, basePath, language, folder, release } = siteSettings();

/** @type {import("next").NextConfig} */
const config = {
  output: "export",
  // In an export this names the finished site, and .next stays the working folder.
  ...(folder !== "out" && { distDir: folder }),
  basePath,
  env: {
    NEXT_PUBLIC_BASE_PATH: basePath,
    NEXT_PUBLIC_LANGUAGES: JSON.stringify(languageCodes().map((code) => describeLanguage(code, sitePath))),
    NEXT_PUBLIC_RELEASE: release,
    NEXT_PUBLIC_RUNTIME: existsSync(RUNTIME_LIST) ? readFileSync(RUNTIME_LIST, "utf8") : "{}",
    NEXT_PUBLIC_RUNTIME_PATH: `${sitePath}/${RUNTIME}/`,
    CONTENT_LANGUAGE: language,
  },
  trailingSlash: true,
  reactStrictMode: true,
  agentRules: false,
  turbopack: {
    root: import.meta.dirname,
    // Each language is built by itself, so no page carries another's words.
    resolveAlias: { "#messages/*": `./.messages/${language}/*.ts` },
  },
  experimental: {
    agentUpgrade: false,
    // The default reorders style sheets, so that a shared class overrides a feature's own.
    // Each sheet holds up the first paint, so a few large ones beat many small ones.
    cssChunking: { type: "graph", requestCost: 2_000_000 },
    // Whole chunks minify better than single modules. The sizes below are then of unminified code.
    turbopackMinifyBeforeChunking: false,
    // Larger chunks make each page's scripts smaller, but copy shared code and so make the offline copy larger.
    turbopackChunking: { firstPageLoadPriority: 1, minChunkSize: 150_000, maxMergeChunkSize: 100_000 },
  },
  // `npm run typecheck` does this, so a build need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default withMDX(config);
