// A child who reads nothing. She waits to be shown where to act, and taps only there.
import { modelMove } from "../../lib/coach/model-move.ts";
import { LINES } from "../../lib/game/lines.ts";
import { winnerOf } from "../../lib/game/position.ts";
import { pick, seeded } from "../../lib/game/random.ts";
import { QUESTION_TAGS } from "../../lib/learn/questions.ts";
import { boardOf } from "../../lib/proof/boards.ts";
import { huntOf } from "../../lib/question/hunts.ts";
import { ready, square } from "./fixtures.ts";
import { LESSONS, whyTaps } from "./learner.ts";

/** What she can see, without a word of it. */
const look = (page) =>
  page.evaluate(() => {
    const pointed = document.querySelector("[data-pointed]");
    const board = document.querySelector("[data-board], section:not([hidden]) [data-diagram]");
    const box = pointed?.getBoundingClientRect();
    return {
      place: location.pathname.replace(/^\/es/, "") + location.hash,
      proof: document.querySelector("[data-proof]")?.dataset.proof,
      at: pointed && (pointed.matches("[data-board]") ? "board" : pointed.dataset.asks || "button"),
      isWayOn: pointed?.matches("[data-due]"),
      isInView: box && box.top >= 0 && box.bottom <= innerHeight,
      hasPictures:
        pointed &&
        [...(pointed.dataset.asks ? pointed.children : [pointed])].every((each) => each.querySelector("svg")),
      cells: [...(board?.dataset.board ?? board?.dataset.diagram ?? "")],
      turn: document.querySelector("[data-turn]")?.dataset.turn,
    };
  });

/** The centre, then corners, then edges, as the lessons teach. */
const tidyMove = (position) =>
  [5, 1, 3, 7, 9, 2, 4, 6, 8].find((each) => boardOf(position).right.includes(each));

/** For the tasks that are no move, the taps of someone who has understood. */
function planFor(place) {
  const [, slug, number] = /learn\/([\w-]+)\/(?:#step-(\d+))?/.exec(place) ?? [];
  const { tag, given } = LESSONS.find((each) => each.slug === slug)?.steps[(number ?? 1) - 1] ?? {};
  if (tag === "FindLines") return LINES.flatMap(({ squares }) => [squares[0], squares[2]]);
  if (tag === "Why") return whyTaps(given);
  if (tag !== "Find") return [];
  const { targets, needed } = huntOf(QUESTION_TAGS.Find.read(given));
  return targets.slice(0, needed);
}

/**
 * Goes on until the certificate. Needs `page.clock`. In lessons, `slips` of her answers are any square or picture at
 * all, and a child who slips guesses at the proof until it sends her to a lesson. `onSeen` is told of each tap to come.
 */
export async function walkToCertificate(page, { slips = 0, onSeen = async () => {} } = {}) {
  const random = seeded(28);
  const taps = { lessons: 0, proof: 0 };
  let [place, plan, waits, hasFallen] = [null, [], 0, false];
  for (;;) {
    await ready(page);
    // Two frames let the guide see the screen, and then she does nothing for a while.
    await page.clock.runFor(50);
    await page.clock.fastForward(7100);
    const seen = await look(page);
    if (seen.proof === "passed") return taps;
    if (!seen.at) {
      if ((waits += 1) > 25) throw new Error(`Nothing shows her the way at ${seen.place}`);
      continue;
    }
    if (!seen.isInView || !seen.hasPictures)
      throw new Error(`She cannot make it out: ${JSON.stringify(seen)}`);
    await onSeen(seen);
    waits = 0;
    hasFallen ||= taps.proof > 0 && !seen.proof;
    taps[seen.proof || taps.proof > 0 ? "proof" : "lessons"] += 1;
    if (seen.place !== place) [place, plan] = [seen.place, planFor(seen.place)];

    const pointed = page.locator("[data-pointed]");
    const isSlip = slips > 0 && (seen.proof ? !hasFallen : random() < slips);
    if (seen.at === "button") {
      const leaves = (await pointed.getAttribute("href")) !== null;
      await Promise.all([leaves && page.waitForEvent("load"), pointed.tap()]);
    } else if (seen.at === "choices") {
      const right = ["X", "O", null].indexOf(winnerOf(seen.cells));
      const open = pointed.locator("button:not([aria-disabled])");
      await (isSlip ? open.first() : pointed.getByRole("button").nth(right)).tap();
    } else if (isSlip) await square(page, pick([1, 2, 3, 4, 5, 6, 7, 8, 9], random)).tap();
    else if (seen.turn) await square(page, seen.proof ? tidyMove(seen) : modelMove(seen)).tap();
    else {
      if (plan.length === 0) plan = planFor(place);
      await square(page, plan.shift()).tap();
    }
  }
}
