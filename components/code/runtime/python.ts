import type { PyodideAPI } from "pyodide";
import type { Obey } from "../../../lib/code/protocol.ts";

const FOLDER = "/harness";

/** Puts the harness's modules, given by file name, into a fresh Python. */
export function pythonRunner(python: PyodideAPI, modules: Readonly<Record<string, string>>): Obey {
  python.FS.mkdir(FOLDER);
  for (const [name, text] of Object.entries(modules)) python.FS.writeFile(`${FOLDER}/${name}`, text);
  python.pyimport("sys").path.append(FOLDER);
  const obey: (order: string) => string = python.pyimport("harness").obey;
  return (order) => JSON.parse(obey(JSON.stringify(order)));
}
