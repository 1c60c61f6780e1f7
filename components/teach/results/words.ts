import t from "#messages/results";
import { formatBoard, type OwnBoard } from "@/lib/puzzles/boards.ts";
import { choiceFact, CHOICES } from "@/lib/puzzles/quiz.ts";
import type { FirstAnswer } from "@/lib/puzzles/result.ts";
import {
  isPatternCheck,
  outcomeShown,
  type BoardTally,
  type ClassTable,
  type Named,
} from "@/lib/teach/results/table.ts";
import { wordsOfBoards, type SetShelf } from "@/lib/puzzles/shelf.ts";
import { isolated } from "@/lib/text/forms.ts";
import { puzzleVoice } from "@/lib/text/puzzles.ts";

/** A code holds only the boards, so a set's title comes from her `own` copy of it. */
export function setTitle({ key, source, boards }: ClassTable, own: SetShelf): string {
  if (isPatternCheck(source)) return t("set.patterns");
  if (source.kind === "seeded") return t("set.seeded", { ...source.spec, seed: isolated(source.spec.seed) });
  if (source.kind === "proof" || source.kind === "wall") return t(`set.${source.kind}`);
  return wordsOfBoards(own, key.split(",")).title || t("set.boards", { count: boards.length });
}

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

export function pupilName({ name, namesake }: Named): string {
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
