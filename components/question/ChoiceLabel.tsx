import type { ReactElement } from "react";
import type { Choice } from "@/lib/question/kind.ts";
import { MarkPicture } from "../board/Marks.tsx";
import { Face } from "../ui/Face.tsx";
import { Icon } from "../ui/Icon.tsx";

export function ChoiceLabel({
  words,
  picture,
}: { readonly words: string } & Pick<Choice, "picture">): ReactElement {
  return picture === "X" || picture === "O" ? (
    <>
      <MarkPicture mark={picture} />
      <span className="visually-hidden">{words}</span>
    </>
  ) : (
    <>
      {picture && (picture === "cat" ? <Face who="cat" /> : <Icon name="none" />)}
      {words}
    </>
  );
}
