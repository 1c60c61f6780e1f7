// What Play and Explore share about which game is on screen.
import { useId, type ComponentType, type ReactElement } from "react";
import refusals from "#messages/game";
import t from "#messages/games";
import type { Refusal } from "@/lib/game/parsed.ts";
import { GAME_IDS, GAME_LABELS, parseGame, type Game } from "@/lib/games/game.ts";
import { gameParams } from "@/lib/input/link.ts";
import { queryOf } from "@/lib/input/query.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { useParams } from "../address/url.ts";
import { KITS, type GameKit } from "../game/kit.ts";
import { SolverAlert } from "../game/SolverAlert.tsx";
import type { Solving } from "../game/useSolver.ts";
import { Link } from "../ui/Link.tsx";
import { Alert } from "../ui/Panels.tsx";
import styles from "./OtherGames.module.css";

export interface ScreenProps {
  readonly game: GameKit;
  /** What is wrong with the link's choice of game. */
  readonly problems: readonly Refusal[];
}

/** A screen, with the game that the link names. */
export function LinkedGame({ Screen }: { readonly Screen: ComponentType<ScreenProps> }): ReactElement {
  const id = parseGame(useParams()?.get("game") ?? null);
  const game = KITS[id.ok ? id.value : "standard"];
  return <Screen key={game.id} game={game} problems={id.ok ? [] : [id.error]} />;
}

export function LinkProblems({ problems }: { readonly problems: readonly Refusal[] }): ReactElement | null {
  if (problems.length === 0) return null;
  return <Alert title={t("bad-link")}>{speaker(refusals).say(problems.map(({ fact }) => fact))}</Alert>;
}

/** Says which game this is, so that nobody takes its answers for the standard game's. */
export function GameNotice({
  game,
  solver,
}: {
  readonly game: Game;
  readonly solver: Solving;
}): ReactElement {
  const about = { game: GAME_LABELS[game.id] };
  return (
    <>
      {game.isUnfamiliar && (
        <div className={styles.notice}>
          <h2>{t("name", about)}</h2> <strong>{t("not-standard")}</strong> <p>{t("rule", about)}</p>
        </div>
      )}
      <SolverAlert {...solver} />
    </>
  );
}

/** Links to the same screen in every other game. */
export function GameChooser({
  screen,
  current,
}: {
  readonly screen: "play" | "explore";
  readonly current: Game;
}): ReactElement {
  const label = useId();
  return (
    <nav className={styles.chooser} aria-labelledby={label}>
      <span id={label}>{t("others")}</span>
      <ul className={styles.games}>
        {GAME_IDS.filter((id) => id !== current.id).map((id) => {
          const about = { game: GAME_LABELS[id] };
          return (
            <li key={id}>
              <Link href={`/${screen}/${queryOf(gameParams({ id }))}`} title={t("rule", about)}>
                <strong>{t("short-name", about)}</strong> {t("short-rule", about)}
              </Link>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}
