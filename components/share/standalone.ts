/** What a drawing takes from the page's style sheets. An element needs only those that differ from its parent's. */
const INHERITED: readonly string[] = [
  "color",
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "visibility",
];

/** Properties that are not inherited, with the value that need not be written. */
const OWN: Readonly<Record<string, string>> = {
  opacity: "1",
  "dominant-baseline": "auto",
  "vector-effect": "none",
};
const PAGE_ONLY = /^(class|style|tabindex|role|aria-.*|data-.*)$/;

export interface Region {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function inlineStyles(source: Element, copy: Element, parent: readonly string[]): void {
  const style = getComputedStyle(source);
  if (style.display === "none") return copy.remove();
  for (const name of copy.getAttributeNames()) if (PAGE_ONLY.test(name)) copy.removeAttribute(name);
  const values = INHERITED.map((name) => style.getPropertyValue(name));
  INHERITED.forEach((name, index) => {
    const value = values[index];
    if (value && value !== parent[index]) copy.setAttribute(name, value);
  });
  for (const [name, usual] of Object.entries(OWN)) {
    const value = style.getPropertyValue(name);
    if (value && value !== usual) copy.setAttribute(name, value);
  }
  [...copy.children].forEach((child, index) => {
    const original = source.children[index];
    if (original) inlineStyles(original, child, values);
  });
}

function prepend(svg: Element, tag: string): Element {
  return svg.insertBefore(document.createElementNS(svg.namespaceURI, tag), svg.firstChild);
}

/** A copy of `area` of the drawing, on the colour of a card, that needs nothing from the page. */
export function standaloneCopy(svg: SVGSVGElement, area: Region, title: string | null): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  // Styles are read from a twin, which is not lit up by a pointer that happens to rest on the drawing.
  const twin = svg.cloneNode(true) as SVGSVGElement;
  svg.after(twin);
  inlineStyles(twin, copy, []);
  twin.remove();
  copy.setAttribute("viewBox", `${area.x} ${area.y} ${area.width} ${area.height}`);
  copy.setAttribute("width", String(area.width));
  copy.setAttribute("height", String(area.height));

  const paper = prepend(copy, "rect");
  for (const side of ["x", "y", "width", "height"] as const) paper.setAttribute(side, String(area[side]));
  paper.setAttribute("fill", getComputedStyle(svg).getPropertyValue("--card").trim() || "white");
  paper.setAttribute("stroke", "none");
  if (title) prepend(copy, "title").textContent = title;
  return copy;
}

async function embeddedFace(rule: CSSFontFaceRule): Promise<string> {
  const address = /url\("?([^")]+)/.exec(rule.cssText)?.[1];
  if (!address) return "";
  const response = await fetch(new URL(address, rule.parentStyleSheet?.href ?? location.href));
  if (!response.ok) return "";
  const bytes = Array.from(new Uint8Array(await response.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return rule.cssText.replace(address, `data:font/woff2;base64,${btoa(bytes.join(""))}`);
}

/** Puts the page's typeface in the copy. If it cannot be fetched, the fallback faces will do. */
export async function embedTypeface(copy: SVGSVGElement): Promise<void> {
  if (!copy.querySelector("text")) return;
  const faces = [...document.styleSheets]
    .filter((sheet) => sheet.href === null || sheet.href.startsWith(location.origin))
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule);
  const rules = await Promise.all(faces.map((face) => embeddedFace(face).catch(() => "")));
  prepend(copy, "style").textContent = rules.join("");
}
