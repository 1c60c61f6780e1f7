import type { ReactElement } from "react";
import t from "#messages/play";
import players from "#messages/players";
import { FRIEND } from "@/lib/play/match.ts";
import type { OpponentId } from "@/lib/players/ladder.ts";
import { hasMetGoal } from "@/lib/progress/next-step.ts";
import { useLearner } from "../progress/store.ts";
import { Segmented } from "../ui/Choices.tsx";
import { Face } from "../ui/Face.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { MatchControls } from "./useMatch.ts";
import styles from "./Play.module.css";

export function Opponents({ game, known, match, seat }: MatchControls): ReactElement {
  const learner = useLearner();
  // The learner has already done the best that can be done.
  const isPassed = (id: OpponentId): boolean =>
    game.offers.includes("ladder") && learner !== undefined && hasMetGoal(learner, id);
  const computers = game.computers.map(({ id, persona }) => ({
    value: id,
    label: (
      <>
        <Face who={persona} />
        {players("name", { id: persona })} <small>{players("knows", { id: persona })}</small>
        {isPassed(id) && (
          <span className={styles.passed}>
            <Icon name="tick" />
            <span className="visually-hidden"> {t("passed")}</span>
          </span>
        )}
      </>
    ),
  }));
  const friend = (
    <>
      <Face who="friend" />
      {t("grown-up")} <small>{t("friend")}</small>
    </>
  );
  return (
    <div className={styles.opponents}>
      <Segmented
        label={t("against")}
        options={[...computers, { value: FRIEND, label: friend }]}
        value={known ? match.opponent : null}
        onChange={(opponent) => seat({ opponent })}
      />
    </div>
  );
}
