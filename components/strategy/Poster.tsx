import { memo, useRef, type ReactElement } from "react";
import t from "#messages/strategy";
import ui from "#messages/ui";
import { SIDES } from "@/lib/strategy/link.ts";
import { losingReplies, type MapBoard } from "@/lib/strategy/map.ts";
import { useSaving } from "../share/useSaving.tsx";
import { Button, Row } from "../ui/Button.tsx";
import { keyFor } from "./Key.tsx";
import { MapDrawing, SIDE } from "./MapDrawing.tsx";
import styles from "./Poster.module.css";

/** Four units to a millimetre of what both A4 and Letter can print. */
const PAGE = { width: 744, height: 980 };
const MAP = { left: 16, top: 102, side: 712 };

function Sheet({ map }: { readonly map: MapBoard }): ReactElement {
  const { you } = map;
  const side = t("poster.side", { you, losing: losingReplies(map).length, replies: map.inside.length });
  return (
    <svg viewBox={`0 0 ${PAGE.width} ${PAGE.height}`} role="img" aria-label={`${t("poster.title")}. ${side}`}>
      <text className={styles.title} x={PAGE.width / 2} y={52}>
        {t("poster.title")}
      </text>
      <text className={styles.side} x={PAGE.width / 2} y={86}>
        {side}
      </text>
      <g transform={`translate(${MAP.left} ${MAP.top}) scale(${MAP.side / SIDE})`}>
        <MapDrawing board={map} />
      </g>
      {keyFor(you).map(({ sign, text }, index) => (
        <g key={text} transform={`translate(54 ${MAP.top + MAP.side + 28 + 46 * index})`}>
          <g transform="scale(0.44)">{sign}</g>
          <text x={34} y={6}>
            {text}
          </text>
        </g>
      ))}
      <text className={styles.small} x={36} y={PAGE.height - 10}>
        {t("poster.too-small")}
      </text>
      <text className={styles.credit} x={PAGE.width - 32} y={PAGE.height - 10}>
        {ui("name")}
      </text>
    </svg>
  );
}

/** The whole map, to the last move, with the buttons that print and save it. It is all that the page prints. */
export const Poster = memo(function Poster({ map }: { readonly map: MapBoard }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const [save, failure] = useSaving(holder);
  const name = t("poster.file", { side: SIDES[map.you] });
  return (
    <>
      <Row className={styles.buttons}>
        <Button icon="print" onClick={() => print()}>
          {t("poster.print")}
        </Button>
        <Button icon="save" onClick={() => save({ name, format: "svg" })} data-once>
          {t("poster.save")}
        </Button>
        {failure}
      </Row>
      <div ref={holder} className={styles.poster} data-paper>
        <Sheet map={map} />
      </div>
    </>
  );
});
