// Each language has a bundle of its own, beside this file. Only the chosen one is loaded.
import { chooseLanguage } from "./language.ts";

const { language } = chooseLanguage(process.argv.slice(2));
await import(new URL(`${language}/main.js`, import.meta.url).href);
