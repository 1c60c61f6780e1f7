import type { ReactElement } from "react";
import t from "#messages/add-to-set";
import { positionKey } from "@/lib/game/position.ts";
import type { OwnBoard } from "@/lib/puzzles/boards.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { Button } from "../ui/Button.tsx";
import { Link } from "../ui/Link.tsx";
import { addToSet } from "../progress/shelf.ts";

export function AddToSet({
  position,
  quiz = null,
}: Pick<OwnBoard, "position"> & Partial<OwnBoard>): ReactElement {
  const [report, setReport] = useKeyedState(`${positionKey(position)} ${quiz}`, "");
  const add = (): Promise<void> => addToSet({ position, quiz }).then(setReport);
  return (
    <>
      <Button look="quiet" icon="plus" data-once onClick={add}>
        {t("button")}
      </Button>
      <p aria-live="polite" className={report ? undefined : "visually-hidden"} style={{ flexBasis: "100%" }}>
        {report} {report && <Link href="/teach/sets/">{t("open")}</Link>}
      </p>
    </>
  );
}
