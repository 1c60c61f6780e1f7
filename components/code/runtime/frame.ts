// The frame that a program's worker is started from. It has no origin, so neither has the worker.

/** A whole bundle is too long for a `data:` address, so this fetches nothing but a blob of it. */
const STARTER = `onmessage=({data,ports:[port]})=>{onmessage=null;
import(URL.createObjectURL(new Blob([data.worker],{type:"text/javascript"})))
.then(({start})=>start(data,port)).catch(()=>port.postMessage(false))}`;

export const FRAME_SCRIPT = `onmessage=({data:{type,files},ports})=>{onmessage=null;
new Worker("data:text/javascript,${encodeURIComponent(STARTER)}",{type}).postMessage(files,ports)}`;

/** What the page's own policy must allow as well, because a frame made from text inherits it. */
export const RUNNING = { scripts: "blob: 'wasm-unsafe-eval'", workers: "data:" };

const POLICY = `default-src 'none';script-src 'unsafe-inline' ${RUNNING.scripts};worker-src ${RUNNING.workers}`;

export const FRAME_HTML = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
