import { expect, test } from "vitest";
import { EMBEDDABLE, embedSnippet } from "../../../lib/input/embed.ts";

test("only Explore, Play and Puzzles may be framed", () => {
  const allowed = ["/explore/", "/play", "/es/puzzles/index.html"];
  const refused = ["/", "/progress/", "/prove/", "/teach/results/", "/play/more/", "/replay/"];
  expect([...allowed, ...refused].filter((path) => EMBEDDABLE.test(path))).toEqual(allowed);
});

test("the snippet keeps the link and its words, and a title cannot leave its attribute", () => {
  expect(embedSnippet("http://site/play/", "Play")).toContain('src="http://site/play/?embed=1"');
  expect(embedSnippet("http://site/play/", "Play")).toContain('allow="clipboard-write"');
  expect(embedSnippet("http://site/puzzles/?boards=XX--O----o#title=A", '"><b>')).toContain(
    'src="http://site/puzzles/?boards=XX--O----o&amp;embed=1#title=A" title="&quot;>&lt;b>"',
  );
});
