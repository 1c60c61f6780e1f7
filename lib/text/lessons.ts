import cardLab from "#messages/card-lab";
import cards from "#messages/cards";
import coach from "#messages/coach";
import content from "#messages/content";
import game from "#messages/game";
import learnFacts from "#messages/learn-facts";
import { speaker } from "./catalogue.ts";

/** Words a lesson's figures, answers and faults while the site is built. No browser loads it. */
export const lessonVoice = speaker(learnFacts, cards, coach, content, game, cardLab);
