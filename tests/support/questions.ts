import { readdirSync, readFileSync } from "node:fs";
import { attributesOf, parseMdx } from "../../lib/learn/parse.ts";
import { QUESTION_TAGS, seriesFor } from "../../lib/learn/questions.ts";
import { afterAction, newGo, scenesOf } from "../../lib/question/go.ts";
import { lessonVoice } from "../../lib/text/lessons.ts";

/** A go after these actions, of which a number is a square or a choice. */
export function goAt(question, ...actions) {
  let go = newGo(question);
  const replies = actions.flatMap((action) => {
    const next = afterAction(question, go, typeof action === "number" ? { at: action } : action);
    go = next.go;
    return next.reply ?? [];
  });
  const scenes = scenesOf(question, go);
  return { go, replies, scenes, first: scenes[0], last: scenes.at(-1) };
}

export const tryMoves = (position, ...actions) => goAt({ kind: "move", position }, ...actions);

/** Every question that the English lessons can ask. */
export function lessonQuestions() {
  return readdirSync("content/en/lessons")
    .flatMap((file) => parseMdx(readFileSync(`content/en/lessons/${file}`, "utf8")).children)
    .flatMap((step) => {
      const written = (step.children ?? []).flatMap(
        (node) => QUESTION_TAGS[node.name]?.read(attributesOf(node), lessonVoice.say) ?? [],
      );
      return (step.name === "Check" && written[0] && seriesFor(written[0], written)) || written;
    });
}
