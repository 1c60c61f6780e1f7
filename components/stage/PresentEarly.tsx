import type { ReactElement } from "react";
import { EMBEDDABLE } from "@/lib/input/embed.ts";
import { PRESENTABLE } from "@/lib/stage/who.ts";

const SCRIPT = `{
const root=document.documentElement,asks=name=>RegExp("[?&;]"+name+"=1(?![0-9a-z])","i").test(location.search),path=location.pathname;
const isFramed=self!==top,mayEmbed=${EMBEDDABLE}.test(path);
root.toggleAttribute("data-present",asks("present")&&${PRESENTABLE}.test(path));
try{if(sessionStorage["eight-lines:class:seated"])root.dataset.seated=/learn.[a-z]/.test(path)?"lesson":""}catch{}
root.toggleAttribute("data-refused",isFramed&&!mayEmbed);
if(root.toggleAttribute("data-embed",isFramed||mayEmbed&&asks("embed")))
document.head.append(Object.assign(document.createElement("base"),{target:"_blank"}))
}`.replaceAll("\n", "");

/**
 * Marks the page before its first paint, so that a class never sees it jump or glimpses an answer, and a frame
 * or a pupil in a class never shows the navigation. A page that may not be framed refuses here, whatever headers its host sends.
 */
export function PresentEarly(): ReactElement {
  return <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />;
}
