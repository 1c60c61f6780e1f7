"use client";

import { useState, type ReactElement } from "react";
import t from "#messages/next-step";
import type { CourseLesson } from "@/lib/progress/course.ts";
import { NO_RECORD } from "@/lib/progress/format.ts";
import { hasStarted, nextStep } from "@/lib/progress/next-step.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { isolated } from "@/lib/text/forms.ts";
import { Link } from "../ui/Link.tsx";
import { WayOnLink } from "../ui/WayOn.tsx";
import { useLearner } from "./store.ts";
import styles from "./NextStep.module.css";

const { say } = speaker(t);
const NEWCOMER = { id: "", nickname: "", ...NO_RECORD };

interface Props {
  readonly course: readonly CourseLesson[];
  /** Also link to the progress page, once there is something to see there. */
  readonly linked?: boolean;
  readonly isDue?: boolean;
}

/** The one thing to do next. The prerendered page offers a newcomer's, in room kept for any other. */
export function NextStep({ course, linked = false, isDue }: Props): ReactElement {
  const learner = useLearner() ?? NEWCOMER;
  const [now] = useState(Date.now);
  const { href, label, why } = nextStep(learner, course, now);
  return (
    <div className={styles.next}>
      <WayOnLink href={href} isDue={isDue}>
        {say(label)}
      </WayOnLink>
      <p>
        {say(why)}{" "}
        {linked && (hasStarted(learner) || learner.nickname) && (
          <Link href="/progress/">
            {learner.nickname
              ? t("progress-of", { nickname: isolated(learner.nickname) })
              : t("your-progress")}
          </Link>
        )}
      </p>
    </div>
  );
}
