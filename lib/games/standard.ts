import { demoOf } from "../coach/demo.ts";
import { explainMove } from "../coach/explain.ts";
import { fullFacts, reasonFacts } from "../coach/facts.ts";
import { fullHighlights } from "../coach/highlights.ts";
import { modelMove } from "../coach/model-move.ts";
import { isOver } from "../game/position.ts";
import { inSquares, playedMoves } from "../game/record.ts";
import { endsOf, STANDARD_RULES } from "../game/rules.ts";
import { OPPONENT_IDS, type OpponentId } from "../players/ladder.ts";
import { OPPONENTS } from "../players/opponents.ts";
import type { Computer, Game } from "./game.ts";

function computer(id: OpponentId): Computer {
  return { id, persona: id, choices: OPPONENTS[id] };
}

const [EASIEST, ...HARDER] = OPPONENT_IDS;

export const STANDARD: Game = {
  id: "standard",
  rules: STANDARD_RULES,
  aim: "make",
  reasoning: {
    judge(rate, before, move) {
      const scored = rate(before)?.find((each) => each.move === move);
      if (!scored) return null;
      const explanation = explainMove(before, endsOf(move).to);
      const [reason, text] = [reasonFacts(explanation), fullFacts(explanation)];
      return { before, scored, reason, text, highlights: fullHighlights(explanation) };
    },
    choose: (_, state) => (isOver(state) ? null : modelMove(state)),
    demonstrate(_, record) {
      const last = playedMoves(inSquares(record)).at(-1);
      return demoOf(explainMove(last?.before ?? record.start, last?.move ?? modelMove(record.start)));
    },
  },
  computers: [computer(EASIEST), ...HARDER.map(computer)],
  offers: ["tactics", "ladder", "editor", "counts", "map", "search"],
  isUnfamiliar: false,
};
