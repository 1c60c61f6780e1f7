import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { basename, dirname, resolve } from "node:path";
import t from "#messages/check";
import { errorCode, UsageError } from "../errors.ts";
import { beforeLeaving } from "./leaving.ts";

/** An honest batch of answers is under this, even with every position asked many times. */
const MAX_OUTPUT = 1_000_000;
/** Standard error is where pupils print while debugging, so it may say far more. Only its end is kept. */
const MAX_ERRORS = 100_000_000;
const ERRORS_KEPT = 8000;
/** How long to wait for the pipes once the program has gone, in case something out of reach holds them. */
const DRAIN_MS = 500;
const IS_WINDOWS: boolean = process.platform === "win32";

export interface Run {
  readonly file: string;
  readonly output: string;
  readonly errors: string;
  /** Why it had to be stopped, if it had. */
  readonly stopped: "time" | "output" | "errors" | null;
  /** The exit status, or the name of the signal that ended it. */
  readonly status: number | string;
  readonly ms: number;
}

/** Ends a program together with whatever it started. */
function endGroup(pid: number | undefined): void {
  if (pid === undefined) return;
  try {
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch (error) {
    // The group has gone already. macOS says EPERM while its members wait to be reaped.
    if (!["ESRCH", "EPERM"].includes(errorCode(error) ?? "")) throw error;
  }
}

/** Starts `program file` in the file's folder with no shell, sends it all of `input`, and leaves nothing running. */
export async function runOnce(program: string, file: string, input: string, limitMs: number): Promise<Run> {
  let pid: number | undefined;
  const end = (): void => {
    endGroup(pid);
    pid = undefined;
  };
  // A group of its own does not hear Ctrl+C.
  const forget = beforeLeaving(end);
  const began = performance.now();
  let timer: NodeJS.Timeout | undefined;
  try {
    const command = basename(program) === program ? program : resolve(program);
    const child = spawn(command, [file], { cwd: dirname(file), detached: !IS_WINDOWS, windowsHide: true });
    pid = child.pid;
    await once(child, "spawn");

    let stopped: Run["stopped"] = null;
    const stop = (why: Run["stopped"]): void => {
      stopped ??= why;
      end();
    };
    let output = "";
    let errors = "";
    let errorsLength = 0;
    child.stdout.setEncoding("utf8").on("data", (piece: string) => {
      if (output.length <= MAX_OUTPUT) output += piece;
      if (output.length > MAX_OUTPUT) stop("output");
    });
    child.stderr.setEncoding("utf8").on("data", (piece: string) => {
      errors = (errors + piece).slice(-ERRORS_KEPT);
      errorsLength += piece.length;
      if (errorsLength > MAX_ERRORS) stop("errors");
    });
    // A program that stops reading is judged by what it printed.
    child.stdin.on("error", () => {}).end(input);

    timer = setTimeout(() => stop("time"), limitMs);
    child.once("exit", () => {
      clearTimeout(timer);
      end();
      timer = setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), DRAIN_MS);
    });
    const [code, signal] = (await once(child, "close")) as [number | null, string];
    return { file, output, errors, stopped, status: code ?? signal, ms: performance.now() - began };
  } catch (error) {
    const code = errorCode(error);
    throw code ? new UsageError(t("usage.cannot-start", { program, code })) : error;
  } finally {
    clearTimeout(timer);
    forget();
  }
}
