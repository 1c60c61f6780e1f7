// Does a lesson's tasks in the browser as a learner who knows the answers would.
import { readdirSync, readFileSync } from "node:fs";
import englishNames from "#messages/names";
import { modelMove } from "../../lib/coach/model-move.ts";
import { LINES } from "../../lib/game/lines.ts";
import { predictionsOf } from "../../lib/learn/figures.ts";
import { attributesOf, parseMdx } from "../../lib/learn/parse.ts";
import { QUESTION_TAGS } from "../../lib/learn/questions.ts";
import { ruleFor } from "../../lib/learn/tags.ts";
import { challengeOf } from "../../lib/learn/tasks.ts";
import { choiceFact, rightChoice } from "../../lib/puzzles/quiz.ts";
import { huntOf } from "../../lib/question/hunts.ts";
import { speaker } from "../../lib/text/catalogue.ts";
import { boardText, button, playSquares, square } from "./fixtures.ts";

const FOLDER = new URL("../../content/en/lessons/", import.meta.url);

export const LESSONS = readdirSync(FOLDER).map((file) => ({
  slug: file.replace(".mdx", ""),
  isMain: /^road: main$/m.test(readFileSync(new URL(file, FOLDER), "utf8")),
  steps: parseMdx(readFileSync(new URL(file, FOLDER), "utf8"))
    .children.filter((node) => node.type === "mdxJsxFlowElement")
    .map((step) => {
      const board = step.children.find((node) =>
        ["task", "board"].includes(ruleFor(node.name ?? null)?.kind),
      );
      return {
        isCheck: step.name === "Check",
        isExtra: step.name === "Extra",
        tag: board.name,
        given: attributesOf(board),
      };
    }),
}));

/** A language's compiled messages, by file. */
export async function wordsIn(language) {
  const files = ["cards", "challenge", "coach", "learn", "learn-facts", "names", "puzzles", "tasks"];
  const load = async (file) => [file, (await import(`../../.messages/${language}/${file}.ts`)).default];
  return Object.fromEntries(await Promise.all(files.map(load)));
}

/** Plays the best move whenever the coach's title is one of `asking`, and waits at `waiting`. Needs `page.clock`. */
async function playWell(step, mark, asking, waiting) {
  for (;;) {
    const title = await step.getByRole("status").locator("p").first().innerText();
    if (title === waiting) await step.page().clock.runFor(1200);
    else if (!asking.includes(title)) return;
    else await square(step, modelMove({ cells: [...(await boardText(step))], turn: mark })).click();
  }
}

/** A task's way on: the lesson's Next button or, on one page or a projector, the task's own. */
const goOn = async (step, name) =>
  button((await button(step, name).count()) > 0 ? step : step.page(), name).click();

/** Two squares of each line. The one where a fork's lines cross is left alone, as two quick taps on it would be one. */
export function whyTaps(given) {
  const { answers, needed } = QUESTION_TAGS.Why.read(given).task;
  return answers
    .slice(0, needed)
    .flatMap((answer) => answer.filter((each) => needed === 1 || each !== Number(given.square)).slice(0, 2));
}

/** How to do each kind of task on a page that has these words. */
export const tasksWith = ({ cards, challenge, coach, "learn-facts": facts, names, puzzles, tasks }) => ({
  WhoWon(step, given) {
    const { theme, position } = QUESTION_TAGS.WhoWon.read(given);
    return button(step, speaker(puzzles).say(choiceFact(theme, rightChoice(theme, position)))).click();
  },
  Why: (step, given) => playSquares(step, whyTaps(given)),
  Exercise(step, given) {
    const me = QUESTION_TAGS.Exercise.read(given).position.turn;
    return playWell(step, me, [tasks("you-are", { me }), coach("title.keep-going")], coach("title.right"));
  },
  Find(step, given) {
    const { targets, needed } = huntOf(QUESTION_TAGS.Find.read(given));
    return playSquares(step, targets.slice(0, needed));
  },
  FindLines: (step) =>
    playSquares(
      step,
      LINES.flatMap((line) => line.squares),
    ),
  Predict(step, given) {
    const { label } = predictionsOf(given).find((choice) => choice.isRight);
    return button(step, speaker(facts, cards).say(label)).click();
  },
  async Replay(step, given) {
    const playsItself = await button(step, tasks("replay.pause")).isVisible();
    for (let move = 1; move <= given.play.length; move += 1) {
      await (playsItself ? step.page().clock.runFor(3300) : goOn(step, tasks("next-move")));
      await step.getByText(tasks("move-of", { number: move, count: given.play.length })).waitFor();
    }
  },
  async Versus(step, given) {
    const { start, you, opponent: id } = challengeOf(given);
    // Outside a build, every language's messages are given the English names.
    const theirMove = challenge("their-move", { id }).replace(
      englishNames("opponent", { id }),
      names("opponent", { id }),
    );
    // A beatable opponent that chooses at random is sometimes lucky. One that takes the lowest square is not.
    await step.evaluate(() => (window.fixedRandom = 0));
    if (start.turn !== you) await step.page().clock.runFor(1200);
    await playWell(step, you, [tasks("you-are", { me: you }), tasks("your-move")], theirMove);
    await step.evaluate(() => delete window.fixedRandom);
  },
});

export const TASKS = tasksWith(await wordsIn("en"));
