import type { ReactElement } from "react";
import t from "#messages/site";

const ID = "too-old";

// In the oldest syntax, since it must run where nothing else does. Safari 15.4 brought `structuredClone`.
const SCRIPT = String.raw`(function(){
var named=/(Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent);
if(!window.structuredClone||named&&named[2]<{Chrome:103,Firefox:115}[named[1]])
document.getElementById("${ID}").removeAttribute("hidden")
})()`.replaceAll("\n", "");

/** Says why nothing responds, where the site's scripts cannot run. The page can still be read. */
export function BrowserNote(): ReactElement {
  return (
    <>
      <p id={ID} className="browser-note" hidden suppressHydrationWarning>
        {t("too-old")}
      </p>
      <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
      <noscript>
        <p className="browser-note">{t("no-scripts")}</p>
      </noscript>
    </>
  );
}
