import coach from "#messages/coach";
import game from "#messages/game";
import hints from "#messages/hints";
import puzzles from "#messages/puzzles";
import { speaker } from "./catalogue.ts";

/** Words a puzzle's question, answers and hints, and why its link was refused. */
export const puzzleVoice = speaker(puzzles, coach, hints, game);
