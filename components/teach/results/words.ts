import t from "#messages/results";
import { formatBoard, type OwnBoard } from "@/lib/puzzles/boards.ts";
import { choiceFact, CHOICES } from "@/lib/puzzles/quiz.ts";
import type { FirstAnswer } from "@/lib/puzzles/result.ts";
import { outcomeShown, type BoardTally, type ClassTable, type PupilRow } from "@/lib/teach/results/table.ts";
import { puzzleVoice } from "@/lib/text/puzzles.ts";

export function choiceName({ quiz }: OwnBoard, choice: number): string {
  const winner = CHOICES[choice - 1] ?? "neither";
  return puzzleVoice.say(quiz ? choiceFact(quiz, winner) : { tag: "puzzles.choice.square", square: choice });
}

/** A table has thousands of cells, and only a few dozen different things to say. */
const worded = new Map<string, string>();

export function answerName(column: BoardTally, answer: FirstAnswer): string {
  const [{ board }, { choice }, outcome] = [column, answer, outcomeShown(column, answer)];
  const key = `${board.quiz} ${outcome} ${choice}`;
  const name =
    worded.get(key) ??
    (choice
      ? t("answer", { outcome: t(`outcome.${outcome}`), choice: choiceName(board, choice) })
      : t(`outcome.${outcome}`));
  worded.set(key, name);
  return name;
}

export function pupilName({ name, namesake }: PupilRow): string {
  const shown = name || t("table.unnamed");
  return namesake ? t("table.namesake", { name: shown, number: namesake }) : shown;
}

export function csvRows({ boards, pupils }: ClassTable): (string | number)[][] {
  return [
    [
      t("table.pupil"),
      t("csv.right"),
      t("csv.asked"),
      ...boards.map(({ number, board }) => t("csv.board", { number, board: formatBoard(board) })),
    ],
    ...pupils.map((pupil) => [
      pupilName(pupil),
      pupil.right,
      pupil.asked,
      ...boards.map((column, index) => {
        const answer = pupil.answers[index];
        return answer ? answerName(column, answer) : "";
      }),
    ]),
  ];
}
