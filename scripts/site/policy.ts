import { createHash } from "node:crypto";
import { FRAME_SCRIPT, RUNNING } from "../../components/code/runtime/frame.ts";

const INLINE_SCRIPT = /<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs;
const CHARSET = /<meta charset="utf-8"\/>/i;

/** The pages that run programs, and the one that can save the runtime for them. */
const RUNS_PROGRAMS = /^(code|teach\/mark)\/index\.html$/;
const FETCHES_RUNTIME = /^(code|teach|teach\/mark)\/index\.html$/;

function policyFor(html: string, file: string): string {
  const runsPrograms = RUNS_PROGRAMS.test(file);
  const scripts = [...html.matchAll(INLINE_SCRIPT)].map(([, script = ""]) => script);
  const hashes = [...scripts, ...(runsPrograms ? [FRAME_SCRIPT] : [])].map(
    (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  return [
    "default-src 'self'",
    ["script-src 'self'", ...new Set(hashes), ...(runsPrograms ? [RUNNING.scripts] : [])].join(" "),
    ...(runsPrograms ? [`worker-src 'self' ${RUNNING.workers}`] : []),
    // A download is checked by fetching it from its blob.
    ...(FETCHES_RUNTIME.test(file) ? ["connect-src 'self' blob:"] : []),
    // React writes style attributes.
    "style-src 'self' 'unsafe-inline'",
    // A drawing passes through an image, with its typeface inside, on its way to a PNG.
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
}

/**
 * The page with its Content-Security-Policy in a tag, which needs no help from the host.
 * Next starts each page with inline scripts, so those are allowed by their hashes.
 */
export function withPolicy(html: string, file: string): string {
  if (!CHARSET.test(html)) throw new Error("The page has no charset tag for its policy to follow.");
  return html.replace(
    CHARSET,
    (charset) => `${charset}<meta http-equiv="Content-Security-Policy" content="${policyFor(html, file)}"/>`,
  );
}
