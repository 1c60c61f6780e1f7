// The sandboxes' own code, run under Node on programs that the tests wrote.
import { readdirSync, readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { loadPyodide } from "pyodide";
import { javascriptRunner } from "../../components/code/runtime/javascript.ts";
import { pythonRunner } from "../../components/code/runtime/python.ts";
import { interview } from "../../lib/code/interview.ts";

const RUNTIME = "components/code/runtime";
export const playerText = (name) => readFileSync(`tests/fixtures/players/${name}`, "utf8");

let python;
async function startPython() {
  const modules = readdirSync(RUNTIME).filter((name) => name.endsWith(".py"));
  const texts = modules.map((name) => [name, readFileSync(`${RUNTIME}/${name}`, "utf8")]);
  return pythonRunner(await loadPyodide(), Object.fromEntries(texts));
}

function startJavaScript() {
  const context = createContext({ console: {}, performance, crypto });
  const run = (code) => (runInContext(code, context, { filename: "player.js" }), "player.js");
  return javascriptRunner(runInContext("globalThis", context), run);
}

export async function tested(language, source, more = {}) {
  const obey = language === "python" ? await (python ??= startPython()) : startJavaScript();
  return interview({ language, source, exercise: "ours", ...more }, async (order) => obey(order));
}
