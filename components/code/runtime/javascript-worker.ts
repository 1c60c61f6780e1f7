import { javascriptRunner } from "./javascript.ts";
import { scriptAddress, serve, type Files } from "./serve.ts";

/** Unlike a module, a script that is loaded so need not be strict, and learners' scripts seldom are. */
declare function importScripts(address: string): void;

export function start(_: Files, port: MessagePort): void {
  serve(
    port,
    javascriptRunner(globalThis, (code) => {
      const address = scriptAddress(code);
      importScripts(address);
      return address;
    }),
  );
}
