import { loadPyodide } from "pyodide";
import { pythonRunner } from "./python.ts";
import { scriptAddress, serve, type Files } from "./serve.ts";

/** Filled in by scripts/site/runtime.ts. */
declare const HARNESS: Readonly<Record<string, string>>;
declare const LOCK_FILE: string;

export async function start(files: Files, port: MessagePort): Promise<void> {
  // Pyodide refuses a worker that has this, taking it for one that cannot import modules.
  Object.assign(globalThis, { importScripts: undefined });
  const refusingFetch = fetch;
  // There is no network here, so Pyodide is answered from the files that the page sent.
  globalThis.fetch = async (address) =>
    new Response(files[String(address).replace(/.*\//, "")], {
      headers: { "Content-Type": "application/wasm" },
    });
  const python = await loadPyodide({
    indexURL: "https://runtime.invalid/",
    createPyodideModule: (await import(scriptAddress(files["pyodide.asm.mjs"] ?? ""))).default,
    lockFileContents: LOCK_FILE,
  });
  globalThis.fetch = refusingFetch;
  serve(port, pythonRunner(python, HARNESS));
}
