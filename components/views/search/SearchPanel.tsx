"use client";

import clsx from "clsx";
import { useState, type ReactElement } from "react";
import t from "#messages/search";
import type { SearchPlace } from "@/lib/explore/searchPlace.ts";
import { marksPlaced, type Position } from "@/lib/game/position.ts";
import { endOf } from "@/lib/game/record.ts";
import type { Method } from "@/lib/views/search/run.ts";
import { SMALL_ENDGAME } from "@/lib/views/search/scene.ts";
import { useAct } from "../../stage/stage.ts";
import { useWho } from "../../stage/who.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented, Switch } from "../../ui/Choices.tsx";
import { useArrowSteps } from "../../ui/useArrowSteps.ts";
import { ViewBody, ViewTools, type ViewProps } from "../ViewFrame.tsx";
import { Narration } from "./Narration.tsx";
import { SearchTree } from "./SearchTree.tsx";
import { Transport } from "./Transport.tsx";
import { actOfSearch, useSearch } from "./useSearch.ts";
import { VisitsChart } from "./VisitsChart.tsx";
import styles from "./Search.module.css";

interface Settings {
  readonly method: Method;
  readonly predict: boolean;
  /** Search the empty board itself, and not the small endgame that stands in for it. */
  readonly emptyBoard: boolean;
  readonly speed: number;
  readonly chart: boolean;
}

interface Props extends ViewProps {
  readonly initial?: Partial<Pick<Settings, "method" | "predict" | "emptyBoard">>;
  readonly onPredict?: (isRight: boolean, score: number) => void;
  /** Given beside a board. The search is then always of that board, and the small endgame is set up on it. */
  readonly onSetUp?: (position: Position) => void;
  /** For a search whose place is kept outside it. */
  readonly place?: SearchPlace;
  readonly onPlace?: (change: Partial<SearchPlace>) => void;
}

const DEFAULTS: Settings = { method: "minimax", predict: false, emptyBoard: false, speed: 1, chart: false };
const METHODS = [
  { value: "minimax", label: t("method.minimax") },
  { value: "alpha-beta", label: t("method.alpha-beta") },
] as const;

export function SearchPanel({ record, initial, onPredict, onSetUp, place, onPlace }: Props): ReactElement {
  const [own, setOwn] = useState<Settings>({
    ...DEFAULTS,
    emptyBoard: Boolean(onSetUp),
    ...initial,
  });
  const settings = { ...own, ...place };
  const change = (changes: Partial<Settings>): void => setOwn({ ...own, ...changes });
  const changePlace = onPlace ?? change;
  const { method, predict, emptyBoard, speed, chart } = settings;
  const board = endOf(record);
  const isEmpty = marksPlaced(board) === 0;
  const position = isEmpty && !emptyBoard ? SMALL_ENDGAME : board;
  const search = useSearch(
    position,
    settings,
    onPredict,
    place && [place.index, (next) => onPlace?.({ index: next })],
  );
  const lit = useAct(chart ? null : actOfSearch(search));
  // A class's arrows come through its clicker.
  const takesArrows = useWho() !== "class" && place !== undefined && !chart;
  const { onPrevious, onNext } = actOfSearch(search);
  useArrowSteps(takesArrows ? (by) => (by < 0 ? onPrevious : onNext)?.() : null);

  return (
    <>
      <ViewTools>
        <Segmented
          label={t("method.label")}
          hideLabel
          options={METHODS}
          value={method}
          onChange={(next) => changePlace({ method: next })}
        />
        <Switch on={predict} onChange={(next) => changePlace({ predict: next })}>
          {t("predict")}
        </Switch>
        <Switch on={chart} onChange={(next) => change({ chart: next })}>
          {t("compare")}
        </Switch>
      </ViewTools>
      <ViewBody className={styles.body}>
        {chart ? (
          <div className={styles.charts}>
            {marksPlaced(position) > 0 && <VisitsChart position={position} />}
            <VisitsChart />
          </div>
        ) : (
          <div className={styles.search}>
            {isEmpty && (
              <p className={clsx(styles.source, !emptyBoard && styles.inCorners)}>
                <span>{t(emptyBoard ? "source.whole-game" : "source.endgame")}</span>
                <Button
                  look="quiet"
                  onClick={() => (onSetUp ? onSetUp(SMALL_ENDGAME) : change({ emptyBoard: !emptyBoard }))}
                >
                  {t(emptyBoard ? "source.to-endgame" : "source.to-whole-game")}
                </Button>
              </p>
            )}
            <SearchTree {...search} predict={predict} onGoTo={search.goTo} />
            <Transport search={search} speed={speed} onSpeed={(next) => change({ speed: next })} />
            <Narration search={search} method={method} predict={predict} lit={lit} />
          </div>
        )}
      </ViewBody>
    </>
  );
}
