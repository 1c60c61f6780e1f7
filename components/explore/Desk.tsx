import clsx from "clsx";
import { memo, useDeferredValue, useState, type CSSProperties, type ReactElement, type Ref } from "react";
import t from "#messages/explore";
import { MARKS } from "@/lib/game/board.ts";
import type { Refusal } from "@/lib/game/parsed.ts";
import { starterOf } from "@/lib/game/position.ts";
import { endOf } from "@/lib/game/record.ts";
import { viewNamed } from "@/lib/games/game.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { Coach } from "../coach/Coach.tsx";
import type { GameKit } from "../game/kit.ts";
import { ShowMe } from "../game/ShowMe.tsx";
import type { CoachedGame } from "../game/useCoachedGame.ts";
import type { Solving } from "../game/useSolver.ts";
import { Menu } from "../menu/Menu.tsx";
import { Button, Row } from "../ui/Button.tsx";
import { Segmented } from "../ui/Choices.tsx";
import { Drawer } from "../ui/Drawer.tsx";
import { Fold } from "../ui/Panels.tsx";
import { useArrowSteps } from "../ui/useArrowSteps.ts";
import { useSize } from "../views/useSize.ts";
import { ExploreViews } from "./ExploreViews.tsx";
import { Lines } from "./Lines.tsx";
import { LineTools, NoRoom, Restore } from "./LineTools.tsx";
import { GameChooser, GameNotice, LinkProblems } from "./OtherGames.tsx";
import { OverlaySwitches } from "./OverlaySwitches.tsx";
import type { ExploreControls } from "./useExplore.ts";
import { useWho } from "../stage/who.ts";
import { EveryMove } from "./EveryMove.tsx";
import { Legend } from "./Legend.tsx";
import { SaveBoard } from "./SaveBoard.tsx";
import type { Knowledge } from "../game/solverClient.ts";
import styles from "./Explore.module.css";

/** What Explore shows, at a desk or in front of a class. */
export interface Exploration extends CoachedGame {
  readonly game: GameKit;
  readonly solver: Solving;
  readonly controls: ExploreControls;
  readonly problems: readonly Refusal[];
}

interface ToolsProps extends Pick<Exploration, "game" | "controls">, Knowledge {
  /** Opens the editor, in a game that has one. */
  readonly onSetUp: () => void;
}

export const EDITOR_OPENER = "open-editor";

/** All that can wait until a move has been painted on the board. */
const Tools = memo(function Tools({ game, rate, hasFailed, controls, onSetUp }: ToolsProps): ReactElement {
  const { href, record, analysis, show, view, search, changes } = controls;
  const switches = <OverlaySwitches game={game} show={show} onChange={changes.setShow} />;
  const [above, setAbove] = useState<HTMLDivElement | null>(null);
  const size = useSize(above);
  if (useWho() === "frame") return <div className={styles.controls}>{switches}</div>;
  return (
    <>
      <div ref={setAbove} className={clsx(styles.controls, "not-embedded")}>
        <div>
          <Lines game={game} rate={rate} analysis={analysis} onGo={changes.go} />
          <LineTools {...controls} />
          <Row className={styles.tools}>
            {game.offers.includes("editor") && (
              <Button id={EDITOR_OPENER} look="quiet" icon="edit" onClick={onSetUp}>
                {t("set-up")}
              </Button>
            )}
            <Button look="quiet" icon="restart" onClick={changes.clear}>
              {t("clear")}
            </Button>
            <Menu
              label={t("menu")}
              link={href}
              board={game.offers.includes("editor") ? { position: endOf(record, game.rules) } : undefined}
            />
          </Row>
          <Restore {...controls} />
        </div>
      </div>
      <div
        className={clsx(styles.views, game.isUnfamiliar && styles.underNotice, "not-embedded")}
        style={{ "--controls-height": size && `${size.height}px` } as CSSProperties}
      >
        <ExploreViews {...{ game, rate, hasFailed, view, analysis, search, changes }} />
      </div>
      <div className={clsx(styles.extras, "not-embedded")}>
        <GameChooser screen="explore" current={game} />
        <Fold summary={t("options")}>
          {switches}
          <Segmented
            label={t("who-starts")}
            options={MARKS.map((mark) => ({ value: mark, label: mark }))}
            value={starterOf(analysis.start)}
            onChange={changes.swapStarter}
          />
        </Fold>
      </div>
    </>
  );
});

interface Props extends Exploration, Pick<ToolsProps, "onSetUp"> {
  readonly ref: Ref<HTMLDivElement>;
}

/** Explore for one person. */
export function Desk({
  game,
  solver,
  controls,
  problems,
  board,
  coach,
  showMe,
  onSetUp,
  ref,
}: Props): ReactElement {
  const { rate, hasFailed } = solver;
  const { known, record, analysis, loss, changes } = controls;
  const { line, cursor } = analysis;
  // A search has the arrows to itself, even at its ends. A frame shows no views.
  const showsSearch = useWho() !== "frame" && viewNamed(game, controls.view) === "search";
  useArrowSteps(showsSearch ? null : changes.step);
  const earlier = useDeferredValue(controls);
  // Only a move waits. A switch, or a step of the search, must answer at once.
  const listed = earlier.known && earlier.analysis !== analysis ? earlier : controls;
  // A pasted game is there to be stepped through, so Undo leaves it only from its start.
  const undoesLoss = loss?.kind === "replaced" ? cursor === 0 : loss?.isLatest;
  return (
    <div ref={ref} className={styles.explore}>
      <h1 className="visually-hidden">{t("title")}</h1>
      {problems.length > 0 && (
        <div className={styles.whole}>
          <LinkProblems problems={problems} />
        </div>
      )}
      <div className={styles.board}>
        <PlayableBoard {...board} />
      </div>
      <div className={styles.coach}>
        <NoRoom {...controls} />
        <GameNotice game={game} solver={solver} />
        <Coach {...coach} message={known ? coach.message : null}>
          <ShowMe {...showMe} />
          <Button
            look="quiet"
            icon="undo"
            disabled={cursor === 0 && !undoesLoss}
            onClick={undoesLoss ? changes.restore : () => changes.step(-1)}
          >
            {t("undo")}
          </Button>
          <Button look="quiet" icon="redo" disabled={cursor === line.length} onClick={() => changes.step(1)}>
            {t("redo")}
          </Button>
        </Coach>
      </div>
      <Tools game={game} rate={rate} hasFailed={hasFailed} controls={listed} onSetUp={onSetUp} />
      <div className={clsx(styles.whole, "not-embedded")}>
        <Drawer summary={t("every-move")}>
          <EveryMove game={game} rate={rate} state={endOf(record, game.rules)} />
        </Drawer>
        <Drawer summary={t("legend.summary")}>
          <Legend game={game} />
        </Drawer>
        <Drawer summary={t("keepsakes")}>
          <Row>
            <SaveBoard {...board} />
          </Row>
        </Drawer>
      </div>
    </div>
  );
}
