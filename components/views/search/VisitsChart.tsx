"use client";

import type { ReactElement } from "react";
import t from "#messages/visits";
import { emptyPosition, marksPlaced, type Position } from "@/lib/game/position.ts";
import { vertexOf, type Vertex } from "@/lib/views/graph.ts";
import { compareSearches, type SearchCost } from "@/lib/views/search/visits.ts";
import { rich } from "../../ui/rich.ts";
import { Bar } from "../Chart.tsx";
import styles from "./VisitsChart.module.css";

const counted = new Map<Vertex, SearchCost[]>();

/** The nodes that four searches visit, counted by running them. */
export function VisitsChart({ position = emptyPosition() }: { readonly position?: Position }): ReactElement {
  const searches = compareOnce(position);
  const most = Math.max(...searches.map(({ visits }) => visits));
  return (
    <figure className={styles.chart}>
      <figcaption>{t(marksPlaced(position) === 0 ? "from-empty-board" : "from-here")}</figcaption>
      <dl>
        {searches.map(({ id, visits }) => (
          <div key={id}>
            <dt>{rich(t.parts(`search.${id}`, { name: (text) => <strong>{text}</strong> }))}</dt>
            <dd>
              <Bar most={most} parts={[{ ink: "plain", amount: visits }]}>
                {t("visits", { visits })}
              </Bar>
            </dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

function compareOnce(position: Position): SearchCost[] {
  const searches = counted.get(vertexOf(position)) ?? compareSearches(position);
  counted.set(vertexOf(position), searches);
  return searches;
}
