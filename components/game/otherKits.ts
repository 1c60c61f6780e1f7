import coach from "#messages/coach";
import games from "#messages/games";
import reasons from "#messages/reasons";
import { GAMES } from "@/lib/games/games.ts";
import { VARIANT_IDS, type VariantId } from "@/lib/games/solvers.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { boardOf, thumbnailOf } from "../board/boardOf.tsx";
import type { GameKit } from "./kit.ts";
import { solverClient } from "./solverClient.ts";

function startWorker(): Worker {
  return new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
}

function kitFor(id: VariantId): GameKit {
  const { rules } = GAMES[id];
  return {
    ...GAMES[id],
    voice: speaker(coach, games, reasons),
    board: (cells, annotations) => boardOf(rules, cells, annotations),
    thumbnail: (cells, annotations) => thumbnailOf(rules, cells, annotations),
    openSolver: () => solverClient(id, rules, startWorker),
  };
}

export const OTHER_KITS = Object.fromEntries(VARIANT_IDS.map((id) => [id, kitFor(id)])) as Readonly<
  Record<VariantId, GameKit>
>;
