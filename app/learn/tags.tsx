// What draws each tag of a lesson. Attributes become data at build time, so the browser loads no parser.
import { Children, isValidElement, type ReactElement, type ReactNode } from "react";
import { CardLab, FifteenLab, MenaceLab } from "@/components/labs/lazy.tsx";
import { PROSE_TAGS, type WithChildren } from "@/components/learn/prose-tags.tsx";
import { GoOn } from "@/components/learn/GoOn.tsx";
import { proseLines } from "@/components/learn/proseLines.ts";
import { LessonStep } from "@/components/learn/Step.tsx";
import { Ask } from "@/components/learn/tasks/Ask.tsx";
import { Duel, Experiment, FreePlay, Spin } from "@/components/learn/tasks/sidePaths.ts";
import { Replay } from "@/components/learn/tasks/Replay.tsx";
import { Versus } from "@/components/learn/tasks/Versus.tsx";
import { View, VisitsTask } from "@/components/learn/tasks/Views.tsx";
import { overlaysOf, positionOf, type Attributes } from "@/lib/learn/attributes.ts";
import { QUESTION_TAGS, seriesFor, type QuestionTag } from "@/lib/learn/questions.ts";
import { ruleFor, type TagName } from "@/lib/learn/tags.ts";
import {
  challengeOf,
  replayOf,
  rulesOf,
  searchGoalOf,
  solvedGameOf,
  viewOptionsOf,
} from "@/lib/learn/tasks.ts";
import { kindOf, type Question } from "@/lib/question/kinds.ts";
import { lessonVoice } from "@/lib/text/lessons.ts";
import { questionVoice } from "@/lib/text/questions.ts";

type Tag = ReactElement<Attributes>;

function nameOf(child: ReactNode): string | null {
  return (
    Object.entries(LESSON_TAGS).find(([, tag]) => isValidElement(child) && child.type === tag)?.[0] ?? null
  );
}

const isMore = (child: ReactNode): boolean => nameOf(child) === "More";
const isBoard = (child: ReactNode): child is Tag =>
  ["task", "board"].includes(ruleFor(nameOf(child))?.kind ?? "");

function questionIn(tag: Tag): Question | [] {
  const name = nameOf(tag) ?? "";
  return name in QUESTION_TAGS ? QUESTION_TAGS[name as QuestionTag].read(tag.props, lessonVoice.say) : [];
}

/** A task as it looks on paper: its first position and its question. */
function stillOf(board: Tag | undefined, question: Question | undefined): ReactNode {
  if (!board || !ruleFor(nameOf(board))?.attributes.includes("position")) return null;
  if (board.type === PROSE_TAGS.Diagram) return board;
  const { position, turn, moves = "", square = "" } = board.props;
  const prompt = question && questionVoice.tell(kindOf(question).prompt(question));
  return (
    <>
      <PROSE_TAGS.Diagram
        position={position}
        turn={turn}
        moves={question?.kind === "why" ? moves + square : moves}
      />
      {prompt && <p>{prompt.text || prompt.title}</p>}
      {question?.kind === "move" && (
        <p>{questionVoice.say({ tag: "coach.title.question", turn: question.position.turn })}</p>
      )}
    </>
  );
}

interface StepProps extends WithChildren {
  readonly title: string;
  readonly isCheck?: boolean;
}

function StepTag({ title, isCheck, children }: StepProps): ReactNode {
  const parts: ReactNode[] = Children.toArray(children);
  const boards = parts.filter(isBoard);
  const prose = parts.filter((part) => !isBoard(part) && !isMore(part));
  const written = boards.flatMap(questionIn);
  const [[board], [question]] = [boards, written];
  const series = isCheck && question ? seriesFor(question, written) : null;
  return (
    <LessonStep
      title={title}
      prose={prose}
      lines={proseLines(prose)}
      more={parts.find(isMore)}
      still={stillOf(board, question)}
      goOn={ruleFor(nameOf(board))?.kind === "board" && <GoOn />}
    >
      {question ? (
        <Ask
          questions={series ?? written}
          explanations={boards.map(({ props }) => props.children)}
          isCheck={series !== null}
        />
      ) : (
        board
      )}
    </LessonStep>
  );
}

function viewTag(kind: "tree" | "map" | "search"): (given: Attributes) => ReactNode {
  return function ViewTag(given) {
    return <View kind={kind} start={positionOf(given)} options={viewOptionsOf(given)} />;
  };
}

/** A question's tag is only read, by its step. */
const QUESTIONS = Object.fromEntries(Object.keys(QUESTION_TAGS).map((name) => [name, () => null]));

export const LESSON_TAGS = {
  ...PROSE_TAGS,
  ...(QUESTIONS as Record<QuestionTag, () => null>),
  Step: StepTag,
  Extra: (given: StepProps): ReactNode => <StepTag {...given} />,
  Check: (given: StepProps): ReactNode => <StepTag {...given} isCheck />,
  More: ({ children }: WithChildren): ReactNode => children,
  FreePlay: (given: Attributes): ReactNode => <FreePlay start={positionOf(given)} show={overlaysOf(given)} />,
  Spin: (given: Attributes): ReactNode => <Spin start={positionOf(given)} />,
  Replay: (given: Attributes): ReactNode => <Replay frames={replayOf(given)} />,
  Versus: (given: Attributes): ReactNode => <Versus challenge={challengeOf(given)} />,
  Tree: viewTag("tree"),
  GameMap: viewTag("map"),
  Search: viewTag("search"),
  Visits: (given: Attributes): ReactNode => <VisitsTask start={positionOf(given)} />,
  BuildCards: (): ReactNode => <CardLab part="build" />,
  PlayCards: (): ReactNode => <CardLab part="play" />,
  BeatCards: (given: Attributes): ReactNode => <CardLab part="beat" rules={rulesOf(given)} />,
  SearchCards: (given: Attributes): ReactNode => <CardLab part={searchGoalOf(given)} />,
  PlayMenace: (): ReactNode => <MenaceLab part="play" />,
  TrainMenace: (): ReactNode => <MenaceLab part="train" />,
  TuneMenace: (): ReactNode => <MenaceLab part="tune" />,
  Matchboxes: (): ReactNode => <MenaceLab part="boxes" />,
  PlayFifteen: (): ReactNode => <FifteenLab part="play" />,
  MagicSquare: (): ReactNode => <FifteenLab part="sums" />,
  HoldFifteen: (): ReactNode => <FifteenLab part="rematch" />,
  Experiment: ({ children, ...given }: WithChildren): ReactNode => (
    <Experiment {...solvedGameOf(given)}>{children}</Experiment>
  ),
  Duel: (given: Attributes): ReactNode => <Duel {...solvedGameOf(given)} />,
} satisfies Record<TagName | "a" | "h2", unknown>;
