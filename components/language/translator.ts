// A page translator swaps text nodes for <font> elements, while React goes on using the nodes that it made:
// removing one throws, and rewriting one shows nothing. So each node that is taken leaves a bookmark, and the
// nodes go back just before React touches one. The translator then sees new text, and translates it again.

/** A mark, position text, or a name as `isolated` wraps it. The first group is what comes before. */
const VERBATIM = /(^|[^\p{L}\d-])([XO]|[XO-]{9}(?:[XO-]{7})?[xo]?|\u2068[^\u2069]*\u2069)(?![\p{L}\d-])/gu;
/** Elements whose text cannot be split up, or is verbatim already. */
const LEFT_WHOLE = '[translate="no"],option,textarea,svg';

const formerParents = new WeakMap<Node, Node>();
const bookmarks = new WeakMap<Node, Node>();
const isFont = (node: Node): boolean => node.nodeName === "FONT";
let observer: MutationObserver | undefined;

function bookmarkFor(node: Node, parent: Node): Comment {
  const bookmark = document.createComment("");
  formerParents.set(node, parent);
  bookmarks.set(bookmark, node);
  return bookmark;
}

function putBack(parent: Node): void {
  for (const child of [...parent.childNodes]) {
    const original = bookmarks.get(child);
    if (original) {
      formerParents.delete(original);
      child.replaceWith(original);
    } else if (isFont(child)) child.remove();
  }
}

/** An element's children as they were before these changes, which are undone from last to first. */
function childrenBefore(parent: Node, changes: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of [...changes].reverse()) {
    if (target !== parent) continue;
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

function hasVerbatim(node: Node): node is Text {
  return node instanceof Text && node.data.search(VERBATIM) >= 0;
}

/** Offers the translator a copy of the text in which what must not change is marked. */
function shield(text: Text, parent: Node): void {
  const copy = document.createElement("font");
  text.data.split(VERBATIM).forEach((piece, index) => {
    if (index % 3 < 2) return copy.append(piece);
    const kept = copy.appendChild(document.createElement("bdi"));
    kept.setAttribute("translate", "no");
    kept.append(piece);
  });
  copy.normalize();
  text.replaceWith(bookmarkFor(text, parent), copy);
}

function bookmarkTaken(parent: Node, changes: readonly MutationRecord[]): void {
  const taken: Node[] = [];
  let previous: Node | null = null;
  for (const child of childrenBefore(parent, changes)) {
    if (child.parentNode === parent) previous = child;
    else if (!isFont(child)) {
      taken.push(child);
      const next: Node | null = previous ? previous.nextSibling : parent.firstChild;
      previous = parent.insertBefore(bookmarkFor(child, parent), next);
      // A translator may join neighbouring texts first, or rewrite the one that it takes.
      const rewrite = changes.find(({ type, target }) => type === "characterData" && target === child);
      if (rewrite && child instanceof Text) child.data = rewrite.oldValue ?? "";
    }
  }
  if (!taken.some(hasVerbatim) || !(parent instanceof Element) || parent.closest(LEFT_WHOLE)) return;
  putBack(parent);
  for (const text of [...parent.childNodes].filter(hasVerbatim)) shield(text, parent);
}

function notice(changes: readonly MutationRecord[]): void {
  const translated = changes.filter(({ addedNodes }) => [...addedNodes].some(isFont));
  for (const parent of new Set(translated.map(({ target }) => target))) bookmarkTaken(parent, changes);
  // Those were our own changes.
  observer?.takeRecords();
}

function reclaim(node: Node): void {
  const parent = formerParents.get(node);
  if (parent) putBack(parent);
}

/** Lasts as long as the page. Until a translator comes, it costs one look-up for each change. */
export function guardAgainstTranslators(): void {
  if (observer) return;
  observer = new MutationObserver(notice);
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });

  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <T extends Node>(this: Node, child: T): T {
    if (formerParents.get(child) === this) putBack(this);
    return removeChild.call(this, child) as T;
  };
  Node.prototype.insertBefore = function <T extends Node>(this: Node, node: T, next: Node | null): T {
    if (next && formerParents.get(next) === this) putBack(this);
    return insertBefore.call(this, node, next) as T;
  };
  Object.defineProperty(Text.prototype, "nodeValue", {
    configurable: true,
    get(this: Text): string {
      return this.data;
    },
    set(this: Text, value: string | null): void {
      reclaim(this);
      this.data = value ?? "";
    },
  });
}
