import { memo, type ReactElement } from "react";
import type { Tone } from "@/lib/game/facts.ts";
import styles from "./Pip.module.css";

/** From the shoulder to the hand, on its right as we see it. The other arm is a mirror's. */
const ARMS = { down: "M51 46q7 3 7 10", up: "M51 45q9-3 9-14", out: "M51 47q6 1 10-4" } as const;

const POSES = {
  neutral: { arms: ["down", "out"], brows: "", mouth: "M27 48q5 5 10 0" },
  good: { arms: ["up", "up"], brows: "", mouth: "M26 46q6 2 12 0q-1 8-6 8t-6-8Z" },
  fair: { arms: ["down", "down"], brows: "M19 28.5l8-1M37 26q4-3 8 0", mouth: "M28 50q3-2 8-1" },
  // Taken aback, and never cross: a mistake is only something to look at together.
  bad: { arms: ["out", "out"], brows: "M19 29l7-3M45 29l-7-3", mouth: "M32 47a2.6 3 0 1 0 .1 0Z" },
} as const;

/** The guide: a stub of pencil. Its eyes follow `--gaze-x` and `--gaze-y`, and its face the tone of what it says. */
export const Pip = memo(function Pip({ tone }: { readonly tone: Tone }): ReactElement {
  const { arms, brows, mouth } = POSES[tone];
  return (
    <svg className={styles.pip} viewBox="0 0 64 76" aria-hidden="true" data-guide={tone}>
      {arms.map((arm, side) => (
        <path
          key={side}
          d={ARMS[arm]}
          strokeWidth="3"
          transform={side ? undefined : "matrix(-1 0 0 1 64 0)"}
        />
      ))}
      <path d="M14 63H50V66Q50 74 42 74H22Q14 74 14 66Z" fill="#f4919b" />
      <path d="M13 23L29 4Q32 1 35 4L51 23V57H13Z" fill="#fbe9cf" />
      <path d="M13 57H51V64H13Z" fill="#a9cdf5" />
      <g stroke="#26221c" strokeWidth="1.8">
        <path d="M25 9L29 4Q32 1 35 4L39 9Q32 13 25 9Z" fill="#4a4336" />
        <path d="M13 23q6 4 12-2q7 6 14 0q6 6 12 2V57H13Z" fill="#f9cf4a" />
        <path d="M17 47h3M44 47h3" stroke="#f4919b" strokeWidth="4" />
        {tone === "good" ? (
          <path d="M19 39q4.5-8 9 0M36 39q4.5-8 9 0" strokeWidth="2.4" />
        ) : (
          <g className={styles.eyes}>
            <ellipse cx="24" cy="37" rx="6.5" ry="7" fill="#fff" />
            <ellipse cx="40" cy="37" rx="6.5" ry="7" fill="#fff" />
            <g className={styles.pupils}>
              <path d="M24 37v.1M40 37v.1" strokeWidth="7" />
              <path d="M25 35.7v.1M41 35.7v.1" stroke="#fff" strokeWidth="2" />
            </g>
          </g>
        )}
        <path d={brows} />
        <path d={mouth} fill={mouth.endsWith("Z") ? "#e4574b" : undefined} />
      </g>
    </svg>
  );
});
