import { Children, isValidElement, type ReactElement, type ReactNode } from "react";
import tasks from "#messages/tasks";
import why from "#messages/why";
import { finishedLines } from "@/lib/coach/overlays.ts";
import { WHY_START, whyRemark } from "@/lib/coach/why.ts";
import { overlaysOf, positionOf, required, type Attributes } from "@/lib/learn/attributes.ts";
import { boardsLike, endingsLike } from "@/lib/learn/drill.ts";
import { predictionsOf } from "@/lib/learn/figures.ts";
import { huntOf } from "@/lib/learn/hunt.ts";
import { ruleFor, type TagName, type TagRule } from "@/lib/learn/tags.ts";
import {
  challengeOf,
  drawingOf,
  exerciseOf,
  helpFact,
  replayOf,
  rulesOf,
  searchGoalOf,
  solvedGameOf,
  viewOptionsOf,
  whyOf,
} from "@/lib/learn/tasks.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { coachVoice } from "@/lib/text/coach.ts";
import { lessonVoice } from "@/lib/text/lessons.ts";
import {
  LazyCardLab,
  LazyDrill,
  LazyDuel,
  LazyExperiment,
  LazyFindLines,
  LazyMenaceLab,
  LazyQuiz,
  LazySpin,
  LazyVersus,
  LazyWhoWon,
  LazyWhy,
} from "./lazy.tsx";
import { PROSE_TAGS, type WithChildren } from "./prose-tags.tsx";
import { proseLines } from "./proseLines.ts";
import { LessonStep } from "./Step.tsx";
import { Exercise } from "./tasks/Exercise.tsx";
import { Find } from "./tasks/Find.tsx";
import { FreePlayTask } from "./tasks/FreePlayTask.tsx";
import { Predict, type Question } from "./tasks/Predict.tsx";
import { Replay } from "./tasks/Replay.tsx";
import { View, VisitsTask } from "./tasks/Views.tsx";

const { say } = lessonVoice;

function ruleOf(child: ReactNode): TagRule | undefined {
  const [name = null] =
    Object.entries(LESSON_TAGS).find(([, tag]) => isValidElement(child) && child.type === tag) ?? [];
  return ruleFor(name);
}

const MoreTag = ({ children }: WithChildren): ReactNode => children;
const isMore = (child: ReactNode): boolean => isValidElement(child) && child.type === MoreTag;
const isBoard = (child: ReactNode): boolean => ["task", "board"].includes(ruleOf(child)?.kind ?? "");

function promptOf({ type, props }: ReactElement<Attributes>): string | undefined {
  if (type === ExerciseTag) return say(exerciseOf(props).prompt);
  if (type === FindTag) return say(huntOf(props).prompt);
  if (type === WhoWonTag) return tasks("who.question");
  if (type === WhyTag) return speaker(why).tell(whyRemark(whyOf(props), WHY_START)).text;
  return props.question;
}

/** A task as it looks on paper: its question and its first position. */
function stillOf(board: ReactNode): ReactNode {
  if (!isValidElement<Attributes>(board) || !ruleOf(board)?.attributes.includes("position")) return null;
  const { position, turn, moves = "", square = "" } = board.props;
  const question = promptOf(board);
  if (board.type === PROSE_TAGS.Diagram) return board;
  return (
    <>
      <PROSE_TAGS.Diagram
        position={position}
        turn={turn}
        moves={board.type === WhyTag ? moves + square : moves}
      />
      {question && <p>{question}</p>}
      {board.type === ExerciseTag && (
        <p>{coachVoice.say({ tag: "coach.title.question", turn: positionOf(board.props).turn })}</p>
      )}
    </>
  );
}

/** In a check, a task that can be asked again on a fresh board is. */
function asCheck(boards: readonly ReactNode[]): ReactNode {
  const questions = boards.flatMap((each) =>
    isValidElement<WithChildren>(each) && each.type === PredictTag ? questionOf(each.props) : [],
  );
  if (questions.length > 0) return <LazyQuiz questions={questions} />;
  const [board] = boards;
  if (!isValidElement<Attributes>(board)) return board;
  if (board.type === WhoWonTag) return <LazyWhoWon boards={endingsLike(positionOf(board.props))} isCheck />;
  if (board.type !== ExerciseTag) return board;
  const { start, prompt } = exerciseOf(board.props);
  return <LazyDrill boards={boardsLike(start)} prompt={say(prompt)} help={say(helpFact(start))} />;
}

interface StepProps extends WithChildren {
  readonly title: string;
  readonly isCheck?: boolean;
}

function StepTag({ title, isCheck, children }: StepProps): ReactNode {
  const parts = Children.toArray(children);
  const boards = parts.filter(isBoard);
  const [board] = boards;
  const prose = parts.filter((part) => !isBoard(part) && !isMore(part));
  return (
    <LessonStep
      title={title}
      prose={prose}
      lines={proseLines(prose)}
      more={parts.find(isMore)}
      still={stillOf(board)}
    >
      {isCheck ? asCheck(boards) : board}
    </LessonStep>
  );
}

function questionOf({ children, ...rest }: WithChildren): Question {
  const given: Attributes = rest;
  const { cells } = positionOf(given);
  return {
    boards: given.other ? [cells, positionOf({ position: given.other }).cells] : [cells],
    question: required(given, "question"),
    hint: required(given, "hint"),
    choices: predictionsOf(given).map(({ label, isRight }) => ({ label: say(label), isRight })),
    // A struck-out line would answer "who has won?".
    before: {
      ...(given.fact !== "ending" && finishedLines(cells)),
      highlights: given.square ? [{ squares: [Number(given.square)] }] : [],
    },
    after: drawingOf(given),
    explanation: children,
  };
}

function PredictTag(given: WithChildren): ReactNode {
  return <Predict {...questionOf(given)} />;
}

function ExerciseTag(given: Attributes): ReactNode {
  const { start, prompt } = exerciseOf(given);
  return <Exercise start={start} prompt={say(prompt)} />;
}

function WhoWonTag(given: Attributes): ReactNode {
  return <LazyWhoWon boards={[positionOf(given)]} />;
}

function WhyTag(given: Attributes): ReactNode {
  return <LazyWhy task={whyOf(given)} />;
}

function FindTag(given: Attributes): ReactNode {
  const { prompt, findings, ...hunt } = huntOf(given);
  const worded = findings.map(({ title, text, more, label, ...finding }) => ({
    ...finding,
    title: say(title),
    text: say(text),
    more: more && say(more),
    label: label && { text: label.text, spoken: say(label.spoken) },
  }));
  return <Find {...hunt} prompt={say(prompt)} findings={worded} />;
}

function viewTag(kind: "tree" | "map" | "search"): (given: Attributes) => ReactNode {
  return function ViewTag(given) {
    return <View kind={kind} start={positionOf(given)} options={viewOptionsOf(given)} />;
  };
}

/** Each tag turns its attributes into data at build time, so the browser gets only the answers. */
export const LESSON_TAGS = {
  ...PROSE_TAGS,
  Step: StepTag,
  Check: (given: StepProps): ReactNode => <StepTag {...given} isCheck />,
  More: MoreTag,
  Predict: PredictTag,
  FreePlay: (given: Attributes): ReactNode => (
    <FreePlayTask start={positionOf(given)} show={overlaysOf(given)} />
  ),
  Spin: (given: Attributes): ReactNode => <LazySpin start={positionOf(given)} />,
  Replay: (given: Attributes): ReactNode => <Replay frames={replayOf(given)} />,
  Exercise: ExerciseTag,
  Find: FindTag,
  WhoWon: WhoWonTag,
  Why: WhyTag,
  Versus: (given: Attributes): ReactNode => <LazyVersus challenge={challengeOf(given)} />,
  Tree: viewTag("tree"),
  GameMap: viewTag("map"),
  Search: viewTag("search"),
  Visits: (given: Attributes): ReactNode => <VisitsTask start={positionOf(given)} />,
  FindLines: (): ReactNode => <LazyFindLines />,
  BuildCards: (): ReactNode => <LazyCardLab part="build" />,
  PlayCards: (): ReactNode => <LazyCardLab part="play" />,
  BeatCards: (given: Attributes): ReactNode => <LazyCardLab part="beat" rules={rulesOf(given)} />,
  SearchCards: (given: Attributes): ReactNode => <LazyCardLab part={searchGoalOf(given)} />,
  PlayMenace: (): ReactNode => <LazyMenaceLab part="play" />,
  TrainMenace: (): ReactNode => <LazyMenaceLab part="train" />,
  TuneMenace: (): ReactNode => <LazyMenaceLab part="tune" />,
  Matchboxes: (): ReactNode => <LazyMenaceLab part="boxes" />,
  Experiment: ({ children, ...given }: WithChildren): ReactNode => (
    <LazyExperiment {...solvedGameOf(given)}>{children}</LazyExperiment>
  ),
  Duel: (given: Attributes): ReactNode => <LazyDuel {...solvedGameOf(given)} />,
} satisfies Record<TagName | "a" | "h2", unknown>;
