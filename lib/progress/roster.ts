// Who uses a device. Each learner's record is kept apart, so that an answer costs the same however many there are.
import type { ProgressFact } from "#messages/progress";
import { accept, refuse, type Parsed } from "../game/parsed.ts";
import { MAX_LEARNERS, MAX_NICKNAME_LENGTH, type Member, type Roster } from "./format.ts";

export const FIRST_ROSTER: Roster = { version: 2, current: "1", learners: [{ id: "1", nickname: "" }] };

export function currentMember({ learners, current }: Roster): Member {
  return learners.find(({ id }) => id === current) ?? learners[0] ?? { id: current, nickname: "" };
}

/** Letters and signs that take up room, but show nothing. */
const BLANKS = /[\s\p{Cc}\u115f\u1160\u2800\u3164\uffa0]+/gu;

/** A name as it is kept. Joiners and variation selectors stay, since emoji and some scripts need them. */
export function tidyName(text: string): string {
  return text
    .replace(/\p{Cs}/gu, "")
    .normalize()
    .replace(BLANKS, " ")
    .replace(/(?![\u200c\u200d\ufe0f])[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1")
    .replace(/ +/g, " ")
    .trim();
}

/** The same for names that look alike. It is empty if there is nothing to see. */
export function looksOf(name: string): string {
  const plain = tidyName(name)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFKC")
    .toLowerCase();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(plain) ? plain.replaceAll(" ", "") : "";
}

export function memberCalled(members: readonly Member[], nickname: string): Member | undefined {
  return members.find((member) => looksOf(member.nickname) === looksOf(nickname));
}

/** `unnamed` is what the page calls a learner with no nickname, which nobody else may then be called. */
export function readNickname(
  others: readonly Member[],
  text: string,
  unnamed: string,
): Parsed<string, ProgressFact> {
  const nickname = tidyName(text);
  if (looksOf(nickname) === "") return refuse("unreadable", { tag: "progress.nickname.empty" });
  if (nickname.length > MAX_NICKNAME_LENGTH)
    return refuse("too-long", { tag: "progress.nickname.too-long", limit: MAX_NICKNAME_LENGTH });
  const holder = memberCalled(
    others.map((each) => ({ ...each, nickname: each.nickname || unnamed })),
    nickname,
  );
  return holder
    ? refuse("ambiguous", { tag: "progress.nickname.taken", nickname: holder.nickname })
    : accept(nickname);
}

/** Nicknames from a file, made visible and told apart by a number where need be. One learner may have none. */
export function withDistinctNames<M extends Member>(members: readonly M[]): M[] {
  return members.reduce<M[]>((named, member) => {
    const name = looksOf(member.nickname) && tidyName(member.nickname);
    let nickname = name;
    for (let number = 2; memberCalled(named, nickname); number += 1)
      nickname = `${name.slice(0, MAX_NICKNAME_LENGTH - 3)} ${number}`.trim();
    return [...named, { ...member, nickname }];
  }, []);
}

/** Adds a learner or, if the id is known, renames them. */
export function withMember(roster: Roster, member: Member): Roster {
  const { learners } = roster;
  return learners.some(({ id }) => id === member.id)
    ? { ...roster, learners: learners.map((each) => (each.id === member.id ? member : each)) }
    : { ...roster, learners: [...learners, member].slice(0, MAX_LEARNERS) };
}

export function withoutMember(roster: Roster, id: string): Roster {
  const learners = roster.learners.filter((each) => each.id !== id);
  return learners.length > 0
    ? { ...roster, learners, current: currentMember({ ...roster, learners }).id }
    : roster;
}

/** The same person under a new id. Nothing addressed to the old one, from any tab, can reach them. */
export function withNewId(roster: Roster, old: string, id: string): Roster {
  return {
    ...roster,
    current: roster.current === old ? id : roster.current,
    learners: roster.learners.map((each) => (each.id === old ? { ...each, id } : each)),
  };
}
