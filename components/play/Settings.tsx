import { memo, type ReactElement } from "react";
import t from "#messages/play";
import { gameParams } from "@/lib/input/link.ts";
import { queryOf } from "@/lib/input/query.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import { seatParams } from "@/lib/play/link.ts";
import { GameChooser } from "../explore/OtherGames.tsx";
import { Menu } from "../menu/Menu.tsx";
import { useOwner } from "../progress/store.ts";
import { useWork } from "../storage/work.ts";
import { Button } from "../ui/Button.tsx";
import { Switch } from "../ui/Choices.tsx";
import { Opponents } from "./Opponents.tsx";
import { SeriesSettings } from "./SeriesSettings.tsx";
import type { MatchControls } from "./useMatch.ts";
import styles from "./Play.module.css";

/** The choice of opponent, game and series. None of it need be drawn again before a move is painted. */
export const Settings = memo(function Settings({
  controls,
}: {
  readonly controls: MatchControls;
}): ReactElement {
  const { game, match, isClassGame, leaveClassGame } = controls;
  const [warns = false, setWarns] = useWork(KEPT.warnings, useOwner());
  return (
    <>
      <div className="not-presented not-in-class">
        {isClassGame && (
          <p className={styles.classGame}>
            {t("class-game")}{" "}
            <Button look="quiet" icon="person" onClick={leaveClassGame}>
              {t("button.own-game")}
            </Button>
          </p>
        )}
        <Opponents {...controls} />
        <GameChooser screen="play" current={game} />
      </div>
      <div className="not-presented not-in-class">
        {game.offers.includes("tactics") && (
          <Switch on={warns} onChange={(on) => setWarns(() => on)}>
            {t("warning.switch")}
          </Switch>
        )}
        <SeriesSettings {...controls} />
        <Menu link={`/play/${queryOf({ ...gameParams(game), ...seatParams(match) })}`} />
      </div>
    </>
  );
});
