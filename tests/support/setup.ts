export { compileMessages as setup } from "../../scripts/site.mjs";
