import type { ReactElement } from "react";
import type { Choice } from "@/lib/question/kind.ts";
import { Face } from "../ui/Face.tsx";
import { Icon } from "../ui/Icon.tsx";
import styles from "./Question.module.css";

const STROKES = { X: "M8 7L25 25M24 7L7 25", O: "M16 6a10 10 0 1 0 .1 0" };

export function ChoiceLabel({
  words,
  picture,
}: { readonly words: string } & Pick<Choice, "picture">): ReactElement {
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
