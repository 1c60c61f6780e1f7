import clsx from "clsx";
import dynamic from "next/dynamic";
import type { ReactElement, ReactNode, Ref } from "react";
import t from "#messages/explore";
import { starterOf } from "@/lib/explore/analysis.ts";
import { MARKS } from "@/lib/game/board.ts";
import type { Refusal } from "@/lib/game/parsed.ts";
import { endOf } from "@/lib/game/record.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { CopyLink } from "../share/CopyLink.tsx";
import { useEmbedded } from "../address/embed.ts";
import { orRetry } from "../offline/orRetry.tsx";
import { useAfterPaint } from "../ui/useAfterPaint.ts";
import { Coach } from "../coach/Coach.tsx";
import type { GameKit } from "../game/kit.ts";
import { ShowMe } from "../game/ShowMe.tsx";
import type { CoachedGame } from "../game/useCoachedGame.ts";
import type { Solving } from "../game/useSolver.ts";
import { PresentButton } from "../stage/Presenter.tsx";
import { Button, Row } from "../ui/Button.tsx";
import { Segmented } from "../ui/Choices.tsx";
import { Drawer } from "../ui/Drawer.tsx";
import { Held } from "../ui/Held.tsx";
import { Fold } from "../ui/Panels.tsx";
import { ExploreViews } from "./ExploreViews.tsx";
import { Lines } from "./Lines.tsx";
import { LineTools, NoRoom, Restore } from "./LineTools.tsx";
import { GameChooser, GameNotice, LinkProblems } from "./OtherGames.tsx";
import { OverlaySwitches } from "./OverlaySwitches.tsx";
import { useArrowSteps } from "./useArrowSteps.ts";
import type { ExploreControls } from "./useExplore.ts";
import styles from "./Explore.module.css";

const EveryMove = dynamic(() => orRetry(async () => (await import("./EveryMove.tsx")).EveryMove), {
  loading: () => null,
});
const Legend = dynamic(() => orRetry(async () => (await import("./Legend.tsx")).Legend), {
  loading: () => null,
});
const Keepsakes = dynamic(() => orRetry(async () => (await import("./Keepsakes.tsx")).Keepsakes), {
  loading: () => null,
});

/** What Explore shows, at a desk or in front of a class. */
export interface Exploration extends CoachedGame {
  readonly game: GameKit;
  readonly solver: Solving;
  readonly controls: ExploreControls;
  readonly problems: readonly Refusal[];
}

interface Props extends Exploration {
  /** A button beside Clear. */
  readonly tool: ReactNode;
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
  tool,
  ref,
}: Props): ReactElement {
  const { rate } = solver;
  const isEmbedded = useEmbedded();
  const { known, href, record, analysis, show, view, loss, changes } = controls;
  const { line, cursor } = analysis;
  useArrowSteps(changes.step);
  // The list of moves and the tools wait until the move has been painted on the board.
  const listed = useAfterPaint(analysis);
  // A pasted game is there to be stepped through, so Undo leaves it only from its start.
  const undoesLoss = loss?.kind === "replaced" ? cursor === 0 : loss?.isLatest;
  const switches = <OverlaySwitches game={game} show={show} onChange={changes.setShow} />;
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
      <div className={styles.controls}>
        {isEmbedded && switches}
        <div className="not-embedded">
          <Lines game={game} rate={rate} analysis={listed} onGo={changes.go} />
          <Held isHeld={cursor > listed.cursor}>
            <LineTools {...controls} />
            <Row className={styles.tools}>
              {tool}
              <Button look="quiet" icon="restart" onClick={changes.clear}>
                {t("clear")}
              </Button>
              <CopyLink href={href} />
              <PresentButton />
            </Row>
            <Restore {...controls} />
          </Held>
        </div>
      </div>
      <div className={clsx(styles.views, game.isUnfamiliar && styles.underNotice, "not-embedded")}>
        {!isEmbedded && (
          <ExploreViews
            game={game}
            rate={rate}
            hasFailed={solver.hasFailed}
            view={view}
            analysis={analysis}
            search={controls.search}
            changes={changes}
          />
        )}
      </div>
      <div className={clsx(styles.extras, "not-embedded")}>
        <Held isHeld={cursor > listed.cursor}>
          <GameChooser screen="explore" current={game} />
          <Fold summary={t("options")}>
            {!isEmbedded && switches}
            <Segmented
              label={t("who-starts")}
              options={MARKS.map((mark) => ({ value: mark, label: mark }))}
              value={starterOf(analysis.start)}
              onChange={changes.swapStarter}
            />
          </Fold>
        </Held>
      </div>
      <div className={clsx(styles.whole, "not-embedded")}>
        <Drawer summary={t("every-move")}>
          <EveryMove game={game} rate={rate} state={endOf(record, game.rules)} />
        </Drawer>
        <Drawer summary={t("legend.summary")}>
          <Legend game={game} />
        </Drawer>
        <Drawer summary={t("keepsakes")}>
          <Keepsakes game={game} board={board} controls={controls} />
        </Drawer>
      </div>
    </div>
  );
}
