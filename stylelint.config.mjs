/** What the browsers in package.json's `browserslist` lack. A test holds the built site to these rules too. */
const OLDEST_BROWSERS = {
  "plugin/no-unsupported-browser-features": [
    true,
    {
      ignorePartialSupport: true,
      // Where one of these is missing, nothing is lost but a nicety.
      ignore: [
        "css-media-scripting",
        "css-paged-media",
        "css-resize",
        "css-touch-action",
        "css3-cursors-grab",
        "extended-system-fonts",
        "text-size-adjust",
      ],
    },
  ],
  // The plugin's tables leave these out.
  "function-disallowed-list": ["color-mix", "light-dark", "round", "mod", "rem", "sin", "cos", "tan"],
  "property-disallowed-list": ["rotate", "scale", "translate", "field-sizing", "/^(anchor|position)-/"],
  "at-rule-disallowed-list": ["container", "property", "scope", "starting-style"],
  "declaration-property-value-disallowed-list": {
    "/^(float|clear)$/": ["/^inline-/"],
    "/^overflow/": ["clip"],
  },
  "unit-disallowed-list": ["lh", "rlh"],
};

const config = {
  plugins: ["stylelint-no-unsupported-browser-features", "stylelint-use-logical"],
  rules: OLDEST_BROWSERS,
  overrides: [
    {
      files: ["{app,components}/**/*.css"],
      rules: {
        // Only left and right change with the language. Chrome has no logical float until 118.
        "csstools/use-logical": ["always", { except: [/top|bottom|width|height/, "float", "clear"] }],
        "declaration-property-value-allowed-list": [
          {
            "/^(margin|padding|inset)$/": [
              String.raw`/^(?:(?:[^\s()]|\((?:[^()]|\([^()]*\))*\))+(?:\s+|$)){1,3}$/`,
            ],
          },
          { message: "Four values name left and right. Use the -block and -inline properties." },
        ],
      },
    },
  ],
};

export default config;
