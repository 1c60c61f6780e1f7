import { type ReactElement } from "react";
import t from "#messages/present";
import { explainMove } from "@/lib/coach/explain.ts";
import { reasonFacts } from "@/lib/coach/facts.ts";
import { faringOf, favouritesOf, handsFor, type Hands } from "@/lib/coach/hands.ts";
import { annotate } from "@/lib/coach/overlays.ts";
import { toneOf } from "@/lib/coach/remarks.ts";
import { refusalRemark } from "@/lib/coach/tap.ts";
import type { Square } from "@/lib/game/board.ts";
import type { Position } from "@/lib/game/position.ts";
import { speaker, type Message } from "@/lib/text/catalogue.ts";
import { coachVoice } from "@/lib/text/coach.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { Coach } from "../coach/Coach.tsx";
import { Button, Row } from "../ui/Button.tsx";
import { BoardLayout } from "../ui/Panels.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import type { Act } from "@/lib/stage/clicker.ts";
import styles from "./Presenter.module.css";

const { say } = speaker(t);

interface Props {
  readonly act: Act;
  readonly position: Position;
  readonly lit: Square | null;
  /** These stay hidden until the reveal, so that nobody follows the crowd. */
  readonly fromTablets: Hands;
  /** The bar keeps the count, so that closing this does not lose it. */
  readonly counted: Hands;
  readonly setCounted: (hands: Hands) => void;
  readonly onClose: () => void;
}

export function ShowOfHands({
  act,
  position,
  lit,
  fromTablets,
  counted,
  setCounted,
  onClose,
}: Props): ReactElement {
  const revealed = act.answer?.isShown ?? false;
  const hands = [...fromTablets, ...counted];
  const shown = revealed ? hands : counted;
  const [remark, setRemark] = useKeyedState<Message | null>(revealed, null);
  const favourites = favouritesOf(hands);
  const isTied = favourites.length > 1;
  const favourite = isTied ? undefined : favourites[0];
  const play = (square: Square): void => act.pointer?.pick(square);

  function onChoose(square: Square): void {
    const refusal = refusalRemark(position, square);
    if (refusal || !revealed) {
      setRemark(refusal && coachVoice.tell(refusal));
      return setCounted(refusal ? counted : [...counted, square]);
    }
    const explanation = explainMove(position, square);
    setRemark({
      tone: toneOf(explanation),
      title: t("hands.square", { square }),
      text: coachVoice.say(reasonFacts(explanation)),
    });
  }

  const standing: Message = revealed
    ? { tone: "neutral", title: t("hands.faring"), text: "" }
    : {
        tone: "neutral",
        title: coachVoice.say({ tag: "coach.title.question", turn: position.turn }),
        text: t("hands.counting", { count: hands.length }),
      };
  const faring =
    revealed && !remark
      ? faringOf(position, hands).map((fact, index) => <p key={index}>{say(fact)}</p>)
      : null;
  const annotations = {
    ...annotate(position, revealed ? ["best", "values"] : []),
    labels: [...new Set(shown)].map((square) => {
      const count = handsFor(shown, [square]);
      return { square, text: String(count), spoken: t("hands.count", { count }) };
    }),
  };

  return (
    <Sheet label={t("hands.title")} className={styles.hands} onClose={onClose}>
      <BoardLayout
        board={
          <PlayableBoard
            repeats
            lit={lit}
            label={t("hands.tally")}
            cells={position.cells}
            annotations={annotations}
            onChoose={onChoose}
          />
        }
      >
        <h2>{t("hands.title")}</h2>
        <Coach
          message={remark ?? standing}
          detail={faring}
          footnote={
            lit
              ? t("pointer.lit", { over: "squares", target: lit })
              : isTied
                ? t("hands.tied")
                : revealed && !remark
                  ? t("hands.why")
                  : null
          }
        />
        <Row>
          <Button look="primary" icon="eye" onClick={act.answer?.toggle}>
            {revealed ? t("hide") : t("reveal")}
          </Button>
          <Button
            icon="undo"
            disabled={counted.length === 0 || revealed}
            onClick={() => setCounted(counted.slice(0, -1))}
          >
            {t("hands.undo")}
          </Button>
          {isTied && shown.length === hands.length ? (
            favourites.map((square) => (
              <Button key={square} icon="play" onClick={() => play(square)}>
                {t("hands.play", { square })}
              </Button>
            ))
          ) : (
            <Button icon="play" disabled={!favourite} onClick={() => favourite && play(favourite)}>
              {t("hands.favourite")}
            </Button>
          )}
          <Button look="quiet" onClick={onClose}>
            {t("close")}
          </Button>
        </Row>
      </BoardLayout>
    </Sheet>
  );
}
