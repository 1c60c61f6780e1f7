import type { ComponentProps, ReactElement } from "react";
import t from "#messages/play";
import { exploreHrefIn } from "@/lib/input/link.ts";
import { isLoss, roundOf, takenBack } from "@/lib/play/match.ts";
import { nextRungOf } from "@/lib/play/remarks.ts";
import { PROOF_HREF } from "@/lib/progress/course.ts";
import { seatedLearner } from "../stage/seat.ts";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { WayOn, WayOnLink } from "../ui/WayOn.tsx";
import type { MatchControls } from "./useMatch.ts";
import styles from "./Play.module.css";

/** A button that is the way on when it is the best thing to do. */
function Offer({
  isBest,
  look,
  ...rest
}: { readonly isBest?: boolean } & ComponentProps<typeof Button>): ReactElement {
  return isBest ? <WayOn className={styles.onward} {...rest} /> : <Button look={look} {...rest} />;
}

function NewGame({
  match,
  status,
  send,
  isBest,
}: MatchControls & { readonly isBest?: boolean }): ReactElement {
  const isSeries = match.format !== "single" && match.format !== "tally";
  const key = !isSeries
    ? "new-game"
    : status.series
      ? "new-series"
      : status.ending
        ? "next-round"
        : "restart";
  return (
    <Offer
      isBest={isBest}
      look={status.ending ? "plain" : "quiet"}
      disabled={match.moves.length === 0}
      onClick={() => send({ type: "new-game" })}
    >
      {t(`button.${key}`)}
    </Offer>
  );
}

export function WhilePlaying({
  onHint,
  ...controls
}: MatchControls & { readonly onHint: () => void }): ReactElement {
  const { game, match, status, send, undoReset } = controls;
  const takeBack = takenBack(game, match) ? (): void => send({ type: "take-back" }) : null;
  return (
    <>
      <Button icon="hint" disabled={status.waitingFor !== "person"} onClick={onHint}>
        {t("button.hint")}
      </Button>
      <Button look="quiet" disabled={!takeBack && !undoReset} onClick={takeBack ?? undoReset ?? undefined}>
        {t(undoReset && !takeBack ? "button.bring-back" : "button.take-back")}
      </Button>
      <NewGame {...controls} />
    </>
  );
}

export function WhenOver({
  onReview,
  ...controls
}: MatchControls & { readonly onReview: () => void }): ReactElement {
  const { game, match, status, seat } = controls;
  // In a live class it is the teacher who chooses what comes next.
  const next = seatedLearner() ? null : nextRungOf(match, status);
  const hasReview = game.offers.includes("tactics");
  const urgesReview = hasReview && !next && isLoss(match, status);
  return (
    <>
      {next === "proof" && (
        <WayOnLink className={styles.onward} href={PROOF_HREF}>
          {t("button.test")}
        </WayOnLink>
      )}
      {next && next !== "proof" && (
        <Offer isBest onClick={() => seat({ opponent: next })}>
          {t("button.opponent", { id: next })}
        </Offer>
      )}
      <NewGame isBest={!next && !urgesReview} {...controls} />
      {hasReview ? (
        <Offer isBest={urgesReview} onClick={onReview}>
          {t("button.review")}
        </Offer>
      ) : (
        <ButtonLink className="not-in-class" href={exploreHrefIn(game, roundOf(game, match))}>
          {t("button.explore")}
        </ButtonLink>
      )}
    </>
  );
}
