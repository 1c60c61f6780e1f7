import type { CardLabFact } from "#messages/card-lab";
import { queryOf } from "../../input/query.ts";
import { CARD_IDS, type CardId } from "../../players/cards.ts";

/** A player: its cards, in the order that it tries them. */
export type CardList = readonly CardId[];

/** Enough to play, and easy to beat. */
export const FIRST_RULES: CardList = ["win", "centre"];

interface RulesRead {
  readonly rules: CardList;
  /** Why part of the list was left out. */
  readonly problem: readonly CardLabFact[] | null;
}

const cardNamed = (name: string): CardId | undefined => CARD_IDS.find((id) => id === name.toLowerCase());

/** No more than three are named. */
function leftOutFact(names: readonly string[]): CardLabFact {
  const [first = "", second = "", third = "", ...rest] = names;
  return rest.length > 0
    ? { tag: "card-lab.many-left-out", first, second, third, more: rest.length }
    : { tag: "card-lab.left-out", names, count: names.length };
}

/** Reads a comma list, keeping every card that it knows. A card's second copy could never fire, so it goes. */
export function readRules(text: string | null): RulesRead {
  if (text === null) return { rules: FIRST_RULES, problem: null };
  const names = [...new Set(text.split(",").map((name) => name.trim()))].filter(Boolean);
  const rules = [...new Set(names.flatMap((name) => cardNamed(name) ?? []))];
  const unknown = names.filter((name) => !cardNamed(name));
  if (unknown.length === 0) return { rules, problem: null };
  return { rules, problem: [leftOutFact(unknown), { tag: "card-lab.known", known: CARD_IDS.join(", ") }] };
}

/** It opens on the step that searches every game. */
export function rulesHref(rules: CardList): string {
  return `/learn/write-a-player/${queryOf({ rules: rules.join(",") })}#step-6`;
}

/** Adds the card at the bottom, or takes it out. */
export function withCardToggled(rules: CardList, card: CardId): CardList {
  return rules.includes(card) ? rules.filter((each) => each !== card) : [...rules, card];
}

/** Moves a card one place, unless it is at that end already. */
export function withCardMoved(rules: CardList, card: CardId, by: -1 | 1): CardList {
  const neighbour = rules.includes(card) ? rules[rules.indexOf(card) + by] : undefined;
  if (!neighbour) return rules;
  return rules.map((each) => (each === card ? neighbour : each === neighbour ? card : each));
}
