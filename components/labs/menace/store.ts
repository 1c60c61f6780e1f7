import { KEPT } from "@/lib/kept/kinds.ts";
import { FIRST_SEED, newMachine, outcomeOf, USUAL_REWARDS, type Bout } from "@/lib/labs/menace/machine.ts";
import {
  packSchooling,
  unpackSchooling,
  type SavedSchooling,
  type Schooling,
} from "@/lib/labs/menace/saved.ts";
import { notifyReaders, useStorageValue } from "../../storage/areas.ts";
import { useOwner } from "../../progress/store.ts";
import { workOf } from "../../storage/work.ts";

/** The schooling is its owner's work in hand. The rest lasts as long as the page. */
interface Lab extends Schooling {
  /** The game being played by hand. */
  readonly game: Bout | null;
  /** A run changed the boxes in the middle of a game by hand. */
  readonly wasInterrupted: boolean;
  /** Whether any step has a run going. Nothing is written until it stops. */
  readonly isTraining: boolean;
}

type LabChange = (current: Lab) => Partial<Lab>;

const FRESH: Lab = {
  machine: newMachine(FIRST_SEED),
  rewards: USUAL_REWARDS,
  opponent: "blocker",
  game: null,
  wasInterrupted: false,
  isTraining: false,
};

/** Each owner's lab, and what was stored when it was last in step with storage. */
const labs = new Map<string, { readonly saved: SavedSchooling | null; readonly lab: Lab }>();

function labOf(owner: string): Lab {
  const saved = workOf(owner, KEPT.menace).read();
  const known = labs.get(owner);
  if (known && (known.saved === saved || known.lab.isTraining)) return known.lab;
  const lab = { ...FRESH, ...(saved && unpackSchooling(saved)) };
  labs.set(owner, { saved, lab });
  return lab;
}

export function changeLab(owner: string | undefined, change: LabChange): void {
  if (owner === undefined) return;
  const before = labOf(owner);
  // A finished game shows what it did to its boxes, which any later change puts out of date.
  const game = before.game && outcomeOf(before.game) ? null : before.game;
  const changed = { ...before, game, ...change({ ...before, game }) };
  const lab = changed.machine.outcomes.length > 0 ? { ...changed, beforeReset: undefined } : changed;
  const slot = workOf(owner, KEPT.menace);
  const hasNews =
    before.isTraining ||
    (["machine", "rewards", "opponent"] as const).some((key) => lab[key] !== before[key]);
  const saved = hasNews && !lab.isTraining ? packSchooling(lab) : slot.read();
  labs.set(owner, { saved, lab });
  slot.change(() => saved);
  notifyReaders();
}

export function useLab(): Lab & { readonly owner: string | undefined } {
  const owner = useOwner();
  return { ...(useStorageValue(() => (owner === undefined ? FRESH : labOf(owner))) ?? FRESH), owner };
}
