import { writeFileSync } from "node:fs";
import { tableSource } from "./table/generate.ts";

writeFileSync(new URL("../lib/solver/table.generated.ts", import.meta.url), tableSource());
console.log("Wrote lib/solver/table.generated.ts");
