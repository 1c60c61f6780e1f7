import t from "#messages/class";
import players from "#messages/players";
import rungs from "#messages/rungs";
import games from "#messages/games";
import { lessonIn } from "@/lib/class/activity.ts";
import type { Tile } from "@/lib/class/tiles.ts";
import { CODE_HREF } from "@/lib/code/programs.ts";
import { rungAt } from "@/lib/code/rungs.ts";
import { GAME_LABELS, parseGame } from "@/lib/games/game.ts";
import type { CourseLesson } from "@/lib/progress/course.ts";
import { readSetWords } from "@/lib/puzzles/boards.ts";
import { readThemes } from "@/lib/puzzles/link.ts";
import { isolated } from "@/lib/text/forms.ts";

export function activityTitle(activity: string, course: readonly CourseLesson[]): string {
  const { pathname, searchParams: params, hash } = new URL(activity, "https://site.invalid");
  const lesson = course.find(({ slug }) => slug === lessonIn(activity));
  if (lesson) return lesson.title;
  if (pathname === "/prove/") return t("activity.proof");
  if (pathname === CODE_HREF) return t("activity.code");
  if (pathname === "/play/") {
    const [game, id] = [parseGame(params.get("game")), params.get("opponent") ?? ""];
    if (game.ok && game.value !== "standard") return games("name", { game: GAME_LABELS[game.value] });
    return id === "friend" ? t("activity.friend") : t("activity.game", { name: players("name", { id }) });
  }
  const [words, themes] = [readSetWords(hash), readThemes(params)];
  if (words.ok && words.value.title) return isolated(words.value.title);
  return themes.ok && themes.value.length > 0
    ? t("activity.set", { themes: themes.value })
    : t("activity.boards", { count: params.get("boards")?.split(",").length ?? 0 });
}

/** Why she needs the teacher, in a few words. */
export function causeText({ cause, idle }: Tile): string | null {
  if (!cause) return idle > 0 ? t("cause.idle", { minutes: idle }) : null;
  const { kind, count, direction, isOneBoard } = cause;
  const what = t(isOneBoard ? "cause.again" : "cause.several", { kind, count });
  return direction ? t("cause.where", { what, direction, isOneBoard }) : what;
}

export function headwayText(
  { reached, total, games: { win, draw, loss } }: Tile,
  activity: string | null,
): string {
  if (activity === CODE_HREF) return total > 0 ? rungs(rungAt(reached)) : "";
  if (total > 0) return t("tile.reached", { reached, total });
  return win + draw + loss > 0 ? t("tile.games", { win, draw, loss }) : "";
}

export function shownState(state: Tile["state"], hasActivity: boolean): Tile["state"] | "ready" {
  return state === "working" && !hasActivity ? "ready" : state;
}
