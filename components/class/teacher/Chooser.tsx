import type { ReactElement } from "react";
import t from "#messages/class";
import { activityAt } from "@/lib/class/activity.ts";
import { CODE_HREF, CODE_LESSON } from "@/lib/code/programs.ts";
import { OPPONENT_IDS } from "@/lib/players/ladder.ts";
import { lessonHref, mainRoad, PROOF_HREF, type CourseLesson } from "@/lib/progress/course.ts";
import { newSeed, themeHref } from "@/lib/puzzles/link.ts";
import { THEMES } from "@/lib/puzzles/themes.ts";
import themeName from "#messages/themes";
import { Button, Row } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { activityTitle } from "./words.ts";
import styles from "./Wall.module.css";

interface Props {
  readonly course: readonly CourseLesson[];
  readonly onSend: (activity: string | null) => void;
  readonly onClose: () => void;
}

/** The usual things to send. Anything else is sent from its own page. */
export function Chooser({ course, onSend, onClose }: Props): ReactElement {
  const slugs = course.map(({ slug }) => slug);
  const titled = (href: string): [string, string] => [href, activityTitle(href, course)];
  const groups = {
    lessons: [...mainRoad(course).map(({ slug }) => lessonHref(slug)), PROOF_HREF].map(titled),
    sets: THEMES.map((theme): [string, string] => [`${themeHref(theme)}&count=8`, themeName(theme)]),
    games: OPPONENT_IDS.map((id) => titled(`/play/?opponent=${id}`)),
    programs: [lessonHref("write-a-player"), lessonHref(CODE_LESSON), CODE_HREF].map(titled),
  };
  function send(href: string | null): void {
    onClose();
    onSend(href && activityAt(href, slugs, newSeed(Math.random)));
  }
  return (
    <Sheet label={t("send.title")} className={styles.chooser} onClose={onClose}>
      <header>
        <h2>{t("send.title")}</h2>
        <Button look="quiet" icon="close" aria-label={t("close")} onClick={onClose} />
      </header>
      {(["lessons", "sets", "games", "programs"] as const).map((group) => (
        <section key={group} aria-label={t(`send.${group}`)}>
          <h3>{t(`send.${group}`)}</h3>
          <Row>
            {groups[group].map(([href, title]) => (
              <Button key={href} onClick={() => send(href)}>
                {title}
              </Button>
            ))}
          </Row>
        </section>
      ))}
      <p>{t("send.others")}</p>
      <Button look="quiet" icon="stop" onClick={() => send(null)}>
        {t("send.nothing")}
      </Button>
    </Sheet>
  );
}
