import game from "#messages/game";
import { speaker } from "../../lib/text/catalogue.ts";

/** A refusal as a person reads it. */
export const worded = ({ code, fact }) => ({ code, message: speaker(game).say(fact) });
