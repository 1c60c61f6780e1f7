import { useState, type ReactElement } from "react";
import t from "#messages/class";
import names from "#messages/names";
import type { Tile } from "@/lib/class/tiles.ts";
import { inOrder } from "@/lib/class/wall.ts";
import { EMPTY_CELLS, type Cell } from "@/lib/game/board.ts";
import { isolated } from "@/lib/text/forms.ts";
import { BoardDrawing } from "../../board/BoardDrawing.tsx";
import { Button, Row } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { Picture } from "../Picture.tsx";
import { causeText, headwayText, shownState } from "./words.ts";
import styles from "./Wall.module.css";

const { compare } = new Intl.Collator(names("locale"), { numeric: true });
const ICONS = { stuck: "warning", working: "edit", ready: "eye", done: "tick", away: "minus" } as const;

/** So many large tiles fit a laptop, with room for four to widen when they are stuck. */
const MOST_LARGE = 20;

const cellsOf = ({ cells }: Tile): readonly Cell[] => (cells ? ([...cells] as Cell[]) : EMPTY_CELLS);

function Name({ tile, isHidden }: { readonly tile: Tile; readonly isHidden: boolean }): ReactElement {
  return (
    <strong className={styles.name}>
      {!isHidden && <Picture picture={tile.picture} />}
      <bdi translate="no">{isHidden ? t("tile.nameless") : tile.name}</bdi>
    </strong>
  );
}

function State({ tile, hasActivity }: { readonly tile: Tile; readonly hasActivity: boolean }): ReactElement {
  const state = shownState(tile.state, hasActivity);
  return (
    <span className={styles.state}>
      <Icon name={ICONS[state]} />
      {t(`state.${state}`)}
    </span>
  );
}

interface Props {
  readonly tiles: readonly Tile[];
  readonly activity: string | null;
  readonly hidesNames: boolean;
  readonly onRemove: (pupil: string) => void;
}

export function Tiles({ tiles, activity, hidesNames, onRemove }: Props): ReactElement {
  const hasActivity = activity !== null;
  const [openId, setOpenId] = useState<string | null>(null);
  const open = tiles.find(({ id }) => id === openId);
  const close = (): void => setOpenId(null);
  return (
    <>
      <ul
        className={styles.tiles}
        aria-label={t("tile.list")}
        data-few={tiles.length <= MOST_LARGE || undefined}
      >
        {inOrder(tiles, hidesNames ? null : compare).map((tile) => (
          <li key={tile.id} data-pupil={tile.name} data-answers={tile.answers} data-state={tile.state}>
            <button type="button" aria-haspopup="dialog" onClick={() => setOpenId(tile.id)}>
              <Name tile={tile} isHidden={hidesNames} />
              <BoardDrawing cells={cellsOf(tile)} decorative />
              <span className={styles.facts}>
                <State tile={tile} hasActivity={hasActivity} />
                <span>{headwayText(tile, activity)}</span>
                {tile.total > 0 && <progress aria-hidden="true" value={tile.reached} max={tile.total} />}
              </span>
              {tile.state === "stuck" && <span className={styles.cause}>{causeText(tile)}</span>}
            </button>
          </li>
        ))}
      </ul>
      {open && (
        <Sheet label={hidesNames ? t("tile.nameless") : open.name} className={styles.closer} onClose={close}>
          <h2>
            <Name tile={open} isHidden={hidesNames} />
          </h2>
          <BoardDrawing cells={cellsOf(open)} />
          <p>
            <State tile={open} hasActivity={hasActivity} /> {headwayText(open, activity)}
          </p>
          {causeText(open) && <p className={styles.cause}>{causeText(open)}</p>}
          <Row>
            <Button look="primary" onClick={close}>
              {t("close")}
            </Button>
            <Button data-once onClick={() => (close(), onRemove(open.id))}>
              {hidesNames ? t("tile.remove-nameless") : t("tile.remove", { name: isolated(open.name) })}
            </Button>
          </Row>
        </Sheet>
      )}
    </>
  );
}
