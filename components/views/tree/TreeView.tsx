"use client";

import { useState, type ReactElement } from "react";
import t from "#messages/tree";
import { squaresPlayed } from "@/lib/game/record.ts";
import { stateKey } from "@/lib/game/rules.ts";
import { STANDARD } from "@/lib/games/standard.ts";
import { rateFromTable } from "@/lib/solver/solver.ts";
import type { TreeFilters } from "@/lib/views/tree/grow.ts";
import { Switch } from "../../ui/Choices.tsx";
import { ViewFrame, type ViewProps } from "../ViewFrame.tsx";
import { GameTree } from "./GameTree.tsx";
import type { GameTreeProps } from "./useTree.ts";

interface Props extends Omit<GameTreeProps, "filters"> {
  readonly isFigure?: boolean;
  readonly initial?: Partial<TreeFilters>;
}

/** The tree of any game, for a frame that is already there. A new start begins the tree afresh, but keeps its filters. */
export function TreePanel({ initial, ...rest }: Props): ReactElement {
  const [filters, setFilters] = useState<TreeFilters>({ bestOnly: false, foldMirrors: false, ...initial });
  return (
    <GameTree key={stateKey(rest.record.start)} {...rest} filters={filters}>
      <Switch on={filters.bestOnly} onChange={(bestOnly) => setFilters({ ...filters, bestOnly })}>
        {t("best-only")}
      </Switch>
      <Switch on={filters.foldMirrors} onChange={(foldMirrors) => setFilters({ ...filters, foldMirrors })}>
        {t("fold-mirrors")}
      </Switch>
    </GameTree>
  );
}

/** The standard game's tree, as a figure. */
export function TreeView({ onGo, ...rest }: ViewProps & Pick<Props, "initial">): ReactElement {
  return (
    <ViewFrame label={t("title")}>
      <TreePanel
        {...rest}
        isFigure
        game={STANDARD}
        rate={rateFromTable}
        onGo={(moves) => onGo(squaresPlayed(moves))}
      />
    </ViewFrame>
  );
}
