import clsx from "clsx";
import type { ReactElement } from "react";
import t from "#messages/tasks";
import { questionVoice } from "@/lib/text/questions.ts";
import { Button } from "../ui/Button.tsx";
import { ChoiceLabel } from "./ChoiceLabel.tsx";
import type { Asking } from "./useQuestion.ts";
import styles from "./Question.module.css";

/** A question's choices, if it has any. */
export function Choices({ asking: { scene, lit, send } }: { readonly asking: Asking }): ReactElement | null {
  const { choices, isClosed } = scene;
  if (!choices) return null;
  const hasPictures = choices.some(({ picture }) => picture);
  return (
    <div
      role="group"
      aria-label={t("your-answer")}
      data-spoken={hasPictures ? t("who.choices") : undefined}
      data-asks={isClosed ? undefined : "choices"}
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
          data-spoken={!hasPictures || undefined}
          onClick={() => send({ at: index + 1 })}
        >
          <ChoiceLabel words={questionVoice.say(choice.label)} picture={choice.picture} />
        </Button>
      ))}
    </div>
  );
}
