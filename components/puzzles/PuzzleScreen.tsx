import { useEffect, useRef, useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/practice";
import tasks from "#messages/tasks";
import ui from "#messages/ui";
import { resultOfRound } from "@/lib/progress/practice/result.ts";
import type { Cells } from "@/lib/game/board.ts";
import { emptyPosition } from "@/lib/game/position.ts";
import { isLast, puzzleOf, type RoundStep } from "@/lib/progress/practice/round.ts";
import { specOf } from "@/lib/progress/practice/start.ts";
import { questionOf } from "@/lib/puzzles/answers.ts";
import { fragmentOf, type SetWords } from "@/lib/puzzles/boards.ts";
import { puzzleHref } from "@/lib/puzzles/link.ts";
import type { Puzzle } from "@/lib/puzzles/puzzle.ts";
import { shortfallFact } from "@/lib/puzzles/set.ts";
import { isQuiz } from "@/lib/puzzles/themes.ts";
import { describeBoard } from "@/lib/text/board.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { isolated } from "@/lib/text/forms.ts";
import { puzzleVoice } from "@/lib/text/puzzles.ts";
import { focusBoardIn } from "../board/focus.ts";
import { Menu } from "../menu/Menu.tsx";
import { WayOn } from "../ui/WayOn.tsx";
import { cue } from "../progress/cues.ts";
import { HandInSheet } from "../progress/HandInSheet.tsx";
import { useLearner } from "../progress/store.ts";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { BoardLayout } from "../ui/Panels.tsx";
import { countText, RoundHeader } from "./RoundHeader.tsx";
import { usePuzzle } from "./usePuzzle.ts";
import { earlierCard, go, goOn, hasMovedOn, rename, startForGuest, type OwnedPlace } from "./useRound.ts";
import { Ways } from "./Ways.tsx";
import { ShowMe } from "../game/ShowMe.tsx";
import { Question } from "../question/Question.tsx";
import { currentWho, useWho } from "../stage/who.ts";
import { CLASS } from "../storage/kept.ts";
import { isWaiting, type Scene } from "@/lib/question/kind.ts";
import type { Who } from "@/lib/stage/who.ts";
import styles from "./Puzzles.module.css";

/** Holds the room until the URL has been read. */
const BLANK: Puzzle = { theme: "opening", position: emptyPosition() };

function questionMessage(puzzle: Puzzle, mixed: boolean): Message {
  const { turn, prompt } = questionOf(puzzle, mixed);
  return turn
    ? { tone: "neutral", title: puzzleVoice.say(turn), text: puzzleVoice.say(prompt) }
    : { tone: "neutral", title: puzzleVoice.say(prompt), text: t("look-for-line") };
}

function noteOn(
  { round, index, owner }: OwnedPlace,
  step: RoundStep,
  state: string,
  { remark }: Scene,
  who: Who,
): string | null {
  if (state === "solved")
    return round.mixed && !isQuiz(step.theme) ? t("note.theme", { id: step.theme }) : null;
  if (remark) return null;
  if (step.solved) return t("note.solved");
  if (owner === CLASS && who !== "class") return t("note.class");
  if (who === "guest") return t("note.guest");
  if (round.sitting === "again") return t("note.again");
  if (round.kind === "streak" && index === 0) return t("note.streak");
  const spec = index === 0 && specOf(round);
  const shortfall = spec && shortfallFact(spec, round.steps.length);
  return shortfall ? puzzleVoice.say(shortfall) : null;
}

function boardLabel(place: OwnedPlace | null, cells: Cells): string {
  const contents = describeBoard(cells);
  const count = place && countText(place);
  return count ? t("board-in-round", { place: count, contents }) : t("board", { contents });
}

function onwardLabel(place: OwnedPlace | null): string {
  if (place?.round.kind === "single") return t("button.more");
  return t(place && isLast(place) ? "button.results" : "button.next");
}

/** A set may be passed from hand to hand. */
function OtherPupils({ place }: { readonly place: OwnedPlace }): ReactNode {
  const { round } = place;
  const card = round.sitting === "guest" && earlierCard(place);
  if (round.kind !== "set") return null;
  return round.steps[0]?.outcome ? (
    <Button look="quiet" icon="person" onClick={() => startForGuest(round)}>
      {t("button.someone-else")}
    </Button>
  ) : (
    card && (
      <Button look="quiet" icon="back" onClick={() => go(card)}>
        {t("button.last-card")}
      </Button>
    )
  );
}

function HandIn({
  place,
  onDone,
}: {
  readonly place: OwnedPlace;
  readonly onDone: () => void;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon="send" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {ui("hand-in")}
      </Button>
      {isOpen && (
        <HandInSheet
          result={resultOfRound(place.round)}
          onName={(name) => rename(place, name)}
          onClose={onDone}
        />
      )}
    </>
  );
}

interface Props {
  readonly place: OwnedPlace | null;
  readonly words: SetWords;
}

export function PuzzleScreen({ place, words }: Props): ReactElement {
  const step = place?.round.steps[place.index];
  const puzzle = step ? puzzleOf(step) : BLANK;
  const { theme, position } = puzzle;
  const key = place ? `${place.round.id}/${place.index}` : "";
  const mixed = place?.round.mixed ?? true;
  const asking = usePuzzle(key, place, puzzle);
  const { scene, hints, demo, send } = asking;
  const isFollowUp = asking.question.kind === "why";
  const state =
    isFollowUp || scene.phase === "solved" ? "solved" : scene.phase === "missed" ? "missed" : "open";
  const who = useWho();
  const note = place && words.notes[place.index];
  const nickname = useLearner()?.nickname;

  const container = useRef<HTMLDivElement>(null);
  // The page's first puzzle leaves focus where the browser put it, and a clicker's arrows must not go to the board.
  useEffect(() => {
    if (key && hasMovedOn() && currentWho() !== "class") focusBoardIn(container.current);
  }, [key]);

  function onward(): void {
    if (!place) return;
    // A streak ends on a miss, which is nothing to cheer.
    if (isLast(place) && place.round.kind !== "single" && place.round.kind !== "streak") cue("finished");
    goOn(place);
  }

  function tryAgain(): void {
    send("retry");
    focusBoardIn(container.current);
  }

  const href = place?.round.href ? place.round.href + fragmentOf(words) : puzzleHref({ puzzle, mixed });
  const isSet = place?.round.kind === "set";
  const menu = (
    <Menu
      key={key}
      link={href}
      board={{ position, quiz: isQuiz(theme) ? theme : null }}
      actions={(close) => (
        <>
          {isSet && <HandIn place={place} onDone={close} />}
          {place && <OtherPupils place={place} />}
          <ButtonLink look="quiet" icon="tick" href="/progress/">
            {nickname ? t("progress-of", { nickname: isolated(nickname) }) : t("your-progress")}
          </ButtonLink>
        </>
      )}
      footer={() => isSet && <Ways shown={place.round} />}
    />
  );
  const layout = (board: ReactNode, coach: ReactNode): ReactElement => (
    <BoardLayout board={board}>
      <div className={styles.question}>
        <RoundHeader place={place} title={words.title}>
          {menu}
        </RoundHeader>
        {note && (
          <p className={styles.teacherNote} dir="auto" data-spoken>
            {note}
          </p>
        )}
        {coach}
      </div>
      {place && !isSet && (
        <div className="not-presented not-in-class">
          <Ways shown={place.round} />
        </div>
      )}
    </BoardLayout>
  );
  return (
    <div
      ref={container}
      className={styles.puzzle}
      data-puzzle={place ? state : undefined}
      data-turn={place ? position.turn : undefined}
      data-noted={words.notes.some(Boolean) || undefined}
      data-once
    >
      <Question
        asking={asking}
        layout={layout}
        boardLabel={boardLabel(place, scene.cells)}
        prompt={isFollowUp ? undefined : place && questionMessage(puzzle, mixed)}
        footnote={place && step && noteOn(place, step, state, scene, who)}
      >
        {scene.film ? (
          <ShowMe demo={demo} frames={scene.film} />
        ) : (
          <Button icon="hint" disabled={!place || hints === "none"} onClick={() => send("hint")}>
            {tasks(hints === "next" ? "next-hint" : "hint")}
          </Button>
        )}
        <WayOn
          key={key}
          className={styles.onward}
          data-next={scene.canRetry ? undefined : ""}
          isDue={Boolean(scene.canRetry || (step?.solved && !isWaiting(scene)))}
          disabled={!scene.canRetry && !step?.solved}
          onClick={scene.canRetry ? tryAgain : onward}
        >
          {scene.canRetry ? tasks("try-again") : onwardLabel(place)}
        </WayOn>
      </Question>
    </div>
  );
}
