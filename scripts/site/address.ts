// What search engines and link previews read. They take only whole addresses, so all of it waits for SITE_URL.
import type { Language } from "../../components/language/languages.ts";

export const PREVIEW = { file: "preview.png", width: 1200, height: 630 };

interface Site {
  readonly origin: string;
  /** The one at the top of the site comes first. */
  readonly languages: readonly Language[];
}

export const isListed = (html: string): boolean => !/<meta name="robots" content="[^"]*noindex/.test(html);

/** British English is for every reader of English, unless there is another to choose from. */
function readersOf({ locale }: Language, languages: readonly Language[]): string {
  const [language = locale] = locale.split("-");
  return languages.filter((each) => each.locale.split("-")[0] === language).length === 1 ? language : locale;
}

/** `path` is the page's, within its language. Its title and description are taken as Next has escaped them. */
export function withAddress(html: string, path: string, own: Language, { origin, languages }: Site): string {
  const [top = own] = languages;
  const at = ({ home }: Language): string => origin + home + path;
  // No og:url: a preview that has one leads to the bare page, and loses the game in a shared link.
  const preview = {
    type: "website",
    title: /<title>(.*?)<\/title>/s.exec(html)?.[1],
    description: /<meta name="description" content="([^"]*)"/.exec(html)?.[1],
    image: origin + top.home + PREVIEW.file,
    "image:width": PREVIEW.width,
    "image:height": PREVIEW.height,
  };
  const forSearch = [
    `<link rel="canonical" href="${at(own)}"/>`,
    ...languages.map(
      (each) => `<link rel="alternate" hreflang="${readersOf(each, languages)}" href="${at(each)}"/>`,
    ),
    `<link rel="alternate" hreflang="x-default" href="${at(top)}"/>`,
  ];
  const tags = [
    ...(isListed(html) ? forSearch : []),
    ...Object.entries(preview).map(([name, value]) => `<meta property="og:${name}" content="${value}"/>`),
    `<meta name="twitter:card" content="summary_large_image"/>`,
  ];
  return html.replace("</head>", () => `${tags.join("")}</head>`);
}

/** Every language has the same pages. */
export function sitemapOf(paths: readonly string[], { origin, languages }: Site): string {
  const urls = languages.flatMap(({ home }) =>
    paths.map((path) => `<url><loc>${origin}${home}${path}</loc></url>`),
  );
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...urls,
    "</urlset>\n",
  ].join("\n");
}
