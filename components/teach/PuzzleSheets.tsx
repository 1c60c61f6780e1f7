import type { ReactElement, ReactNode } from "react";
import t from "#messages/sheets";
import themeName from "#messages/themes";
import { answerAnnotations, answersOf, questionOf } from "@/lib/puzzles/answers.ts";
import type { SetWords } from "@/lib/puzzles/boards.ts";
import type { PuzzleSet, SetSpec } from "@/lib/puzzles/set.ts";
import { isQuiz } from "@/lib/puzzles/themes.ts";
import { slowerWins, type NumberedPuzzle } from "@/lib/teach/handouts.ts";
import { isolated } from "@/lib/text/forms.ts";
import { puzzleVoice } from "@/lib/text/puzzles.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import { rich } from "../ui/rich.ts";
import { bold, PaperSheet } from "./Paper.tsx";
import styles from "./Sheets.module.css";

const { say } = puzzleVoice;

function Question({
  puzzle,
  mixed,
  note,
}: {
  readonly puzzle: NumberedPuzzle;
  readonly mixed: boolean;
  readonly note?: string;
}): ReactElement {
  const { turn, prompt, choices } = questionOf(puzzle, mixed);
  return (
    <li>
      <p>
        <b>
          {puzzle.number}. {turn && `${say(turn)}.`}
        </b>
        {turn && <br />}
        {say(prompt)}
        {note && (
          <i className={styles.teacherNote} dir="auto">
            {note}
          </i>
        )}
      </p>
      <div>
        <BoardDrawing cells={puzzle.position.cells} />
        <p className={styles.choices}>
          {choices.map(say).map((choice) => (
            <span key={choice}>{choice}</span>
          ))}
        </p>
      </div>
    </li>
  );
}

function instructionsFor(page: readonly NumberedPuzzle[]): string {
  const quizzes = page.filter(({ theme }) => isQuiz(theme)).length;
  if (quizzes === 0) return t("worksheet.draw");
  return quizzes === page.length ? t("worksheet.tick") : t("worksheet.draw-or-tick");
}

interface PuzzleSheetsProps {
  readonly pages: readonly (readonly NumberedPuzzle[])[];
  readonly spec: SetSpec | null;
  readonly words: SetWords;
}

export function PuzzleSheets({ pages, spec, words }: PuzzleSheetsProps): ReactElement[] {
  return pages.map((page, index) => (
    <PaperSheet
      key={index}
      title={
        words.title
          ? t("worksheet.own-page", { title: isolated(words.title), page: index + 1 })
          : t("worksheet.page", { page: index + 1 })
      }
      blanks={[t("worksheet.name")]}
      note={spec ? `${instructionsFor(page)} ${t("worksheet.code", spec)}` : instructionsFor(page)}
    >
      <ol className={styles.puzzles}>
        {page.map((puzzle) => (
          <Question
            key={puzzle.number}
            puzzle={puzzle}
            mixed={spec?.themes.length !== 1}
            note={words.notes[puzzle.number - 1]}
          />
        ))}
      </ol>
    </PaperSheet>
  ));
}

/** The answer in bold, then why. A reason that opens with the answer does not say it twice. */
function answerParts({ label, reason }: ReturnType<typeof answersOf>[number]): ReactNode[] {
  const [first, ...rest] = reason;
  const others = rest.map((fact) => ` ${say(fact)}`);
  if (first?.tag === "coach.won") return [...t.parts("key.has-won", { ...first, b: bold }), ...others];
  if (first?.tag === "puzzles.no-line-yet") return [...t.parts("key.no-line-yet", { b: bold }), ...others];
  return t.parts("key.answer", { label: say(label), reason: say(reason), b: bold });
}

function Answer({ puzzle }: { readonly puzzle: NumberedPuzzle }): ReactElement {
  const { turn } = questionOf(puzzle, false);
  const slower = slowerWins(puzzle);
  return (
    <li>
      <div>
        <p>
          <b>{puzzle.number}.</b> {themeName(puzzle.theme)}
          {turn && ` · ${say(turn)}`}
        </p>
        {answersOf(puzzle).map((answer) => (
          <p key={answer.square}>{rich(answerParts(answer))}</p>
        ))}
        {slower.length > 0 && <p>{t("key.slower", { squares: slower })}</p>}
      </div>
      {/* Highlighter would print as grey, and the words name the same lines. */}
      <BoardDrawing
        cells={puzzle.position.cells}
        annotations={{ ...answerAnnotations(puzzle), highlights: [] }}
      />
    </li>
  );
}

interface AnswerKeyProps {
  readonly puzzles: readonly NumberedPuzzle[];
  readonly spec: SetSpec | null;
  readonly title: string;
  readonly shortfall: PuzzleSet["shortfall"];
}

export function AnswerKey({ puzzles, spec, title, shortfall }: AnswerKeyProps): ReactElement {
  const note = [
    spec
      ? t("key.source", { ...spec, count: spec.themes.length })
      : title && t("key.own-source", { title: isolated(title) }),
    puzzles.every(({ theme }) => isQuiz(theme)) ? null : t("key.stars"),
    shortfall && say(shortfall),
  ];
  return (
    <PaperSheet title={t("key.title")} note={note.filter(Boolean).join(" ")}>
      <ol className={styles.answers}>
        {puzzles.map((puzzle) => (
          <Answer key={puzzle.number} puzzle={puzzle} />
        ))}
      </ol>
    </PaperSheet>
  );
}
