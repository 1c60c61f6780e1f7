import { useRef, type MouseEvent, type ReactNode } from "react";
import t from "#messages/learn";
import { stepId } from "@/lib/learn/steps.ts";
import { endOfRoad, lessonAfter, lessonHref, PROOF_HREF, type LessonSummary } from "@/lib/progress/course.ts";
import type { LearnerRecord } from "@/lib/progress/format.ts";
import { focusBoardIn } from "../board/focus.ts";
import { pointAtTask } from "../guide/Attention.tsx";
import { seatedLearner } from "../stage/seat.ts";
import { WayOn, WayOnLink } from "../ui/WayOn.tsx";
import type { Offer } from "./context.ts";
import styles from "./Lesson.module.css";

/** A finger that comes back this soon is drumming, and has not looked at the new step. */
const DRUMMING_MS = 2000;

interface StepProps {
  readonly index: number;
  readonly offer: Offer | null;
  readonly isFinished: boolean;
  /** It was finished on an earlier visit. */
  readonly isTicked: boolean;
  readonly onNext: () => void;
}

/** A step can always be skipped, but the way on is bold only once its task wants nothing more. */
export function StepWayOn({ index, offer, isFinished, isTicked, onNext }: StepProps): ReactNode {
  const tappedAt = useRef(-Infinity);
  // Safari's clicks do not say what made them.
  const isFinger = useRef(false);
  const isDue = offer ? !offer.isEarly : isFinished;

  function onClick({ timeStamp, detail }: MouseEvent): void {
    const isDrumming = isFinger.current && detail > 0 && timeStamp - tappedAt.current < DRUMMING_MS;
    tappedAt.current = timeStamp;
    if (!isDue && isDrumming) return pointAtTask();
    if (!offer?.onTake) return onNext();
    offer.onTake();
    const step = document.getElementById(stepId(index));
    // A question with choices is read from its top. A replay has neither, and leaves the focus here.
    if (step?.querySelector("[aria-pressed]")) step.querySelector("h2")?.focus();
    else focusBoardIn(step);
  }

  return (
    <WayOn
      className={styles.next}
      isDue={isDue}
      onPointerDown={({ pointerType }) => (isFinger.current = pointerType === "touch")}
      onClick={onClick}
    >
      {offer?.label ?? t(isDue || isTicked ? "step.next" : "step.skip")}
    </WayOn>
  );
}

interface EndProps {
  readonly lesson: LessonSummary;
  readonly course: readonly LessonSummary[];
  readonly record: LearnerRecord;
  readonly isFromProof: boolean;
}

/** From a lesson that is done. */
export function EndWayOn({ lesson, course, record, isFromProof }: EndProps): ReactNode {
  // In a live class it is the teacher who chooses what comes next.
  if (seatedLearner() && !isFromProof) return null;
  const isProofNext = isFromProof || (lesson.slug === endOfRoad(course)?.slug && !record.certificate);
  const next = lessonAfter(record, course, lesson);
  return isProofNext ? (
    <WayOnLink className={styles.next} href={PROOF_HREF}>
      {t(isFromProof ? "proof.back" : "proof.to-do")}
    </WayOnLink>
  ) : (
    <WayOnLink className={styles.next} href={next ? lessonHref(next.slug) : "/learn/"}>
      {next ? t("end.next", { title: next.title }) : t("end.back")}
    </WayOnLink>
  );
}
