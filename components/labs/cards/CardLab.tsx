import { useMemo, type ReactElement } from "react";
import t from "#messages/card-lab";
import { rulesHref, type CardList } from "@/lib/labs/cards/list.ts";
import { canBeBeaten, searchBothWays } from "@/lib/labs/cards/search.ts";
import { CopyLink } from "../../share/CopyLink.tsx";
import { useHash } from "../../address/url.ts";
import { Confirm } from "../../progress/Confirm.tsx";
import { Button, Row } from "../../ui/Button.tsx";
import { Alert, Card } from "../../ui/Panels.tsx";
import { WideLayout } from "../../learn/Step.tsx";
import { CardGame } from "./CardGame.tsx";
import { RuleEditor } from "./Cards.tsx";
import { PredictSearch, ProveSearch } from "./CardSearch.tsx";
import { useRules, type RulesInHand } from "./useRules.ts";
import { cardVoice } from "./voice.ts";
import { useWho } from "../../stage/who.ts";
import styles from "./Cards.module.css";

type Props =
  | { readonly part: "build" | "play" | "predict" | "prove" }
  | { readonly part: "beat"; readonly rules: CardList };

/** Says whose list this is and, unless that is the step's question, whether it can be beaten. */
function LinkNote({ isQuestion, ...list }: RulesInHand & { readonly isQuestion: boolean }): ReactElement {
  const { rules, hidesOwn } = list;
  const canLose = useMemo(() => canBeBeaten(searchBothWays(rules)), [rules]);
  return (
    <Card role="note" className={styles.linkNote}>
      <p>
        <strong>{isQuestion ? t("link.from") : t("link.verdict", { canLose })}</strong>{" "}
        {hidesOwn && t("link.own-is-safe")}
      </p>
      <Row>
        <Confirm
          look="plain"
          label={t(hidesOwn ? "link.replace" : "link.keep")}
          question={hidesOwn ? t("link.replace-question") : null}
          yes={t("link.replace-yes")}
          onConfirm={list.keep}
        />
        {hidesOwn && <Button onClick={list.leaveLink}>{t("link.leave")}</Button>}
      </Row>
    </Card>
  );
}

/** Shares her list from the lesson's menu, whichever step is open. */
export function RulesLink(): ReactElement {
  return <CopyLink href={rulesHref(useRules().rules)} />;
}

/** One piece of the rule-card lab. The pieces share one list. */
export function CardLab(props: Props): ReactElement {
  const presenting = useWho() === "class";
  const isWholeLesson = useHash() === "#all";
  const list = useRules();
  if (props.part === "beat") return <CardGame rules={props.rules} mustBeBeaten />;

  const { part } = props;
  const { rules, problem, change } = list;
  // A class predicts before the verdict is revealed.
  const tellsVerdict = list.isLinked && !presenting;
  // Once is enough on the whole page, but one step may be all that is seen.
  const notice = (problem || tellsVerdict) && (part === "build" || !isWholeLesson) && (
    <div className={styles.notice}>
      {problem && <Alert title={t("bad-link")}>{cardVoice.say(problem)}</Alert>}
      {tellsVerdict && <LinkNote {...list} isQuestion={part === "predict"} />}
    </div>
  );
  if (part === "play") return <CardGame rules={rules} notice={notice} />;
  if (part === "predict") return <PredictSearch rules={rules} notice={notice} />;
  if (part === "prove")
    return <ProveSearch rules={rules} notice={notice} onChange={change} isOpen={tellsVerdict} />;
  return (
    <WideLayout>
      {notice}
      <RuleEditor rules={rules} onChange={change} explained />
    </WideLayout>
  );
}
