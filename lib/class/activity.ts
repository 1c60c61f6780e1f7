// What a class can be sent: a lesson, a set, a game, the proof or the editor, each as a link that is the same for every pupil.
import { CODE_HREF, CODE_LESSON } from "../code/programs.ts";
import { digestOf } from "../game/canonical.ts";
import { parseGame } from "../games/game.ts";
import { GAMES } from "../games/games.ts";
import { gameParams } from "../input/link.ts";
import { queryOf, readQuery } from "../input/query.ts";
import { defaultSeats, readPlayLink, seatParams } from "../play/link.ts";
import { lessonHref, PROOF_HREF } from "../progress/course.ts";
import { NO_RECORD } from "../progress/format.ts";
import { readRequest, startRound } from "../progress/practice/start.ts";
import { boardsHref, fragmentOf, readSetWords } from "../puzzles/boards.ts";

/** The end of a path, after any language or sub-folder. */
const PAGE = /\/(?:learn\/([a-z-]+)|(puzzles|play|prove|code|teach\/(?:hand-out|worksheet)))\/?$/;

function setAt(params: URLSearchParams, hash: string, spareSeed: string): string | null {
  const request = readRequest(params, spareSeed);
  const words = readSetWords(hash);
  if (!request.ok || !words.ok) return null;
  const { value } = request;
  if (value.kind === "single") return boardsHref([value.posed.puzzle]);
  // Practice is chosen for each learner, so a class gets a mixed set in its place.
  if (value.kind !== "set" && value.kind !== "boards") return setAt(readQuery("count=10"), "", spareSeed);
  return startRound(value, NO_RECORD, 0, () => 0).href + fragmentOf(words.value);
}

function gameAt(params: URLSearchParams): string | null {
  const id = parseGame(params.get("game"));
  if (!id.ok) return null;
  const game = GAMES[id.value];
  const { seats, problems } = readPlayLink(game, params);
  const query = { ...gameParams(game), ...seatParams(seats ?? defaultSeats(game)) };
  return problems.length > 0 ? null : `/play/${queryOf(query)}`;
}

/** The activity at a link of this site, or null if it has none. `spareSeed` is for a set that names no seed. */
export function activityAt(link: string, lessons: readonly string[], spareSeed: string): string | null {
  const [, path = "", query = "", hash = ""] = /^([^?#]*)([^#]*)(.*)$/s.exec(link.trim()) ?? [];
  const [, slug, page] = PAGE.exec(path) ?? [];
  const params = readQuery(query);
  if (slug) {
    const step = /^#step-\d+$/.test(hash) ? hash : "";
    return lessons.includes(slug) ? lessonHref(slug) + queryOf({ rules: params.get("rules") }) + step : null;
  }
  if (page === "prove") return PROOF_HREF;
  if (page === "code") return CODE_HREF;
  if (page === "play") return gameAt(params);
  if (page === "puzzles") return setAt(params, hash, spareSeed);
  if (page?.startsWith("teach/")) return setAt(params, hash, "1");
  return null;
}

export function lessonIn(href: string): string | undefined {
  return /^\/learn\/([a-z-]+)\//.exec(href)?.[1];
}

/** As events name it. */
export function activityName(href: string): string {
  const [link = ""] = href.split("#");
  if (link.startsWith("/puzzles/")) return `set:${digestOf(link)}`;
  if (link === CODE_HREF) return "code";
  return lessonIn(link) ? `lesson:${lessonIn(link)}` : link === PROOF_HREF ? "proof" : "play";
}

/** Whether a pupil at this path and query is doing the activity. The proof and the editor each lead to lessons. */
export function isAtActivity(activity: string, path: string, query: string): boolean {
  const { pathname, searchParams } = new URL(activity, "https://site.invalid");
  const params = readQuery(query);
  if (params.has("present") || params.has("embed")) return false;
  if (activity === PROOF_HREF && lessonIn(path) && params.get("then") === "prove") return true;
  const isForCode = (href: string): boolean => href === CODE_HREF || lessonIn(href) === CODE_LESSON;
  if (isForCode(pathname) && isForCode(path)) return true;
  const isSame = (name: string): boolean => params.get(name) === searchParams.get(name);
  return path === pathname && ["boards", "theme", "count", "seed", "game", "opponent"].every(isSame);
}
