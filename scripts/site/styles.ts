// A style sheet in the head holds up the first paint for a second trip to the host, shared with every script.
// So each page carries the rules that its own HTML can use, and only what comes after it waits for the sheets.
import postcss, { type Container } from "postcss";

const SHEET = /<link rel="stylesheet" href="([^"]+)"[^>]*?\/>/g;
/** Next's own scripts follow the page's content, and start with this one. */
const START_UP = '<script id="_R_"';

/** Switches the head's sheets on, and then takes away what stood in for them, so that their order is Next's. */
const HAND_OVER = `{
const sheets=[...document.querySelectorAll('link[media="not all"]')],standIns=document.querySelectorAll("[data-early]");
const clear=()=>sheets.every(link=>link.sheet)&&standIns.forEach(each=>each.remove());
for(const link of sheets){link.addEventListener("load",clear);link.media="all"}
clear()
}`.replaceAll("\n", "");

/** What is inside brackets, as in `:not(.a)` or `[href=".a"]`, is no requirement. */
function requiredClasses(selector: string): string[] {
  const outer = selector.replace(/\[[^\]]*\]|\([^()]*\)/g, "");
  if (outer !== selector) return requiredClasses(outer);
  return selector.match(/\.[\w-]+/g)?.map((name) => name.slice(1)) ?? [];
}

/** The rules that could apply, in their order. Attributes do not count, since scripts set some before the paint. */
export function rulesFor(html: string, css: string): string {
  const classes = new Set([...html.matchAll(/ class="([^"]*)"/g)].flatMap(([, all = ""]) => all.split(" ")));
  const canMatch = (selector: string): boolean =>
    requiredClasses(selector).every((name) => classes.has(name));
  const root = postcss.parse(css);
  function prune(parent: Container): void {
    parent.each((node) => {
      if (node.type === "rule" && !node.selectors.some(canMatch)) node.remove();
      if (node.type !== "atrule" || !/^(media|supports)$/.test(node.name)) return;
      prune(node);
      if (node.nodes?.length === 0) node.remove();
    });
  }
  prune(root);
  const animations: string[] = [];
  root.walkDecls(/^(animation|--)/, ({ value }) => void animations.push(value));
  root.walkAtRules((rule) => {
    const isIdle = rule.name === "keyframes" && !animations.some((value) => value.includes(rule.params));
    // The typeface's address is relative to its sheet, and the first paint does not wait for it.
    if (isIdle || (rule.name === "font-face" && rule.toString().includes("url("))) rule.remove();
  });
  return root.toString().replaceAll("\n", "");
}

/**
 * The sheets stay in the head, where React and the bundler look for them, but start switched off. They are named
 * again after the content: there they hold back the scripts, so React never meets a page without all its styles.
 */
export function withEarlyStyles(html: string, read: (address: string) => string): string {
  const sheets = [...html.matchAll(SHEET)];
  const addresses = sheets.map(([, address = ""]) => address);
  const [first] = sheets;
  if (!first || !html.includes(START_UP))
    throw new Error("The page has no style sheet or no start-up script.");
  const style = `<style data-early>${rulesFor(html, addresses.map(read).join(""))}</style>`;
  const late = addresses
    .map((address) => `<link rel="stylesheet" href="${address}" data-early=""/>`)
    .join("");
  return (html.slice(0, first.index) + style + html.slice(first.index))
    .replace(SHEET, (link) => link.replace(/\/>$/, ' media="not all"/>'))
    .replace(START_UP, () => `${late}<script>${HAND_OVER}</script>${START_UP}`);
}
