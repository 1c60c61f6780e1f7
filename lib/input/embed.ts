/** The paths of the pages that another site may frame. They show nothing of any learner there. */
export const EMBEDDABLE = /\/(explore|play|puzzles)(\/(index\.html)?)?$/;

function attribute(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
}

/** The HTML that puts the page at `link` into a school's own. */
export function embedSnippet(link: string, title: string): string {
  const url = new URL(link);
  url.search += `${url.search && "&"}embed=1`;
  return `<iframe src="${attribute(url.href)}" title="${attribute(title)}" width="640" height="480" allow="clipboard-write" style="border:0;max-width:100%"></iframe>`;
}
