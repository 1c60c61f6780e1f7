// Simulated learners with fixed habits. Each is a function from a board to a square, and a family makes them at random.
import { pick, shuffled } from "../../lib/game/random.ts";
import { CARD_IDS, CARDS } from "../../lib/players/cards.ts";
import { examine } from "../../lib/players/examiner.ts";
import { empties, flip, TRIPLES } from "./naive.ts";
import * as oracle from "./proof.ts";

const { gapsOn, kindOf, reachedBy, remembered, rightSquares, soundBy, TIDY, turnOf, wrongSquares } = oracle;
const SEATS = ["X", "O"].map((player) => ({ starter: "X", player }));
const QUIET_CARDS = CARD_IDS.filter((id) => id !== "win" && id !== "block");

export const isBeatable = (player) =>
  examine(({ cells }) => [player(cells.join(""))], SEATS).verdict === "beatable";

export const cardsOn = remembered((board) =>
  Object.fromEntries(CARD_IDS.map((id) => [id, CARDS[id]({ cells: [...board], turn: turnOf(board) })])),
);

export const byRules = (rules, order) => (board) => {
  const squares = rules.map((id) => cardsOn(board)[id]).find((each) => each.length > 0) ?? empties(board);
  return order.find((square) => squares.includes(square));
};

export const centreFirst = (random) => [
  5,
  ...shuffled([1, 3, 7, 9], random),
  ...shuffled([2, 4, 6, 8], random),
];
const anyOrder = (random) => pick([TIDY, centreFirst(random), shuffled(TIDY, random)], random);
const someOf = (cards, random) => shuffled(cards, random).slice(0, 1 + random() * cards.length);

/** Any right square, and then the same one whenever that board comes. */
export const anySound = (random) => remembered((board) => pick(rightSquares(board), random));

/** Rules that never lose once "win" and "block" come first, so that only the wins and blocks can catch her out. */
function soundRules(random) {
  for (;;) {
    const [rules, order] = [someOf(QUIET_CARDS, random), anyOrder(random)];
    const player = byRules(["win", "block", ...rules], order);
    if (reachedBy(player).every((board) => rightSquares(board).includes(player(board))))
      return { rules, order };
  }
}

const BLIND_SPOTS = [
  ...TRIPLES.map(
    (squares) =>
      ({ line }) =>
        line === squares.join(""),
  ),
  ...TRIPLES.flatMap((squares) =>
    squares.map(
      (square) =>
        ({ line, gap }) =>
          line === squares.join("") && gap === square,
    ),
  ),
  ...TIDY.map(
    (square) =>
      ({ gap }) =>
        gap === square,
  ),
  ...[0, 1, 2].map(
    (place) =>
      ({ line, gap }) =>
        line[place] === String(gap),
  ),
  ({ line }) => line === "159" || line === "357",
];

/** She overlooks some of her wins, some threats, or both. There she does `instead`, which may be right by luck. */
function blind(random, usual, instead, kinds = ["win", "block", "win block"]) {
  const isHidden = pick(BLIND_SPOTS, random);
  const hidden = pick(kinds, random);
  return (board) => {
    const seen = (mark, kind) =>
      gapsOn(board, mark).filter((each) => !hidden.includes(kind) || !isHidden(each));
    const [first] = [...seen(turnOf(board), "win"), ...seen(flip(turnOf(board)), "block")];
    return first?.gap ?? (kindOf(board) === "quiet" ? usual : instead)(board);
  };
}

export const FAMILIES = {
  "any list of rules": (random) => byRules(someOf(CARD_IDS, random), anyOrder(random)),
  "wins and blocks, then any rules": (random) =>
    byRules(["win", "block", ...someOf(QUIET_CARDS, random)], anyOrder(random)),
  "good rules, with winning or blocking too low": (random) => {
    const { rules, order } = soundRules(random);
    for (const id of ["block", "win"]) rules.splice(random() * random() * (rules.length + 1), 0, id);
    return byRules(rules, order);
  },
  "sound, but for one quiet board": (random) => {
    const sound = pick([soundBy(anyOrder(random)), anySound(random)], random);
    const holes = reachedBy(sound).filter(
      (board) => kindOf(board) === "quiet" && wrongSquares(board).length > 0,
    );
    const hole = pick(holes, random);
    const wrong = pick(wrongSquares(hole), random);
    return (board) => (board === hole ? wrong : sound(board));
  },
  "sound, but one rule comes before a win or a block": (random) => {
    const [order, card, kind] = [
      anyOrder(random),
      pick(["block", ...QUIET_CARDS], random),
      pick(["win", "block"], random),
    ];
    const marks = ["block", "fork", "centre", "corner"].includes(card)
      ? pick(["X", "O", "XO"], random)
      : "XO";
    const isTempted = (board) =>
      kindOf(board) === kind && marks.includes(turnOf(board)) && cardsOn(board)[card][0];
    return (board) => (isTempted(board) ? byRules([card], order) : soundBy(order))(board);
  },
  "good rules, with a blind line or gap": (random) => {
    const { rules, order } = soundRules(random);
    return blind(random, byRules(rules, order), byRules(rules, order));
  },
  "sound, with a blind line or gap": (random) => {
    const order = anyOrder(random);
    return blind(random, soundBy(order), byRules([], order));
  },
  "sound by one order, and blind to some threats where she has another": (random) =>
    blind(random, soundBy(anyOrder(random)), byRules([], anyOrder(random)), ["block"]),
  "sound by no rule, and blind to some threats": (random) =>
    blind(random, anySound(random), byRules([], anyOrder(random)), ["block"]),
};
