import clsx from "clsx";
import { memo, type ReactElement } from "react";
import type { Mark } from "@/lib/game/board.ts";
import type { Result } from "@/lib/game/position.ts";
import { CHARACTERS, DARK, PINK, type Character, type Shape } from "./characters.ts";
import styles from "./Face.module.css";

/** The character's own: "won" is its win, not the learner's. */
export type Mood = "ready" | "thinking" | "won" | "lost";

/** How the character who plays `mark` feels about a game. */
export function moodOf(mark: Mark, turn: Mark, ending: Result | null): Mood {
  if (!ending) return turn === mark ? "thinking" : "ready";
  return ending === "draw" ? "ready" : ending === mark ? "won" : "lost";
}

/** The other games' opponents borrow the face of the one that they are most like. */
const FACES = {
  ...CHARACTERS,
  careful: CHARACTERS.blocker,
  dodger: CHARACTERS.finisher,
  exact: CHARACTERS.perfect,
};

const MOUTHS: Readonly<Record<Exclude<Mood, "ready">, readonly Shape[]>> = {
  thinking: [["M-3 2Q1 0 5 1"]],
  won: [["M-6-1Q0 1 6-1Q5 7 0 7Q-5 7-6-1Z", PINK]],
  // Surprised, and no worse: nobody should be sorry to win.
  lost: [["M0 0a2.6 3 0 1 0 .1 0Z", PINK]],
};

export function Shapes({ shapes }: { readonly shapes: readonly Shape[] }): ReactElement[] {
  return shapes.map(([path, fill]) => <path key={path} d={path} fill={fill} />);
}

function Eye({ mood, side }: { readonly mood: Mood; readonly side: number }): ReactElement {
  if (mood === "won") return <path d="M-3.2 1.5Q0-4 3.2 1.5" />;
  if (mood === "lost") return <path d={`M${2.5 * side}-2.7L${-2.5 * side} 0L${2.5 * side} 2.7`} />;
  return (
    <g stroke="none" transform={mood === "thinking" ? "translate(2 -2)" : undefined}>
      <ellipse rx="2.8" ry="3.4" fill={DARK} />
      <circle cx="0.9" cy="-1.3" r="1" fill="#fff" />
    </g>
  );
}

interface Props {
  readonly who: keyof typeof FACES;
  readonly mood?: Mood;
  readonly className?: string;
}

/** A character's face, as wide as `--face`. It is only for the eye, so its name must be nearby. */
export const Face = memo(function Face({ who, mood = "ready", className }: Props): ReactElement {
  const { head, patches, details, eyes, mouthDown, smile, tilt = 0 }: Character = FACES[who];
  return (
    <svg
      className={clsx(styles.face, className)}
      viewBox="0 0 64 64"
      aria-hidden="true"
      data-face={who}
      data-mood={mood}
    >
      <g transform={`rotate(${tilt + (mood === "thinking" ? 6 : 0)} 32 38)`}>
        <Shapes shapes={head} />
        <g stroke="none">
          <Shapes shapes={patches} />
        </g>
        <g stroke={DARK} strokeWidth="1.8">
          <Shapes shapes={details} />
          {[-1, 1].map((side) => (
            <g key={side} transform={`translate(${32 + side * eyes[0]} ${eyes[1]})`}>
              <Eye mood={mood} side={side} />
            </g>
          ))}
          <g transform={`translate(32 ${mouthDown})`}>
            <Shapes shapes={mood === "ready" ? smile : MOUTHS[mood]} />
          </g>
        </g>
      </g>
      {mood === "thinking" && <path d="M66 18v.1M70 11v.1M72 3v.1" strokeWidth="4" />}
    </svg>
  );
});
