import { useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/class";
import type { Steer } from "@/lib/class/protocol.ts";
import { STATES, type Commonest, type Wall } from "@/lib/class/tiles.ts";
import type { Cell } from "@/lib/game/board.ts";
import type { CourseLesson } from "@/lib/progress/course.ts";
import { isolated } from "@/lib/text/forms.ts";
import { BoardDrawing } from "../../board/BoardDrawing.tsx";
import { Button, Row } from "../../ui/Button.tsx";
import { Chooser } from "./Chooser.tsx";
import { Tiles } from "./Tiles.tsx";
import { activityTitle, shownState } from "./words.ts";
import styles from "./Wall.module.css";

interface CommonestProps {
  readonly commonest: Commonest | null;
  readonly onPresent: (board: string) => void;
}

/** Its room is kept while there is none, so that the first mistake moves no tile. */
function CommonestMistake({ commonest, onPresent }: CommonestProps): ReactElement {
  if (!commonest) return <p className={styles.commonest}>{t("commonest.none")}</p>;
  const { kind, pupils, board, squares } = commonest;
  const highlights = [...new Set(squares)].map((square) => ({ squares: [square] }));
  return (
    <section className={styles.commonest} aria-label={t("commonest.title")}>
      <BoardDrawing cells={[...board.slice(0, 9)] as Cell[]} annotations={{ highlights }} />
      <p>
        <small>{t("commonest.title")}</small> <strong>{t("commonest.what", { kind, count: pupils })}</strong>{" "}
        {squares.length < pupils && <span>{t("commonest.here", { count: squares.length })}</span>}
      </p>
      <Button icon="screen" data-once onClick={() => onPresent(board)}>
        {t("commonest.present")}
      </Button>
    </section>
  );
}

interface Props {
  readonly wall: Wall;
  readonly course: readonly CourseLesson[];
  readonly onSteer: (steer: Steer) => void;
  /** Her phone is for her eyes, so it shows names even while the laptop hides them. */
  readonly isPhone?: boolean;
  /** More buttons, and what goes between the buttons and the tiles. */
  readonly tools?: ReactNode;
  readonly children?: ReactNode;
}

export function WallView({ wall, course, onSteer, isPhone, tools, children }: Props): ReactElement {
  const { activity, isPaused, isLocked, hidesNames, tiles, commonest, requests, absent } = wall;
  const [isChoosing, setChoosing] = useState(false);
  const isNameless = hidesNames && !isPhone;
  const counts = STATES.flatMap((state) => {
    const count = tiles.filter((tile) => tile.state === state).length;
    return count > 0 ? t("count", { state: shownState(state, activity !== null), count }) : [];
  });
  return (
    <div className={styles.wall}>
      <header>
        <div>
          <h1>{activity ? activityTitle(activity, course) : t("title")}</h1>
          <p role="status">{isPaused ? t("paused") : counts.join(" · ") || t("nobody")}</p>
        </div>
        <Row>
          <Button
            look={activity ? "plain" : "primary"}
            icon="send"
            aria-haspopup="dialog"
            onClick={() => setChoosing(true)}
          >
            {t("send.open")}
          </Button>
          <Button
            look={isPaused ? "primary" : "plain"}
            icon={isPaused ? "play" : "pause"}
            data-once
            onClick={() => onSteer({ to: "pause", isOn: !isPaused })}
          >
            {t(isPaused ? "resume" : "pause")}
          </Button>
          <Button
            look={isLocked ? "primary" : "quiet"}
            icon="lock"
            data-once
            onClick={() => onSteer({ to: "lock", isOn: !isLocked })}
          >
            {t(isLocked ? "unlock" : "lock")}
          </Button>
          <Button
            look="quiet"
            icon="eye"
            data-once
            onClick={() => onSteer({ to: "hide-names", isOn: !hidesNames })}
          >
            {t(hidesNames ? "names.show" : "names.hide", { where: isPhone ? "laptop" : "here" })}
          </Button>
          {tools}
        </Row>
      </header>
      {requests.map(({ device, name, isInUse }) => (
        <Row key={device} className={styles.request} role="alert">
          <p>
            {isNameless
              ? t("request.nameless")
              : t(isInUse ? "request.move" : "request.return", { name: isolated(name) })}
          </p>
          <Button look="primary" data-once onClick={() => onSteer({ to: "allow", device })}>
            {t("request.allow")}
          </Button>
          <Button data-once onClick={() => onSteer({ to: "decline", device })}>
            {t("request.decline")}
          </Button>
        </Row>
      ))}
      {children}
      {activity && tiles.length > 0 && (
        <CommonestMistake commonest={commonest} onPresent={(board) => onSteer({ to: "present", board })} />
      )}
      <Tiles
        tiles={tiles}
        activity={activity}
        hidesNames={isNameless}
        onRemove={(pupil) => onSteer({ to: "remove", pupil })}
      />
      {absent.length > 0 && !isNameless && (
        <p className={styles.small}>{t("absent", { names: absent.map(isolated) })}</p>
      )}
      {isChoosing && (
        <Chooser
          course={course}
          onSend={(chosen) => onSteer({ to: "send", activity: chosen })}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
