// The question on the stage, as the tablets are to have it.
import { useMemo } from "react";
import type { Poll } from "@/lib/class/protocol.ts";
import { digestOf } from "@/lib/game/canonical.ts";
import { formatCells } from "@/lib/game/notation.ts";
import { positionKey } from "@/lib/game/position.ts";
import type { Act } from "@/lib/stage/clicker.ts";
import { readStored, writeStored } from "../../storage/areas.ts";
import { newId } from "../../storage/newId.ts";

const LAST_POLL = "class:poll";
const MOST_CHARACTERS = 400;

/** A reload keeps the answers that are in. The same board in the next game starts afresh. */
function idFor(subject: string): string {
  const [last, id] = readStored("tab", LAST_POLL)?.split(" ") ?? [];
  if (id && last === subject) return id;
  const fresh = newId();
  writeStored("tab", LAST_POLL, `${subject} ${fresh}`);
  return fresh;
}

function questionIn({ position, ballot, answer }: Act): Omit<Poll, "id"> | null {
  const isClosed = answer?.isShown ?? false;
  if (position)
    return {
      prompt: "",
      turn: position.turn,
      boards: [formatCells(position.cells)],
      choices: [],
      isMany: false,
      isClosed,
    };
  if (!ballot) return null;
  return {
    prompt: ballot.prompt.slice(0, MOST_CHARACTERS),
    turn: null,
    boards: ballot.boards.map(formatCells),
    choices: ballot.choices.map(({ label, picture }) => ({
      label: label.slice(0, MOST_CHARACTERS),
      picture,
    })),
    isMany: ballot.isMany,
    isClosed: isClosed || ballot.isAnswered,
  };
}

export function usePoll(act: Act): Poll | null {
  const question = questionIn(act);
  const subject =
    question &&
    digestOf(location.pathname + (act.position ? positionKey(act.position) : act.pointer?.moment));
  const id = useMemo(() => subject && idFor(subject), [subject]);
  return question && id ? { id, ...question } : null;
}
