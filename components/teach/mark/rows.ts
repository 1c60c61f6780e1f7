import names from "#messages/names";
import t from "#messages/mark";
import rungs from "#messages/rungs";
import { entrantsAmong, type Entrant } from "@/lib/code/handins.ts";
import { lostGameIn, type Report } from "@/lib/code/report.ts";
import { rungAt } from "@/lib/code/rungs.ts";
import { digestOf } from "@/lib/game/canonical.ts";
import { codeVoice } from "@/lib/text/code.ts";
import { verdictName } from "../../code/Ladder.tsx";
import type { Desk } from "./desk.ts";

const { compare } = new Intl.Collator(names("locale"), { numeric: true });

export interface Row extends Entrant {
  /** Its name without the folder that holds the whole class. */
  readonly label: string;
  /** It changes with anything that the report depends on. */
  readonly key: string;
  /** Undefined until it has been marked, and null if it was skipped. */
  readonly report?: Report | null;
}

export function rowsOn({ files, setting, adapter, reports }: Desk): Row[] {
  const entrants = entrantsAmong(files, setting.exercise, adapter ?? "").sort((first, second) =>
    compare(first.name, second.name),
  );
  const task = setting.exercise === "adapter" ? [setting, adapter] : [setting.exercise, setting.xStarts];
  const folder = /^[^/]+\//.exec(entrants[0]?.name ?? "")?.[0] ?? "";
  const shared =
    entrants.length > 1 && entrants.every(({ name }) => name.startsWith(folder)) ? folder.length : 0;
  return entrants.map((each) => {
    const key = `${each.name} ${digestOf(JSON.stringify([task, each]))}`;
    return { ...each, key, label: each.name.slice(shared), report: reports[key] };
  });
}

function findingOf({ facts, notes }: Report): string {
  return codeVoice.say([...facts, ...notes]);
}

export function csvRows(rows: readonly Row[]): (string | number)[][] {
  const columns = ["file", "verdict", "height", "rung", "game", "finding"] as const;
  return [
    columns.map((column) => t(`column.${column}`)),
    ...rows.map(({ label, report }) =>
      report
        ? [
            label,
            verdictName(report.verdict),
            report.height,
            rungs(rungAt(report.height)),
            lostGameIn(report)?.moves.join(" ") ?? "",
            findingOf(report),
          ]
        : [label, t("unmarked"), "", "", "", ""],
    ),
  ];
}
