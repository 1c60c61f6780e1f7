import { memo, type ReactElement, type ReactNode } from "react";
import t from "#messages/explore";
import games from "#messages/games";
import { annotate, type Overlay } from "@/lib/coach/overlays.ts";
import { parsePosition } from "@/lib/game/notation.ts";
import { orThrow } from "@/lib/game/parsed.ts";
import { GAME_LABELS, overlaysIn, type Game } from "@/lib/games/game.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import { rich } from "../ui/rich.ts";
import styles from "./Legend.module.css";

/** Positions that show each sign. They are true only where the standard tactics are. */
const EXAMPLES: Readonly<Record<Overlay, string>> = {
  threats: "XX--O----",
  forks: "XO--O--X-",
  best: "X--------",
  values: "XX-OO-XO-",
};

const name = (children: ReactNode[]): ReactElement => <strong>{children}</strong>;

function Entry({
  example,
  parts,
}: {
  readonly example?: Overlay;
  readonly parts: ReactNode[];
}): ReactElement {
  const position = example && orThrow(parsePosition(EXAMPLES[example]));
  return (
    <li className={position ? undefined : styles.plain}>
      {position && (
        <BoardDrawing cells={position.cells} annotations={annotate(position, [example])} decorative />
      )}
      <p>{rich(parts)}</p>
    </li>
  );
}

export const Legend = memo(function Legend({ game }: { readonly game: Game }): ReactElement {
  const { rules, aim, isUnfamiliar } = game;
  const label = GAME_LABELS[game.id];
  const isPictured = game.offers.includes("tactics");
  const slides = rules.pieces !== undefined;
  function meaningOf(overlay: Overlay): ReactNode[] {
    if (isPictured && overlay !== "best") return t.parts(`legend.pictured.${overlay}`, { name });
    return t.parts(`legend.${overlay === "threats" && aim === "avoid" ? "dangers" : overlay}`, {
      name,
      slides,
    });
  }
  const [rule, howToPlay] = [games("rule", { game: label }), games("how-to-play", { game: label })];
  return (
    <ul className={styles.legend}>
      {isUnfamiliar && <Entry parts={t.parts("legend.rules", { name, rule, howToPlay })} />}
      {overlaysIn(game).map((overlay) => (
        <Entry key={overlay} example={isPictured ? overlay : undefined} parts={meaningOf(overlay)} />
      ))}
      <Entry
        parts={t.parts("legend.keys", {
          name,
          digits: rules.side > 3 ? "none" : slides ? "points" : "squares",
        })}
      />
    </ul>
  );
});
