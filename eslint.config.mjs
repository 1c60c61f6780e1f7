import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";
import { OLDEST_BROWSERS } from "./scripts/oldest-browsers.mjs";

const WORDS = "Words that a person reads or hears belong in messages/.";
const LETTERS = "/[a-zA-Z]{2}/";
/** A capitalised word, or two words with a space between. Ids, keys and paths have neither. */
const PROSE = "/^[A-Z][a-z]+[.!?…]?$|(^|[ ])[A-Za-z][a-z]+,? [a-z]{2}/";
const SPOKEN =
  "/^(aria-label|aria-description|aria-roledescription|aria-valuetext|alt|caption|label|lead|placeholder|summary|title)$/";
/** Errors are for developers, and the rest are not text at all. */
const EXEMPT = [
  "NewExpression[callee.name=/Error$/] *",
  "ExpressionStatement > Literal",
  "TSLiteralType *",
  "BinaryExpression[operator=/^[!=]==$/] > Literal",
  "SwitchCase > Literal",
  "CallExpression[callee.property.name=/^(querySelector|querySelectorAll|closest|setHeader)$/] *",
].join(", ");
const BARE_TEXT = [
  `JSXText[value=${LETTERS}]`,
  `JSXAttribute[name.name=${SPOKEN}] > Literal[value=${LETTERS}]`,
  `:matches(JSXElement, JSXFragment, JSXAttribute[name.name=${SPOKEN}]) > JSXExpressionContainer > Literal[value=${LETTERS}]`,
  `:matches(JSXElement, JSXFragment, JSXAttribute[name.name=${SPOKEN}]) > JSXExpressionContainer > :matches(ConditionalExpression, LogicalExpression) > Literal[value=${LETTERS}]`,
  `:matches(JSXElement, JSXFragment, JSXAttribute[name.name=${SPOKEN}]) > JSXExpressionContainer > TemplateLiteral > TemplateElement[value.raw=${LETTERS}]`,
  `Literal[value=${PROSE}]:not(${EXEMPT})`,
  `TemplateElement[value.raw=${PROSE}]:not(${EXEMPT})`,
];

const NO_BOUNDARY = {
  selector: "CallExpression[callee.name='dynamic']:not(:has(Property[key.name='loading']))",
  message: "Without `loading`, the whole page waits for this part, and a second press skips its step.",
};

export default defineConfig(
  globalIgnores([
    ".next",
    ".messages",
    "out",
    "dist",
    "public",
    "test-results",
    "playwright-report",
    "next-env.d.ts",
  ]),
  next,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      // Pages are static files, linked with plain anchors: see docs/architecture.md.
      "@next/next/no-html-link-for-pages": "off",
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["tests/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["{app,cli,components,lib}/**/*.{ts,tsx}"],
    rules: {
      "no-restricted-syntax": [
        "error",
        NO_BOUNDARY,
        ...BARE_TEXT.map((selector) => ({ selector, message: WORDS })),
      ],
    },
  },
  { ...OLDEST_BROWSERS, files: ["{app,components,lib}/**/*.{ts,tsx}", "scripts/site/service-worker.ts"] },
  {
    files: ["lib/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        "window",
        "document",
        "localStorage",
        "navigator",
        "performance",
        "process",
        "setTimeout",
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Take a seeded generator as an argument." },
        { object: "Date", property: "now", message: "Take the time as an argument." },
      ],
    },
  },
);
