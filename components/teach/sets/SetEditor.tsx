import { useState, type ReactElement } from "react";
import t from "#messages/sets";
import { MAX_BOARDS, MAX_NOTE_LENGTH, MAX_TITLE_LENGTH } from "@/lib/puzzles/boards.ts";
import {
  linkTailOf,
  usableBoards,
  withBoardAt,
  withBoardChanged,
  withBoardMoved,
  withoutBoardAt,
  type NotedBoard,
  type OwnSet,
} from "@/lib/puzzles/shelf.ts";
import { classHref } from "@/lib/teach/stops.ts";
import { CopyLink } from "../../share/CopyLink.tsx";
import { changeSet } from "../../progress/shelf.ts";
import { Button, ButtonLink, Row } from "../../ui/Button.tsx";
import { Link } from "../../ui/Link.tsx";
import { Card } from "../../ui/Panels.tsx";
import { rich } from "../../ui/rich.ts";
import { bold } from "../Paper.tsx";
import { BoardEntry } from "./BoardEntry.tsx";
import { WordsField } from "./WordsField.tsx";
import styles from "./Sets.module.css";

interface Removal {
  readonly index: number;
  readonly entry: NotedBoard;
}

function Uses({ set }: { readonly set: OwnSet }): ReactElement {
  const tail = linkTailOf(set);
  return (
    <Row>
      <ButtonLink look="primary" icon="screen" href={`/puzzles/${linkTailOf(set, true)}`}>
        {t("use.present")}
      </ButtonLink>
      <ButtonLink icon="print" href={`/teach/worksheet/${tail}`}>
        {t("use.worksheet")}
      </ButtonLink>
      <ButtonLink icon="hands" href={`/teach/hand-out/${tail}`}>
        {t("use.hand-out")}
      </ButtonLink>
      <ButtonLink icon="send" href={classHref(`/puzzles/${tail}`)}>
        {t("use.class")}
      </ButtonLink>
      <CopyLink href={`/puzzles/${tail}`} />
    </Row>
  );
}

function NoBoards(): ReactElement {
  return (
    <Card>
      {rich(
        t.parts("empty", {
          b: bold,
          explore: (text) => <Link href="/explore/">{text}</Link>,
          puzzle: (text) => <Link href="/puzzles/">{text}</Link>,
          game: (text) => <Link href="/play/">{text}</Link>,
        }),
      )}
    </Card>
  );
}

export function SetEditor({ set }: { readonly set: OwnSet }): ReactElement {
  const [removals, setRemovals] = useState<readonly Removal[]>([]);
  const [said, setSaid] = useState("");
  const { boards } = set;
  const usable = usableBoards(set).length;
  const removal = removals.at(-1);

  function putBack({ index, entry }: Removal): void {
    changeSet(set, (now) => withBoardAt(now, index, entry));
    setRemovals(removals.slice(0, -1));
    setSaid(t("board.moved", { number: index + 1 }));
  }

  const rows = boards.map((entry, index) => (
    <BoardEntry
      // The key follows the board, so that focus does too. A link may hold the same board twice.
      key={`${entry.board} ${boards.slice(0, index).filter(({ board }) => board === entry.board).length}`}
      entry={entry}
      number={index + 1}
      isLast={index === boards.length - 1}
      onChange={(change) => changeSet(set, (now) => withBoardChanged(now, index, change))}
      onMove={(by) => {
        changeSet(set, (now) => withBoardMoved(now, index, index + by));
        setSaid(t("board.moved", { number: index + by + 1 }));
      }}
      onRemove={() => {
        changeSet(set, (now) => withoutBoardAt(now, index));
        setRemovals([...removals, { index, entry }]);
        setSaid(t("board.removed", { number: index + 1 }));
      }}
    />
  ));
  if (removal) {
    rows.splice(
      removal.index,
      0,
      <li key={removals.length} className={styles.removed}>
        {t("board.removed", { number: removal.index + 1 })}
        <Button icon="undo" autoFocus disabled={boards.length >= MAX_BOARDS} onClick={() => putBack(removal)}>
          {t("undo")}
        </Button>
      </li>,
    );
  }

  return (
    <div className={styles.editor}>
      <WordsField
        label={t("title-field")}
        value={set.title}
        limit={MAX_TITLE_LENGTH}
        onChange={(title) => changeSet(set, (now) => ({ ...now, title }))}
      />
      {usable > 0 && <Uses set={set} />}
      {usable < boards.length && (
        <p className={styles.warning}>{t("left-out", { count: boards.length - usable })}</p>
      )}
      <h2>{t("count", { count: boards.length, limit: MAX_BOARDS })}</h2>
      {rows.length > 0 ? <ol className={styles.entries}>{rows}</ol> : <NoBoards />}
      <p aria-live="polite" className="visually-hidden">
        {said}
      </p>
      <Row>
        <ButtonLink icon="plus" href="/explore/">
          {t("more")}
        </ButtonLink>
        <ButtonLink look="quiet" icon="tick" href="/teach/results/">
          {t("use.results")}
        </ButtonLink>
      </Row>
      <p className={styles.limits}>
        {t("limits", { boards: MAX_BOARDS, title: MAX_TITLE_LENGTH, note: MAX_NOTE_LENGTH })}
      </p>
    </div>
  );
}
