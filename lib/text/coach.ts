import coach from "#messages/coach";
import games from "#messages/games";
import { speaker } from "./catalogue.ts";

/** Words what the coach says in every game. The other games add their reasons to it. */
export const coachVoice = speaker(coach, games);
