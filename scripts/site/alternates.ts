import type { Language } from "../../components/language/languages.ts";

/** Names the same page in each language. A build does not know its host, so the addresses start at the root. */
export function withAlternates(html: string, file: string, languages: readonly Language[]): string {
  if (!file.endsWith("index.html")) return html;
  const path = file.slice(0, -"index.html".length);
  const links = languages.map(({ locale, home }) => {
    // British English is for every reader of English, unless there is another to choose from.
    const [language] = locale.split("-");
    const isAlone = languages.filter((each) => each.locale.split("-")[0] === language).length === 1;
    return `<link rel="alternate" hreflang="${isAlone ? language : locale}" href="${home}${path}"/>`;
  });
  return html.replace("</head>", () => `${links.join("")}</head>`);
}
