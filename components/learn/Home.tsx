import type { ReactElement } from "react";
import t from "#messages/home";
import { emptyPosition } from "@/lib/game/position.ts";
import { gamesFrom, totalGames } from "@/lib/solver/counts.ts";
import type { CourseLesson } from "@/lib/progress/course.ts";
import { VoiceOffer } from "../audio/SoundControl.tsx";
import { Link } from "../ui/Link.tsx";
import { rich } from "../ui/rich.ts";
import { HomeGame } from "./HomeGame.tsx";
import styles from "./Home.module.css";

const PLACES = ["strategy", "learn", "play", "puzzles", "explore", "teach"] as const;
const games: number = totalGames(gamesFrom(emptyPosition()));

export function Home({ course }: { readonly course: readonly CourseLesson[] }): ReactElement {
  return (
    <>
      <div className={styles.hero}>
        <header className={styles.words}>
          <h1>{rich(t.parts("title", { em: (words) => <em>{words}</em> }))}</h1>
          <VoiceOffer />
          <p>{t("lead")}</p>
        </header>
        <HomeGame course={course} />
      </div>
      <ul className={styles.ways}>
        {PLACES.map((place) => (
          <li key={place}>
            <Link href={`/${place}/`} className={styles.way}>
              <h2>{t(`${place}.name`)}</h2>
              {t(`${place}.text`, { games })}
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
