// The page's words, which are written at build time.
import type { ReactElement, ReactNode } from "react";
import t from "#messages/strategy";
import { examine, X_STARTS } from "@/lib/players/examiner.ts";
import { losingReplies, mapFor, mapMove } from "@/lib/strategy/map.ts";
import { Link } from "../ui/Link.tsx";
import { rich } from "../ui/rich.ts";

const b = (words: ReactNode): ReactElement => <strong>{words}</strong>;

export function Answer(): ReactElement {
  const map = mapFor("X");
  const corner = { losing: losingReplies(map).length, replies: map.inside.length };
  return (
    <>
      <h1>{t("title")}</h1>
      <p>{rich(t.parts("honest.win", { b }))}</p> <p>{rich(t.parts("honest.lose", { b }))}</p>{" "}
      <p>{rich(t.parts("honest.most", { b, ...corner }))}</p>
    </>
  );
}

export function Method(): ReactElement {
  const { games } = examine((position) => [mapMove(position)], X_STARTS);
  const to = (href: string) =>
    function Linked(words: ReactNode): ReactElement {
      return <Link href={href}>{words}</Link>;
    };
  const links = {
    learn: to("/learn/"),
    card: to("/teach/card/"),
    prove: to("/prove/"),
    people: to("/learn/beating-people/"),
  };
  return (
    <section>
      <h2>{t("method.title")}</h2>
      <p>{t("method.text", { games })}</p>
      <p>{rich(t.parts("method.next", links))}</p>
    </section>
  );
}
