/** Parameters by name. One whose value is null is left out of the link. */
export type LinkParams = Readonly<Record<string, string | null>>;

/**
 * A query string, with its "?", from the parameters that have a value. Commas stay readable.
 * A last full stop is escaped, so that it is not taken for the end of a sentence.
 */
export function queryOf(params: LinkParams): string {
  const pairs = Object.entries(params).flatMap(([name, value]) => (value === null ? [] : [[name, value]]));
  const query = new URLSearchParams(pairs).toString().replaceAll("%2C", ",").replace(/\.$/, "%2E");
  return query && `?${query}`;
}

/** What a sentence leaves on the end of a link. */
const PUNCTUATION = /(?:[.,;:!?)\]>"']|%22|%27|%3E){1,4}$/i;
/** Any text is a seed, a title or a note, so only what is known to be added to links is taken off one. */
const FREE_TEXT = /^(seed|title|note\d+)$/;
const ADDED = /\?(authuser|usp|utm_\w+|fbclid|gclid|hl|pli)=.*/i;

function rawPairs(query: string): (readonly [string, string])[] {
  const parts = query.replace(/^[?#]/, "").split(/&(?:amp(?:;|%3B))*/i);
  return parts.filter(Boolean).map((part) => {
    const [written = "", ...value] = part.split("=");
    const name = written.toLowerCase();
    return [name, value.join("=").replace(FREE_TEXT.test(name) ? ADDED : /\?[\w-]+=.*/, "")];
  });
}

/** The one reader of a link's query or fragment. It undoes what mail and chat programs do to links. */
export function readQuery(query: string): URLSearchParams {
  const pairs = rawPairs(query).map(([name, value], index, all) => {
    const bare = index < all.length - 1 || FREE_TEXT.test(name) ? value : value.replace(PUNCTUATION, "");
    // Dots that are needed to make up nine squares are not punctuation.
    return `${name}=${name === "position" && bare.length < 9 ? value : bare}`;
  });
  return new URLSearchParams(pairs.join("&"));
}

/** A fragment that names a place in a page, such as "#step-3", without what mail and chat programs add. */
export function readAnchor(hash: string): string {
  return hash.replace(ADDED, "").replace(PUNCTUATION, "").toLowerCase();
}

/** A seed that ends a link in punctuation may have been meant without it. This is that other seed. */
export function rivalSeed(query: string): string | null {
  const [name, value = ""] = rawPairs(query).at(-1) ?? [];
  const bare = value.replace(PUNCTUATION, "");
  return name === "seed" && bare && bare !== value ? new URLSearchParams(`seed=${bare}`).get("seed") : null;
}
