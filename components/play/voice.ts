import coach from "#messages/coach";
import friend from "#messages/friend";
import games from "#messages/games";
import hints from "#messages/hints";
import play from "#messages/play";
import players from "#messages/players";
import { speaker } from "@/lib/text/catalogue.ts";

export const playVoice = speaker(coach, friend, games, hints, play, players);
