import { useMemo } from "react";
import type { CardLabFact } from "#messages/card-lab";
import { KEPT } from "@/lib/kept/kinds.ts";
import { FIRST_RULES, readRules, type CardList } from "@/lib/labs/cards/list.ts";
import { setParams, useParams } from "../../address/url.ts";
import { useOwner } from "../../progress/store.ts";
import { CLASS } from "../../storage/kept.ts";
import { useWork } from "../../storage/work.ts";

export interface RulesInHand {
  readonly rules: CardList;
  readonly problem: readonly CardLabFact[] | null;
  /** The list on show is a link's. */
  readonly isLinked: boolean;
  /** She has a different list of her own, which keeping this one would replace. */
  readonly hidesOwn: boolean;
  readonly change: (rules: CardList) => void;
  /** Makes the link's list hers. */
  readonly keep: () => void;
  readonly leaveLink: () => void;
}

const setLink = (rules: string | null): void => setParams({ rules }, { replace: true });

/** The learner's own list, unless the address brings one. Changing that makes it hers, if nothing is lost by it. */
export function useRules(): RulesInHand {
  const owner = useOwner();
  const [own, changeOwn] = useWork(KEPT.rules, owner);
  const text = useParams()?.get("rules") ?? null;
  const link = useMemo(() => (text === null ? null : readRules(text)), [text]);
  const rules = link?.rules ?? own ?? FIRST_RULES;
  const hidesOwn = owner !== CLASS && Boolean(link && own && own.join() !== rules.join());

  function change(list: CardList): void {
    if (!hidesOwn) changeOwn(() => list);
    // The link stays, so that its note does not vanish from above the card that she is moving.
    if (link) setLink(list.join(","));
  }
  function keep(): void {
    changeOwn(() => rules);
    setLink(null);
  }
  return {
    rules,
    problem: link?.problem ?? null,
    isLinked: link !== null,
    hidesOwn,
    change,
    keep,
    leaveLink: () => setLink(null),
  };
}
