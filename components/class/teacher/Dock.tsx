import clsx from "clsx";
import { memo, useEffect, useState, type ReactElement, type ReactNode } from "react";
import { createPortal } from "react-dom";
import t from "#messages/class";
import { activityAt } from "@/lib/class/activity.ts";
import { voteIn } from "@/lib/class/log.ts";
import type { Poll } from "@/lib/class/protocol.ts";
import type { Sitting } from "@/lib/class/sitting.ts";
import type { Tile } from "@/lib/class/tiles.ts";
import type { Cell } from "@/lib/game/board.ts";
import { newSeed } from "@/lib/puzzles/link.ts";
import { currentAddress, useHash, useParams } from "../../address/url.ts";
import { BoardDrawing } from "../../board/BoardDrawing.tsx";
import { changeTablets, useAct, useStage, useTablets } from "../../stage/stage.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { logOf, steer } from "./store.ts";
import { useHost } from "./useHost.ts";
import { usePoll } from "./usePoll.ts";
import styles from "./Dock.module.css";

/** How the tablets answered a question that is not a move. Moves go to the show of hands. */
function Tally({ poll, votes }: { readonly poll: Poll; readonly votes: readonly number[] }): ReactElement {
  const countOf = (answer: number): number => votes.filter((vote) => vote === answer).length;
  const labels = [...new Set(votes)].map((square) => ({
    square,
    text: String(countOf(square)),
    spoken: t("dock.chose", { count: countOf(square) }),
  }));
  return (
    <section
      className={styles.tally}
      aria-label={t("dock.tally")}
      data-squares={poll.choices.length === 0 || undefined}
    >
      <small aria-hidden="true">{t("dock.tally")}</small>
      {poll.choices.length === 0 ? (
        <BoardDrawing cells={[...(poll.boards[0] ?? "")] as Cell[]} annotations={{ labels }} />
      ) : (
        poll.choices.map(({ label }, index) => (
          <p key={index}>
            <span>{label}</span> <b>{countOf(index + 1)}</b>
          </p>
        ))
      )}
    </section>
  );
}

/** A plan's slide is sent by the clicker too. It is apart from the dock, which is drawn again whenever the stage changes. */
const SendOnReveal = memo(function SendOnReveal({ activity }: { readonly activity: string | null }): null {
  useAct({ onReveal: () => steer({ to: "send", activity }) });
  return null;
});

interface Props {
  readonly sitting: Sitting;
  readonly lessons: readonly string[];
}

/** The teacher's hold on her class from any page. While she presents, it is in the presenter's bar. */
export function Dock({ sitting, lessons }: Props): ReactNode {
  const act = useStage();
  const { slot } = useTablets();
  const asked = usePoll(act);
  // Sending the page that she is presenting must not leave its question lying over it.
  const [sentOver, setSentOver] = useState<string>();
  const poll = asked?.id === sentOver ? null : asked;
  const { state, wall } = useHost(sitting.key, poll);
  const tiles = wall?.tiles ?? [];

  const voteOf = ({ id }: Tile): number[] => (poll ? voteIn(logOf(id).read(), poll.id) : []);
  const voters = tiles.filter((tile) => voteOf(tile).length > 0);
  // A move is one hand, whatever a tablet sends.
  const votes = voters.flatMap((tile) =>
    poll?.isMany ? [...new Set(voteOf(tile))] : voteOf(tile).slice(0, 1),
  );
  const isFree = (square: number): boolean => poll?.boards[0]?.[square - 1] === "-";
  const moves = poll?.turn ? votes.filter(isFree).join("") : "";
  useEffect(() => {
    changeTablets({ hands: [...moves].map(Number) });
    return () => changeTablets({ hands: [] });
  }, [moves]);

  const [seed] = useState(() => newSeed(Math.random));
  const [query, hash] = [useParams(), useHash().replace(/^#step-\d+$/, "")];
  const activity = activityAt(act.handOut ?? `${currentAddress().pathname}?${query}${hash}`, lessons, seed);
  const isSent = activity === sitting.activity;
  function send(): void {
    setSentOver(asked?.id);
    steer({ to: "send", activity });
  }

  const present = tiles.filter((tile) => tile.state !== "away" || voters.includes(tile));
  const stuck = tiles.filter((tile) => tile.state === "stuck").length;
  const summary =
    state !== "live" && state !== "connecting"
      ? t("dock.lost")
      : wall?.requests.length
        ? t("dock.asking", { count: wall.requests.length })
        : poll
          ? t("dock.answered", { count: voters.length, total: present.length })
          : t("dock.summary", { count: present.length, stuck });
  const tools = (
    <>
      <ButtonLink look="quiet" icon="person" href="/teach/class/">
        {t("dock.wall", { summary })}
      </ButtonLink>
      {activity && (
        <Button look={slot ? "quiet" : "primary"} icon={isSent ? "tick" : "send"} data-once onClick={send}>
          {t(isSent ? "dock.sent" : slot ? "dock.send-briefly" : "dock.send")}
        </Button>
      )}
      <Button
        look={sitting.isPaused ? "primary" : "quiet"}
        icon={sitting.isPaused ? "play" : "pause"}
        data-once
        onClick={() => steer({ to: "pause", isOn: !sitting.isPaused })}
      >
        <span className={clsx(slot && !sitting.isPaused && "visually-hidden")}>
          {t(sitting.isPaused ? "resume" : "pause")}
        </span>
      </Button>
      {act.handOut && !isSent && <SendOnReveal activity={activity} />}
      {poll?.isClosed && !poll.turn && votes.length > 0 && <Tally poll={poll} votes={votes} />}
    </>
  );
  return slot ? (
    createPortal(tools, slot)
  ) : (
    <aside className={clsx(styles.dock, "not-presented")} aria-label={t("title")}>
      {tools}
    </aside>
  );
}
