import { useEffect, useRef, type ReactElement, type ReactNode } from "react";
import t from "#messages/practice";
import ui from "#messages/ui";
import themeName from "#messages/themes";
import {
  closingFacts,
  puzzleOf,
  scoreOfRound,
  scoresBySkill,
  type RoundStep,
} from "@/lib/progress/practice/round.ts";
import { specOf } from "@/lib/progress/practice/start.ts";
import { newSeed, puzzleHref } from "@/lib/puzzles/link.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { isolated } from "@/lib/text/forms.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import { SafariNote } from "../progress/SafariNote.tsx";
import { useLearner } from "../progress/store.ts";
import { CLASS } from "../storage/kept.ts";
import { Button, ButtonLink, Row } from "../ui/Button.tsx";
import { ColumnHeads } from "../ui/ColumnHeads.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Link } from "../ui/Link.tsx";
import { WayOn } from "../ui/WayOn.tsx";
import { Coach } from "../coach/Coach.tsx";
import { rich } from "../ui/rich.ts";
import { titleOf } from "./RoundHeader.tsx";
import {
  go,
  rename,
  startAfresh,
  startAgain,
  startForGuest,
  unfinishedGo,
  type OwnedPlace,
} from "./useRound.ts";
import { Ways } from "./Ways.tsx";
import { resultOfRound } from "@/lib/progress/practice/result.ts";
import { ResultCode } from "../progress/ResultCode.tsx";
import styles from "./Summary.module.css";

const MOST_BOARDS = 20;
const MAX_NAME_LENGTH = 40;

const ICONS = {
  right: "tick",
  hinted: "hint",
  shown: "eye",
  repeat: "restart",
  missed: "undo",
  skipped: "next",
} as const;

const bdi = (text: ReactNode): ReactElement => <bdi translate="no">{text}</bdi>;

function ScoreTable({ steps }: { readonly steps: readonly RoundStep[] }): ReactElement {
  return (
    <table className={styles.scores}>
      <ColumnHeads headings={[t("summary.skill"), t("summary.right-first-time")]} />
      <tbody>
        {scoresBySkill(steps).map(({ theme, right, total, isSequel }, index) => (
          <tr key={index}>
            <th scope="row">{isSequel ? t("summary.sequel", { skill: theme }) : themeName(theme)}</th>
            <td>{t("summary.score", { right, total })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Each puzzle, as a link to play it again. A long round shows only its latest slips. */
function Boards({ steps }: { readonly steps: readonly RoundStep[] }): ReactElement | null {
  const shown = steps
    .map((step, index) => ({ step, number: index + 1 }))
    .filter(({ step }) => steps.length <= MOST_BOARDS || step.outcome !== "right")
    .slice(-MOST_BOARDS);
  if (shown.length === 0) return null;
  return (
    <section className={styles.review}>
      <h2>{t("summary.look-again")}</h2>
      <ol className={styles.boards}>
        {shown.map(({ step, number }) => {
          const puzzle = puzzleOf(step);
          const result = step.outcome ?? "skipped";
          return (
            <li key={number} data-result={step.outcome}>
              <Link href={puzzleHref({ puzzle, mixed: false })}>
                <span className="visually-hidden">{t("summary.puzzle", { number })} </span>
                <BoardDrawing cells={puzzle.position.cells} decorative />
                <span className={styles.result}>
                  <Icon name={ICONS[result]} />
                  {t(`result.${result}`)}
                </span>
              </Link>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** The end of a round. For a set it is a result card, to show or print. */
export function Summary({
  place,
  title,
}: {
  readonly place: OwnedPlace;
  readonly title: string;
}): ReactElement {
  const { round, owner } = place;
  const { kind, steps, name } = round;
  const spec = specOf(round);
  const isSet = kind === "set";
  const learner = useLearner();
  // Nothing in a repeat can be right first time, so it has no score.
  const isRepeat = round.sitting === "again";
  const scoreHeading = kind === "streak" ? "summary.streak-heading" : "summary.heading";
  const unfinished = isSet && unfinishedGo(place);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <div className={styles.summary} data-once>
      <div className={styles.column}>
        <div className={`${styles.screenOnly} ${styles.guide} not-presented`}>
          <Coach
            message={{
              tone: kind === "streak" ? "neutral" : "good",
              title: t("summary.cheer", { kind }),
              text: "",
            }}
          />
        </div>
        <section className={styles.card} aria-label={t(isSet ? "card.label" : "summary.label")}>
          <h1 ref={heading} tabIndex={-1} data-spoken>
            {rich(
              t.parts(isRepeat ? "summary.repeat-heading" : scoreHeading, {
                title: isolated(title) || titleOf(round),
                right: scoreOfRound(round),
                total: steps.length,
                kicker: (text) => <span className={styles.kicker}>{text}</span>,
                score: (text) => <span className={styles.score}>{text}</span>,
              }),
            )}
          </h1>
          {isSet ? (
            <>
              <label className={`${styles.nameField} not-presented not-in-class embedded-too`}>
                {t("card.name-field")}
                <input
                  type="text"
                  autoComplete="off"
                  maxLength={MAX_NAME_LENGTH}
                  value={name}
                  onChange={(event) => rename(place, event.target.value)}
                />
              </label>
              <p className={styles.printedName}>{rich(t.parts("card.name", { name, bdi }))}</p>
            </>
          ) : (
            learner && owner !== CLASS && <p>{speaker(t).say(closingFacts(round, learner))}</p>
          )}
          {!isRepeat && <ScoreTable steps={steps} />}
          {owner === CLASS ? (
            <p className={styles.small}>{t("note.class")}</p>
          ) : (
            round.sitting !== "own" && <p className={styles.small}>{t(`note.${round.sitting}`)}</p>
          )}
          {spec && (
            <p className={styles.small}>{rich(t.parts("card.small-print", { seed: spec.seed, bdi }))}</p>
          )}
          {round.firstGo && (
            <p>
              {t("card.first-go", {
                right: scoreOfRound({ ...round, ...round.firstGo }),
                total: steps.length,
              })}
            </p>
          )}
          <p className="only-in-class">{ui("teacher-has-it")}</p>
          {isSet && <ResultCode result={resultOfRound(round)} />}
        </section>
        <Row className={`${styles.screenOnly} not-presented not-in-class embedded-too`}>
          {isSet ? (
            <>
              {unfinished && <WayOn onClick={() => go(unfinished)}>{t("button.unfinished")}</WayOn>}
              {spec && (
                <Button
                  look={unfinished ? undefined : "primary"}
                  onClick={() =>
                    startAfresh(
                      {
                        kind: "set",
                        spec: { ...spec, seed: newSeed(Math.random) },
                        exactCount: false,
                      },
                      { sitting: round.sitting === "guest" ? "guest" : "own" },
                    )
                  }
                >
                  {t("button.more-alike")}
                </Button>
              )}
              <Button icon="person" onClick={() => startForGuest(round)}>
                {t("button.next-pupil")}
              </Button>
              <Button className="not-embedded" icon="print" onClick={() => print()}>
                {t("button.print")}
              </Button>
              <Button look="quiet" icon="restart" onClick={() => startAgain(round)}>
                {t("button.same-set")}
              </Button>
            </>
          ) : (
            <WayOn onClick={() => startAfresh({ kind: kind === "streak" ? kind : "practice" })}>
              {t(kind === "streak" ? "button.another-streak" : "button.another-round")}
            </WayOn>
          )}
          <ButtonLink className="not-embedded" look="quiet" icon="tick" href="/progress/">
            {t("your-progress")}
          </ButtonLink>
        </Row>
      </div>
      <div className={`${styles.column} ${styles.screenOnly} not-presented not-in-class`}>
        <Boards steps={steps} />
        <Ways shown={round} />
        <SafariNote />
      </div>
    </div>
  );
}
