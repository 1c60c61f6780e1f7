import coach from "#messages/coach";
import games from "#messages/games";
import hints from "#messages/hints";
import learnFacts from "#messages/learn-facts";
import puzzles from "#messages/puzzles";
import tasks from "#messages/tasks";
import why from "#messages/why";
import { speaker } from "./catalogue.ts";

/** Words every kind of question. */
export const questionVoice = speaker(tasks, why, puzzles, hints, learnFacts, coach, games);
