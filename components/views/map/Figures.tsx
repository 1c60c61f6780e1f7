import type { ReactElement } from "react";
import t from "#messages/map";
import { gamesFrom, totalGames, type GameCounts } from "@/lib/solver/counts.ts";
import type { Vertex } from "@/lib/views/graph.ts";
import { census, sumOf, type Level } from "@/lib/views/map/census.ts";
import { outlookFrom, RESULTS } from "@/lib/views/picture.ts";
import { Bar } from "../Chart.tsx";
import { countsText, formatCount, outlookWords } from "../words.ts";
import { ColumnHeads } from "../../ui/ColumnHeads.tsx";
import styles from "./Map.module.css";

interface MapRow {
  readonly move: number;
  readonly share: number;
}

/** Nobody has three marks before this. */
const FIRST_ENDING = 5;

/** The games by length and result. Beside the map, each bar is level with its row. */
export function Lengths({
  rows,
  levels,
}: {
  readonly rows: readonly MapRow[];
  readonly levels: readonly Level[];
}): ReactElement {
  const most = Math.max(...levels.map(({ endings }) => totalGames(endings)));
  return (
    <ol className={styles.lengths} aria-label={t("lengths.label")}>
      {rows.map(({ move, share }) => {
        const endings = levels.find((level) => level.move === move)?.endings ?? { X: 0, O: 0, draw: 0 };
        const games = totalGames(endings);
        return (
          <li key={move} style={{ flexGrow: share }} aria-hidden={move < FIRST_ENDING || undefined}>
            {move >= FIRST_ENDING && (
              <>
                <span className={styles.lengthName}>{t("lengths.move", { move })}</span>
                <Bar most={most} parts={RESULTS.map((result) => ({ ink: result, amount: endings[result] }))}>
                  <span aria-hidden="true">{formatCount(games)}</span>
                  <span className="visually-hidden">
                    {t("lengths.spoken", { counts: countsText(endings) })}
                  </span>
                </Bar>
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}

interface TableProps {
  readonly caption: string;
  readonly rows: readonly (readonly [name: string, counts: GameCounts])[];
}

function CountsTable({ caption, rows }: TableProps): ReactElement {
  const total = [t("tables.all"), sumOf(rows.map(([, counts]) => counts))] as const;
  return (
    <table>
      <caption>{caption}</caption>
      <ColumnHeads
        headings={[t("tables.move"), ...RESULTS.map((result) => t("result", { result })), t("tables.total")]}
      />
      <tbody>
        {[...rows, total].map(([name, counts]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {RESULTS.map((result) => (
              <td key={result}>{formatCount(counts[result])}</td>
            ))}
            <td>{formatCount(totalGames(counts))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** All that the map shows under a position, as text. */
export function MapTables({ vertex }: { readonly vertex: Vertex }): ReactElement {
  const levels = census(vertex);
  const endings = levels.filter((level) => totalGames(level.endings) > 0);
  return (
    <div className={styles.tables} role="group" aria-label={t("tables.label")} tabIndex={0}>
      <CountsTable
        caption={t("tables.endings")}
        rows={endings.map((level) => [String(level.move), level.endings])}
      />
      <CountsTable
        caption={t("tables.nodes")}
        rows={levels.map((level) => [String(level.move), level.nodes])}
      />
      {vertex.edges.length > 0 && (
        <CountsTable
          caption={t("tables.moves", vertex.position)}
          rows={vertex.edges.map(({ square, to }) => [
            t("tables.square", { square, outlook: outlookWords(outlookFrom(to.value), "label") }),
            gamesFrom(to.position),
          ])}
        />
      )}
    </div>
  );
}
