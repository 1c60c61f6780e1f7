import type { ReactElement } from "react";
import t from "#messages/join";
import { cellAt, withCell, type Cell } from "@/lib/game/board.ts";
import { Diagram } from "../../board/Diagram.tsx";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { ChoiceLabel } from "../../question/ChoiceLabel.tsx";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import type { Asked } from "./useSeat.ts";
import styles from "./Pupil.module.css";

interface Props {
  readonly asked: Asked;
  readonly onVote: (answer: number) => void;
}

/** The question that the teacher is presenting. It says nothing of how an answer fares: the big screen does that. */
export function Ballot({ asked: { poll, vote, tab }, onVote }: Props): ReactElement {
  const { prompt, turn, choices } = poll;
  const isOpen = !poll.isClosed && tab !== null;
  const boards = poll.boards.map((text) => [...text] as Cell[]);
  const [[cells], [first]] = [boards, vote];
  return (
    <div className={styles.ballot} data-turn={turn ?? undefined}>
      {cells && (
        <div className={styles.boards} data-small={choices.length > 0 || undefined}>
          {choices.length > 0 ? (
            boards.map((each, index) => <Diagram key={index} cells={each} />)
          ) : (
            <PlayableBoard
              numbered
              cells={turn && first ? withCell(cells, first, turn) : cells}
              annotations={{ highlights: vote.map((square) => ({ squares: [square] })) }}
              onChoose={(square) => isOpen && (!turn || cellAt(cells, square) === "-") && onVote(square)}
            />
          )}
        </div>
      )}
      <div className={styles.asking}>
        <h2 dir="auto">{turn ? t("vote.move", { turn }) : prompt}</h2>
        {choices.length > 0 && (
          <div className={styles.choices}>
            {choices.map(({ label, picture }, index) => (
              <Button
                key={index}
                look={first === index + 1 ? "primary" : "plain"}
                aria-pressed={first === index + 1}
                disabled={!isOpen && first !== index + 1}
                onClick={() => isOpen && onVote(index + 1)}
              >
                <ChoiceLabel words={label} picture={picture} />
              </Button>
            ))}
          </div>
        )}
        <p role="status">
          <Icon name={!isOpen ? "eye" : first ? "speech" : "hands"} />
          {t(!isOpen ? "vote.closed" : poll.isMany ? "vote.many" : first ? "vote.given" : "vote.open")}
        </p>
      </div>
    </div>
  );
}
