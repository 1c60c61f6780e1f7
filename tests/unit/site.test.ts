import { expect, test } from "vitest";
import { rulesFor } from "../../scripts/site/styles.ts";

test("a page carries the rules that could apply to it, in order", () => {
  const kept = [
    ".a.b>p{animation:1s turn}",
    "html[data-present] .a:not(:is(.c,.d)){top:0}",
    '.c,a[href$=".pdf"]{top:1px}',
    "@media print{.b{top:2px}}",
    "@keyframes turn{33.3%{top:0}}",
    "@font-face{src:local(Arial)}",
  ];
  const dropped = [
    ".a .c{animation:1s fade}",
    "@media screen{@supports (top:0){.ab{top:0}}}",
    "@keyframes fade{to{top:0}}",
    "@font-face{src:url(../face.woff2)}",
  ];
  const css = kept.map((rule, index) => rule + (dropped[index] ?? "")).join("");
  expect(rulesFor('<p class="a b">c</p>', css)).toBe(kept.join(""));
});
