import type { ReactElement, ReactNode } from "react";
import t from "#messages/tasks";
import { isWaiting, type Scene } from "@/lib/question/kind.ts";
import { kindOf } from "@/lib/question/kinds.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { questionVoice } from "@/lib/text/questions.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import { Diagram } from "../board/Diagram.tsx";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { Coach } from "../coach/Coach.tsx";
import { Choices } from "./Choices.tsx";
import type { Asking } from "./useQuestion.ts";
import styles from "./Question.module.css";

const { say, tell } = questionVoice;

interface Props {
  readonly asking: Asking;
  /** Puts the board and the coach in their places on the screen. */
  readonly layout: (board: ReactNode, coach: ReactNode) => ReactElement;
  /** The asker's own words for the question, while it stands. Null until they are known. */
  readonly prompt?: Message | null;
  /** The asker's own words in place of whatever the question would say. */
  readonly message?: Message | null;
  readonly detail?: ReactNode;
  /** For when the question has none of its own. */
  readonly footnote?: string | null;
  /** Names the board, which can then be reached even where the answer is a choice. */
  readonly boardLabel?: string;
  /** The asker's buttons. */
  readonly children?: ReactNode;
}

function Board({ asking, boardLabel }: Pick<Props, "asking" | "boardLabel">): ReactElement {
  const { question, scene, demo, lit, send } = asking;
  const gesture = kindOf(question).gesture(question);
  const labels = scene.labels?.map((label) => ({ ...label, spoken: say(label.spoken) }));
  const cells = demo.frame?.position.cells ?? scene.cells;
  const annotations = demo.frame?.annotations ?? { ...scene.annotations, ...(labels && { labels }) };
  if (gesture === "choice" && !boardLabel) {
    return (
      <div className={scene.choices?.[0]?.picture ? undefined : styles.boards}>
        <Diagram cells={cells} annotations={annotations} />
        {scene.other && <Diagram cells={scene.other} />}
      </div>
    );
  }
  return (
    <PlayableBoard
      label={boardLabel}
      cells={cells}
      annotations={annotations}
      asks={gesture !== "choice" && isWaiting(scene) && !demo.frame}
      lit={gesture === "choice" ? null : lit}
      onChoose={demo.frame ? demo.stop : (at) => send(gesture === "choice" ? "tap-board" : { at })}
      onStroke={gesture === "stroke" && !scene.isClosed ? (from, at) => send({ from, at }) : undefined}
    />
  );
}

function Gallery({ gallery }: Required<Pick<Scene, "gallery">>): ReactElement {
  return (
    <ol className={styles.gallery} aria-label={t("lines.list")}>
      {gallery.map(({ label, ...picture }, index) => (
        <li key={index} className={label ? undefined : styles.missing}>
          <BoardDrawing {...picture} decorative />
          <span className="visually-hidden">{label ? say(label) : t("lines.missing")}</span>
        </li>
      ))}
    </ol>
  );
}

/** Draws a question of any kind. */
export function Question({
  asking,
  layout,
  prompt,
  message,
  detail,
  footnote,
  boardLabel,
  children,
}: Props): ReactElement {
  const { question, scene, demo, example } = asking;
  const standing = prompt === undefined ? tell(kindOf(question).prompt(question)) : prompt;
  return layout(
    <Board asking={asking} boardLabel={boardLabel} />,
    <Coach
      message={demo.message ?? message ?? (scene.remark ? tell(scene.remark) : standing)}
      mark={
        !message && (question.kind === "move" || question.kind === "safe")
          ? question.position.turn
          : undefined
      }
      picture={isWaiting(scene) && example}
      detail={detail}
      footnote={scene.footnote ? say(scene.footnote) : footnote}
    >
      {(scene.choices || scene.gallery || children) && (
        <>
          <Choices asking={asking} />
          {scene.gallery && <Gallery gallery={scene.gallery} />}
          {children}
        </>
      )}
    </Coach>,
  );
}
