import clsx from "clsx";
import type { ReactElement } from "react";
import t from "#messages/tasks";
import type { Choice } from "@/lib/question/kind.ts";
import { questionVoice } from "@/lib/text/questions.ts";
import { Button } from "../ui/Button.tsx";
import { Face } from "../ui/Face.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { Asking } from "./useQuestion.ts";
import styles from "./Question.module.css";

const STROKES = { X: "M8 7L25 25M24 7L7 25", O: "M16 6a10 10 0 1 0 .1 0" };

function Label({ label, picture }: Choice): ReactElement {
  const words = questionVoice.say(label);
  return picture === "X" || picture === "O" ? (
    <>
      <svg className={styles.mark} viewBox="0 0 32 32" aria-hidden="true">
        <path d={STROKES[picture]} stroke={picture === "X" ? "var(--x)" : "var(--o)"} />
      </svg>
      <span className="visually-hidden">{words}</span>
    </>
  ) : (
    <>
      {picture && (picture === "cat" ? <Face who="cat" /> : <Icon name="minus" />)}
      {words}
    </>
  );
}

/** A question's choices, if it has any. */
export function Choices({ asking: { scene, lit, send } }: { readonly asking: Asking }): ReactElement | null {
  const { choices, isClosed } = scene;
  if (!choices) return null;
  const hasPictures = choices.some(({ picture }) => picture);
  return (
    <div
      role="group"
      aria-label={t("your-answer")}
      className={clsx(styles.choices, hasPictures && styles.pictures)}
    >
      {choices.map((choice, index) => (
        <Button
          key={index}
          className={choice.state === "right" ? styles.right : undefined}
          aria-pressed={choice.state !== "open"}
          disabled={isClosed || choice.state !== "open"}
          data-lit={lit === index + 1 || undefined}
          data-once
          data-spoken
          onClick={() => send({ at: index + 1 })}
        >
          <Label {...choice} />
        </Button>
      ))}
    </div>
  );
}
