"use client";

import {
  useId,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from "react";
import t from "#messages/map";
import { other, SQUARES } from "@/lib/game/board.ts";
import { marksPlaced, positionKey } from "@/lib/game/position.ts";
import { totalGames } from "@/lib/solver/counts.ts";
import { describeBoard } from "@/lib/text/board.ts";
import { vertexOf } from "@/lib/views/graph.ts";
import { census, sumOf } from "@/lib/views/map/census.ts";
import { placeAfter, placeByKey, rowShares, type Place } from "@/lib/views/map/places.ts";
import { outlookFrom, pictureOf, RESULTS } from "@/lib/views/picture.ts";
import { useKeyedState } from "../../ui/useKeyedState.ts";
import { useStage } from "../../stage/stage.ts";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/Choices.tsx";
import { rich } from "../../ui/rich.ts";
import { Swatch, Tally } from "../Chart.tsx";
import { MiniBoard } from "../MiniBoard.tsx";
import { BackButton, ZoomButtons } from "../ViewButtons.tsx";
import { ViewBody, ViewTools, type ViewProps } from "../ViewFrame.tsx";
import { arrivalName, countsText, outlookWords } from "../words.ts";
import { Lengths, MapTables } from "./Figures.tsx";
import { useMapCanvas } from "./useMapCanvas.ts";
import { useWho } from "../../stage/who.ts";
import styles from "./Map.module.css";

function nameOfPlace({ moves, vertex }: Place): string {
  const move = moves.at(-1);
  return arrivalName(move ? { mark: other(vertex.position.turn), move } : null);
}

function isSame(first: Place, second: Place): boolean {
  return first.vertex === second.vertex && first.firstGame === second.firstGame;
}

function GameMap({ record, onGo }: ViewProps): ReactElement {
  const help = useId();
  // A class sees the shape of the map, and who wins where only once that is revealed.
  const isRevealed = useStage().answer?.isShown;
  const isSecret = useWho() === "class" && !isRevealed;
  const root = vertexOf(record.start);
  const firstMove = marksPlaced(record.start);
  const [chosen] = useKeyedState(record.moves.join(), placeAfter(root, record.moves));
  const shares = useMemo(
    () => rowShares(SQUARES.length + 1 - firstMove, chosen.moves.length),
    [firstMove, chosen],
  );
  const rows = shares.map((share, row) => ({ share, move: firstMove + row }));
  // A tap or an arrow key leaves a cursor. A mouse points only while it is there.
  const [cursor, setCursor] = useKeyedState<Place>(chosen, chosen);
  const [hovered, setHovered] = useKeyedState<Place | null>(cursor, null);
  const pointed = hovered ?? cursor;
  const [asTables, setAsTables] = useState(false);
  const [stage, setStage] = useState<HTMLDivElement | null>(null);
  const map = useMapCanvas(stage, root, { chosen, pointed, shares });
  const pointerType = useRef("mouse");

  const { vertex } = pointed;
  const levels = useMemo(() => census(vertex), [vertex]);
  const counts = sumOf(levels.map(({ endings }) => endings));
  const outlook = isSecret ? t("secret.outlook") : outlookWords(outlookFrom(vertex.value), "phrase");

  function choose(place: Place): void {
    if (isSame(place, chosen)) map.zoomTo(place);
    else onGo(place.moves);
  }
  function onClick(event: MouseEvent): void {
    const place = map.placeAt(event);
    if (pointerType.current === "mouse" || isSame(place, cursor)) choose(place);
    else setCursor(place);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const isChoice = event.key === "Enter" || event.key === " ";
    const next = isChoice ? cursor : placeByKey(root, cursor, event.key);
    if (!next || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (isChoice) return choose(next);
    setCursor(next);
    map.reveal(next);
  }

  return (
    <>
      <ViewTools>
        <Switch on={asTables} onChange={setAsTables}>
          {t("tables.switch")}
        </Switch>
        <span className={styles.buttons}>
          <BackButton moves={record.moves} onGo={onGo} />
          <ZoomButtons
            disabled={asTables}
            onZoom={map.zoomBy}
            onFit={() => map.zoomTo(placeAfter(root, []))}
          />
        </span>
      </ViewTools>
      <ViewBody className={styles.body}>
        {asTables && <MapTables vertex={chosen.vertex} />}
        <div className={styles.map} inert={asTables}>
          <p className={styles.legend}>
            {t(isSecret ? "secret.legend" : "legend")}
            {!isSecret &&
              RESULTS.map((result) => (
                <span key={result}>
                  <Swatch result={result} />
                  {t("result", { result })}
                </span>
              ))}
          </p>
          <div className={styles.axis} aria-hidden="true">
            {rows.map(({ move, share }) => (
              <span key={move} style={{ flexGrow: share }}>
                {move || ""}
              </span>
            ))}
          </div>
          <div
            key={String(isSecret)}
            ref={setStage}
            className={styles.stage}
            role="application"
            aria-label={t("label")}
            aria-describedby={help}
            tabIndex={0}
            onKeyDown={onKeyDown}
            onClick={onClick}
            onPointerDown={(event) => (pointerType.current = event.pointerType)}
            onPointerMove={(event) => {
              const place = event.pointerType === "mouse" && !event.buttons ? map.placeAt(event) : pointed;
              if (!isSame(place, pointed)) setHovered(place);
            }}
            onPointerLeave={() => setHovered(null)}
          >
            <canvas aria-hidden="true" data-secret={isSecret || undefined} />
          </div>
          <div className={styles.pointed}>
            <svg viewBox="0 0 50 50" role="img" aria-label={describeBoard(vertex.position.cells)}>
              <MiniBoard
                picture={pictureOf(vertex.position, pointed.moves.at(-1) ?? null)}
                x={0}
                y={0}
                size={50}
              />
            </svg>
            <p>
              {rich(
                t.parts("pointed", {
                  move: nameOfPlace(pointed),
                  outlook,
                  nodes: totalGames(sumOf(levels.map(({ nodes }) => nodes))),
                  name: (text) => <strong>{text}</strong>,
                  size: (text) => <span>{text}</span>,
                }),
              )}
            </p>
            <Tally counts={counts} />
            <Button disabled={isSame(cursor, chosen)} onClick={() => choose(cursor)}>
              {t("go")}
            </Button>
          </div>
          <p className={styles.lengthsTitle}>{t("lengths.title")}</p>
          <Lengths rows={rows} levels={levels} />
          <p id={help} hidden>
            {t("help")}
          </p>
          <p className="visually-hidden" aria-live="polite">
            {cursor !== chosen &&
              !hovered &&
              t("spoken", { move: nameOfPlace(cursor), outlook, counts: countsText(counts) })}
          </p>
        </div>
      </ViewBody>
    </>
  );
}

export function MapPanel(props: ViewProps): ReactElement {
  return <GameMap key={positionKey(props.record.start)} {...props} />;
}
