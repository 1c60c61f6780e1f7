// Which of a table's columns hold the position, the side and the square, going by its header.

type Row = readonly string[];

interface Role {
  readonly holds: RegExp;
  readonly named: RegExp;
}

/** A spreadsheet takes "-X" for a formula, so a position may be guarded as '-X… or ="-X…". */
export const POSITION = /^['’=]?"?([xo-]{9})"?$/i;
export const SIDE = /^[xo]$/i;

const words = (list: string): RegExp => new RegExp(`(^|[^a-z])(${list})s?($|[^a-z])`);
const ROLES = {
  position: { holds: /^['’=]?"?[xo-]{9}"?( +[xo])?$/i, named: words("position|board|posicion|tablero") },
  side: { holds: SIDE, named: words("side|turn|player|me|mark|to.move|turno|lado|jugador|ficha|mueve") },
  square: {
    holds: /^[1-9]([.,]0+)?$/,
    named: words("square|move|answer|choice|play|reply|casilla|jugada|respuesta|movimiento|eleccion"),
  },
} satisfies Record<string, Role>;
/** A column about the answers, and not of them. */
const ASIDE = words(
  "#|no|n|nr|num|number|numero|count|id|note|nota|comment|comentario|done|hecho|score|punto",
);
/** "Square number" is the square, where "Move number" is not. */
const SQUARE_NUMBER = words("square|casilla");
/** An answer key, which is marked only if there is nothing else. */
const KEY = words("best|correct|right|expected|key|mejor|correcta|solucion|esperada");

const plain = (heading: string): string => heading.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The columns that could be meant for a role: the best named of those that hold anything of its kind. */
function columnsFor(role: Role, header: Row, rows: readonly Row[]): number[] {
  const cellsIn = (column: number): string[] => rows.map((row) => row[column] ?? "");
  const ranks = header.map((heading, column) => {
    const name = plain(heading);
    const filled = cellsIn(column).filter(Boolean);
    const fits = filled.filter((cell) => role.holds.test(cell)).length > filled.length / 2;
    if (ASIDE.test(name) && !SQUARE_NUMBER.test(name)) return 0;
    if (!role.named.test(name)) return Number(fits);
    // A column of squares that are written wrongly, or not yet written, must still be the one that is judged.
    if (role === ROLES.square && !KEY.test(name) && !ROLES.side.named.test(name)) return fits ? 4 : 3;
    return fits ? (role === ROLES.square ? 1 : 2) : 0;
  });
  const best = Math.max(1, ...ranks);
  const found = ranks.flatMap((rank, column) => (rank === best ? column : []));
  // Columns that agree throughout leave nothing in doubt.
  return [...new Map(found.map((column) => [cellsIn(column).join(), column])).values()];
}

export type Layout =
  | { readonly columns: readonly number[] }
  /** The headings of columns that could each be meant. */
  | { readonly rivals: readonly string[] };

/** Null if the rows have no header, or one that does not tell where the positions and squares are. */
export function layoutOf(records: readonly Row[]): Layout | null {
  const first = records.findIndex((row) => row.some((cell) => ROLES.position.holds.test(cell)));
  const above = records.slice(0, Math.max(first, 0));
  const rolesIn = (row: Row): number =>
    Object.values(ROLES).filter(({ named }) => row.some((cell) => named.test(plain(cell)))).length;
  const header =
    above.findLast((row) => rolesIn(row) > 1 && row.filter(Boolean).length > 1) ??
    above.findLast((row) => row.filter(Boolean).length > 2);
  if (!header) return null;
  const found = Object.values(ROLES).map((role) => columnsFor(role, header, records.slice(first)));
  const rivals = found.find((columns) => columns.length > 1);
  if (rivals) return { rivals: rivals.map((column) => header[column] || String(column + 1)) };
  return found[0]?.length && found[2]?.length ? { columns: found.flat() } : null;
}
