import type { ReactElement } from "react";
import t from "#messages/explore";
import type { Overlay } from "@/lib/coach/overlays.ts";
import { overlaysIn, type Game } from "@/lib/games/game.ts";
import { Switch } from "../ui/Choices.tsx";
import styles from "./Explore.module.css";

interface Props {
  readonly game: Game;
  readonly show: readonly Overlay[];
  readonly onChange: (show: readonly Overlay[]) => void;
}

export function OverlaySwitches({ game, show, onChange }: Props): ReactElement {
  return (
    <div role="group" aria-label={t("overlays")} className={styles.switches}>
      {overlaysIn(game).map((overlay) => (
        <Switch
          key={overlay}
          on={show.includes(overlay)}
          onChange={(on) => onChange(on ? [...show, overlay] : show.filter((each) => each !== overlay))}
        >
          {t(`overlay.${overlay === "threats" && game.aim === "avoid" ? "dangers" : overlay}`)}
        </Switch>
      ))}
    </div>
  );
}
