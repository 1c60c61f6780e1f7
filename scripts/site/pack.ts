// Two thirds of each page's HTML is also in other pages, and gzip cannot see from one file into the next.
// So the offline copy holds all the pages as one file, in which each piece appears once.

/** The pieces, then for each page's path the pieces that make it up. */
export type Pack = readonly [pieces: readonly string[], pages: Readonly<Record<string, readonly number[]>>];

/** Before a tag, a style rule, and a row or an element of React's data. Any cut would be correct: these repeat most. */
const CUTS = /(?=<|\\n|\[\\"\$|\}[.@])/;

export function packPages(pages: ReadonlyMap<string, string>): Pack {
  const numbers = new Map<string, number>();
  function numberOf(piece: string): number {
    const number = numbers.get(piece) ?? numbers.size;
    numbers.set(piece, number);
    return number;
  }
  const recipes = [...pages].map(([path, html]) => [path, html.split(CUTS).map(numberOf)] as const);
  return [[...numbers.keys()], Object.fromEntries(recipes)];
}

export function unpackPage([pieces, pages]: Pack, path: string): string | undefined {
  return pages[path]?.map((number) => pieces[number]).join("");
}
