// A live pupil's rows in the class table: the same results that she would hand in.
import { recordIn } from "../kept/file.ts";
import { KEPT } from "../kept/kinds.ts";
import type { Things } from "../kept/things.ts";
import { resultOfLesson } from "../learn/result.ts";
import { resultOfRound } from "../progress/practice/result.ts";
import { activityOf } from "../progress/practice/round.ts";
import { certificateOf, holdsUp } from "../proof/certificate.ts";
import { resultOfPass, resultOfWall } from "../proof/result.ts";
import { stageOf } from "../proof/wall.ts";
import { sittingOf, type PupilResult } from "../puzzles/result.ts";
import type { Pupil } from "../teach/pupils.ts";
import { roundsIn } from "./parcels.ts";

function proofIn(things: Things, name: string): PupilResult | null {
  const wall = (things[KEPT.wall.name] as typeof KEPT.wall.empty | undefined)?.value;
  if (!wall) return null;
  const pass = certificateOf(wall);
  return stageOf(wall).kind === "passed" && holdsUp(pass)
    ? resultOfPass(name, pass, "certificate")
    : resultOfWall(name, pass);
}

/** `activity` is as events name it. A game has no result of this kind: her record counts those. */
export function resultIn(things: Things, { id, name }: Pupil, activity: string): PupilResult | null {
  const [kind, slug = ""] = activity.split(":");
  if (kind === "lesson") return resultOfLesson(name, sittingOf(id), recordIn(things), slug);
  if (kind === "proof") {
    const result = proofIn(things, name);
    return result?.answers.length ? { ...result, sitting: sittingOf(id) } : null;
  }
  const round = roundsIn(things).value.find(
    (each) => activityOf(each) === activity && each.sitting === "own",
  );
  return kind === "set" && round ? resultOfRound({ ...round, name }) : null;
}
