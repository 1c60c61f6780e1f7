"use client";

import type { ReactElement } from "react";
import * as v from "valibot";
import t from "#messages/tree";
import { stateKey } from "@/lib/game/rules.ts";
import type { TreeFilters } from "@/lib/views/tree/grow.ts";
import { Switch } from "../../ui/Choices.tsx";
import { useRemembered } from "../useRemembered.ts";
import { GameTree } from "./GameTree.tsx";
import type { GameTreeProps } from "./useTree.ts";

interface Props extends Omit<GameTreeProps, "filters"> {
  readonly initial?: Partial<TreeFilters>;
}

const FiltersSchema = v.object({ bestOnly: v.boolean(), foldMirrors: v.boolean() });

/** The tree of any game. A new start begins the tree afresh, but keeps its filters. */
export function TreePanel({ initial, ...rest }: Props): ReactElement {
  const [filters, setFilters] = useRemembered(
    "filters",
    FiltersSchema,
    { bestOnly: false, foldMirrors: false, ...initial },
    rest.isFigure,
  );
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
