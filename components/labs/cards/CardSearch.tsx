import { useLayoutEffect, useMemo, useRef, type ReactElement, type ReactNode } from "react";
import t, { type CardLabFact } from "#messages/card-lab";
import tasks from "#messages/tasks";
import type { Mark } from "@/lib/game/board.ts";
import { factsOf } from "@/lib/game/facts.ts";
import { emptyPosition } from "@/lib/game/position.ts";
import type { CardList } from "@/lib/labs/cards/list.ts";
import { findingFrames, type FindingFrame } from "@/lib/labs/cards/remarks.ts";
import { canBeBeaten, searchBothWays, type SeatReport } from "@/lib/labs/cards/search.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { Diagram } from "../../board/Diagram.tsx";
import { showAnswer } from "../../ui/showAnswer.ts";
import { useKeyedState } from "../../ui/useKeyedState.ts";
import { Coach } from "../../coach/Coach.tsx";
import { useAct, useAnswer } from "../../stage/stage.ts";
import { Button, Row } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choices.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { rich } from "../../ui/rich.ts";
import { useFinishStep, useWhere } from "../../learn/context.ts";
import { TaskLayout, WideLayout } from "../../learn/Step.tsx";
import { RuleEditor, RuleStrip } from "./Cards.tsx";
import { cardVoice } from "./voice.ts";
import { Choices } from "../../question/Choices.tsx";
import { useQuestion } from "../../question/useQuestion.ts";
import styles from "./Cards.module.css";

interface Search {
  readonly run: () => readonly SeatReport[];
  readonly board: ReactElement;
  /** Null until the search has run on these very rules. */
  readonly found: {
    readonly frame: FindingFrame;
    /** The totals, while the replay is where it opened. */
    readonly totals: readonly CardLabFact[] | null;
    readonly controls: ReactElement;
  } | null;
}

/** Runs the search when asked, and replays what it found. A lost game opens at the move to blame. */
function useCardSearch(rules: CardList, isOpen: boolean): Search {
  const [asked, setAsked] = useKeyedState<readonly SeatReport[] | null>(rules, null);
  const reports = useMemo(() => asked ?? (isOpen ? searchBothWays(rules) : []), [asked, isOpen, rules]);
  const [mark, setMark] = useKeyedState<Mark | null>(rules, null);
  const report = reports.find((each) => (mark ? each.mark === mark : each.defeat)) ?? reports[0];
  const opening = (report?.defeat?.blame.move ?? 1) - 1;
  const [index, setIndex] = useKeyedState(report, opening);
  const frames = report ? findingFrames(rules, report, reports) : [];
  const frame = frames[index];
  useAct({
    onNext: index < frames.length - 1 ? () => setIndex(index + 1) : undefined,
    onPrevious: report && index > 0 ? () => setIndex(index - 1) : undefined,
  });

  function run(): readonly SeatReport[] {
    const searched = searchBothWays(rules);
    setAsked(searched);
    return searched;
  }

  // A proof has no game to show, so its board counts the games from each opening.
  const labels = report?.openings.map(({ square, games }) => ({
    square,
    text: String(games),
    spoken: t("proof.games", { games }),
  }));
  const board = (
    <Diagram
      cells={(frame?.position ?? emptyPosition()).cells}
      annotations={report?.defeat ? frame?.annotations : { labels }}
    />
  );
  if (!report || !frame) return { run, board, found: null };

  const hidden = (words: ReactNode): ReactNode => <span className="visually-hidden">{words}</span>;
  const seats = reports.map(({ mark: value, defeat }) => ({
    value,
    label: (
      <span className={styles.seat}>
        <Icon name={defeat ? "warning" : "tick"} />
        {rich(t.parts("search.seat", { mark: value, canLose: defeat !== null, hidden }))}
      </span>
    ),
  }));
  const controls = (
    <>
      <Segmented label={t("search.seats")} hideLabel options={seats} value={report.mark} onChange={setMark} />
      {report.defeat && (
        <span className={styles.stepping}>
          <Button
            icon="back"
            aria-label={t("search.previous")}
            disabled={index === 0}
            onClick={() => setIndex(index - 1)}
          />
          <Button icon="next" disabled={index === frames.length - 1} onClick={() => setIndex(index + 1)}>
            {tasks("next-move")}
          </Button>
        </span>
      )}
    </>
  );
  const totals =
    index === opening ? reports.map((each) => ({ tag: "card-lab.search.total", ...each }) as const) : null;
  return { run, board, found: { frame, totals, controls } };
}

const untested = (text: string): Message => ({ tone: "neutral", title: t("search.waiting"), text });

/** The buttons that start a search give way to its result, which takes over their focus. */
function Controls({
  result,
  children,
}: {
  readonly result?: ReactElement;
  readonly children: ReactNode;
}): ReactElement {
  const row = useRef<HTMLDivElement>(null);
  const wasUsed = useRef(false);
  useLayoutEffect(() => {
    if (wasUsed.current && document.activeElement === document.body)
      row.current?.querySelector<HTMLElement>("input:checked")?.focus();
    wasUsed.current = false;
  });
  return (
    <Row
      ref={row}
      className={styles.controls}
      onClickCapture={(event) => {
        wasUsed.current = true;
        if (!result) showAnswer(event);
      }}
    >
      {result ?? children}
    </Row>
  );
}

interface Props {
  readonly rules: CardList;
  readonly notice: ReactNode;
}

export function PredictSearch({ rules, notice }: Props): ReactElement {
  const finish = useFinishStep();
  const right = useMemo(() => (canBeBeaten(searchBothWays(rules)) ? 1 : 2), [rules]);
  const labels = [t("search.beatable"), t("search.unbeatable")];
  const asking = useQuestion(
    { kind: "guess", text: rules.join(), labels, right, isTold: true },
    { where: useWhere(), onReply: ({ marking }) => finish(marking === "right") },
  );
  const { choices, phase } = asking.scene;
  const guessed = (choices?.findIndex(({ state }) => state === "picked") ?? -1) + 1;
  const { board, found } = useCardSearch(rules, phase === "solved");
  const prediction = factsOf<CardLabFact>(
    guessed > 0 && { tag: guessed === right ? "card-lab.search.predicted" : "card-lab.search.surprised" },
  );

  return (
    <TaskLayout board={board}>
      {notice}
      <Controls result={found?.controls}>
        <Choices asking={asking} />
      </Controls>
      <div data-answer>
        <Coach
          message={found ? cardVoice.tell(found.frame.remark) : untested(t("search.predict-first"))}
          footnote={found?.totals && cardVoice.say([...prediction, ...found.totals])}
        />
      </div>
      <RuleStrip rules={rules} pointAt={found?.frame.chooser ?? null} />
    </TaskLayout>
  );
}

interface ProveProps extends Props {
  readonly onChange: (rules: CardList) => void;
  /** Shows the result unasked. The tick still waits for her own search. */
  readonly isOpen: boolean;
}

export function ProveSearch({ rules, notice, onChange, isOpen }: ProveProps): ReactElement {
  const finish = useFinishStep();
  const answer = useAnswer(`search ${rules.join()}`, true);
  useAct({ answer });
  const { run, board, found } = useCardSearch(rules, isOpen || Boolean(answer?.isShown));
  const search = (
    <Button look="primary" icon="play" onClick={() => canBeBeaten(run()) || finish()}>
      {t("search.run")}
    </Button>
  );
  return (
    <WideLayout>
      {notice}
      <div className={styles.bench}>
        <RuleEditor rules={rules} onChange={onChange} pointAt={found?.frame.chooser} />
        <div className={styles.findings}>
          <div className={styles.board}>{board}</div>
          <Controls
            result={
              found ? (
                <>
                  {found.controls}
                  {isOpen && search}
                </>
              ) : undefined
            }
          >
            {search}
          </Controls>
          <div data-answer>
            <Coach
              message={found ? cardVoice.tell(found.frame.remark) : untested(t("search.change-first"))}
              footnote={found?.totals && cardVoice.say(found.totals)}
            />
          </div>
        </div>
      </div>
    </WideLayout>
  );
}
