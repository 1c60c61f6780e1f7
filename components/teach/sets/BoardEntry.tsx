import type { ReactElement } from "react";
import t from "#messages/sets";
import themeName from "#messages/themes";
import { orThrow } from "@/lib/game/parsed.ts";
import { isOver } from "@/lib/game/position.ts";
import { answerAnnotations } from "@/lib/puzzles/answers.ts";
import { formatBoard, MAX_NOTE_LENGTH, parseBoard, puzzleOnBoard } from "@/lib/puzzles/boards.ts";
import type { NotedBoard } from "@/lib/puzzles/shelf.ts";
import { puzzleVoice } from "@/lib/text/puzzles.ts";
import { BoardDrawing } from "../../board/BoardDrawing.tsx";
import { Button, Row } from "../../ui/Button.tsx";
import { answerLine } from "../answerLine.ts";
import { WordsField } from "./WordsField.tsx";
import styles from "./Sets.module.css";

interface Props {
  readonly entry: NotedBoard;
  readonly number: number;
  readonly isLast: boolean;
  readonly onChange: (change: Partial<NotedBoard>) => void;
  readonly onMove: (by: 1 | -1) => void;
  readonly onRemove: () => void;
}

/** One board of a set, as the solver marks it. */
export function BoardEntry({ entry, number, isLast, onChange, onMove, onRemove }: Props): ReactElement {
  const board = orThrow(parseBoard(entry.board));
  const { position } = board;
  const puzzle = puzzleOnBoard(board);
  const askWinner = (): void =>
    onChange({ board: formatBoard({ position, quiz: isOver(position) ? "spot-the-line" : "who-wins" }) });
  return (
    <li className={styles.entry}>
      <BoardDrawing cells={position.cells} annotations={puzzle.ok ? answerAnnotations(puzzle.value) : {}} />
      <div>
        <h3>{t("board.heading", { number, turn: position.turn })}</h3>
        {puzzle.ok ? (
          <p>
            {themeName(puzzle.value.theme)}
            <br />
            {answerLine(puzzle.value)}
          </p>
        ) : (
          <p>
            <b className={styles.warning}>{t("board.nothing")}</b> {puzzleVoice.say(puzzle.error.fact)}
          </p>
        )}
      </div>
      <WordsField
        label={t("board.note", { number })}
        value={entry.note}
        limit={MAX_NOTE_LENGTH}
        onChange={(note) => onChange({ note })}
      />
      <Row className={styles.tools}>
        <Button
          icon="up"
          aria-label={t("board.up", { number })}
          disabled={number === 1}
          onClick={() => onMove(-1)}
        />
        <Button
          icon="down"
          aria-label={t("board.down", { number })}
          disabled={isLast}
          onClick={() => onMove(1)}
        />
        <Button look="quiet" data-once aria-label={t("board.remove-label", { number })} onClick={onRemove}>
          {t("board.remove")}
        </Button>
        {!puzzle.ok && <Button onClick={askWinner}>{t("board.ask-winner")}</Button>}
      </Row>
    </li>
  );
}
