// The frame that a program's worker is started from. It has no origin, so neither has the worker.

/** A classic worker from a blob is the one kind that every engine will start here and let read blobs. */
const STARTER = `onmessage=({data,ports:[port]})=>{onmessage=null;
import(URL.createObjectURL(new Blob([data.worker],{type:"text/javascript"})))
.then(({start})=>start(data,port)).catch(()=>port.postMessage(false))}`;

export const FRAME_SCRIPT = `onmessage=({data,ports})=>{onmessage=null;
new Worker(URL.createObjectURL(new Blob([${JSON.stringify(STARTER)}],{type:"text/javascript"}))).postMessage(data,ports)}`;

/** What the page's own policy must allow as well, because a frame made from text inherits it. */
export const RUNNING = { scripts: "blob: 'wasm-unsafe-eval'", workers: "blob:" };

const POLICY = `default-src 'none';script-src 'unsafe-inline' ${RUNNING.scripts};worker-src ${RUNNING.workers}`;

export const FRAME_HTML = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
