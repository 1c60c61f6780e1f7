import { useState, type ReactElement } from "react";
import t from "#messages/menace";
import { BOXED_MOVES, allBoxes, type BeadBox } from "@/lib/labs/menace/boxes.ts";
import { beadsIn, totalOf } from "@/lib/labs/menace/machine.ts";
import { useKeyedState } from "../../ui/useKeyedState.ts";
import { Button, Row } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choices.tsx";
import { rich } from "../../ui/rich.ts";
import { WideLayout } from "../../learn/Step.tsx";
import { Matchbox } from "./Matchbox.tsx";
import { useLab } from "./store.ts";
import styles from "./Menace.module.css";

const PER_SHELF = 12;
const MOVES = BOXED_MOVES.map((move) => ({ value: String(move), label: move }));

/** Every box, a shelf at a time, fullest first. */
export function Chest(): ReactElement {
  const { machine } = useLab();
  const [move, setMove] = useState("3");
  const [first, setFirst] = useKeyedState(move, 0);
  const fullness = (box: BeadBox): number => totalOf(beadsIn(machine, box));
  const boxes = allBoxes()
    .filter((box) => box.move === Number(move))
    .sort((a, b) => fullness(b) - fullness(a));
  const shelf = boxes.slice(first, first + PER_SHELF);
  const last = first + shelf.length;

  return (
    <WideLayout>
      <Row className={styles.browse}>
        <Segmented label={t("chest.move")} options={MOVES} value={move} onChange={setMove} />
        <Row>
          <Button
            icon="back"
            aria-label={t("chest.previous")}
            disabled={first === 0}
            onClick={() => setFirst(first - PER_SHELF)}
          />
          <span role="status">{t("chest.place", { first: first + 1, last, count: boxes.length })}</span>
          <Button
            icon="next"
            aria-label={t("chest.next")}
            disabled={last === boxes.length}
            onClick={() => setFirst(last)}
          />
        </Row>
      </Row>
      <ul className={styles.shelf} aria-label={t("chest.list")}>
        {shelf.map((box) => (
          <li key={box.index}>
            <Matchbox box={box} beads={beadsIn(machine, box)} open={boxes.length === 1} />
            <span aria-hidden="true">
              {rich(
                t.parts(fullness(box) === 0 ? "box.name-empty" : "box.name", {
                  number: box.index + 1,
                  strong: (words) => <strong>{words}</strong>,
                }),
              )}
            </span>
          </li>
        ))}
      </ul>
    </WideLayout>
  );
}
