"use client";

import { useState, type ReactElement } from "react";
import t from "#messages/tree";
import { stateKey } from "@/lib/game/rules.ts";
import type { TreeFilters } from "@/lib/views/tree/grow.ts";
import { Switch } from "../../ui/Choices.tsx";
import { GameTree } from "./GameTree.tsx";
import type { GameTreeProps } from "./useTree.ts";

interface Props extends Omit<GameTreeProps, "filters"> {
  readonly isFigure?: boolean;
  readonly initial?: Partial<TreeFilters>;
}

/** The tree of any game. A new start begins the tree afresh, but keeps its filters. */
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
