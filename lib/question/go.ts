// One go at a question of any kind. Refusals, hints and the teacher's reveal work alike for all.
import { LAST_HINT, nextHintStep, type HintStep } from "../coach/hints.ts";
import { refusalRemark } from "../coach/tap.ts";
import type { Remark } from "../game/facts.ts";
import { positionKey } from "../game/position.ts";
import type { Input, Reply, Said, Scene } from "./kind.ts";
import { kindOf, type Question } from "./kinds.ts";

export interface Go {
  /** The kind's own. */
  readonly state: unknown;
  /** What was last asked for or refused, which the coach speaks of in place of the scene. */
  readonly aside: "hint" | Remark<Said> | null;
  /** Hints belong to a board, so they outlast a wrong move but not a right one. */
  readonly hint: { readonly subject: string; readonly step: HintStep } | null;
  readonly isRevealed: boolean;
  /** What the answer was last revealed for. */
  readonly revealed: string | null;
}

export type Action = Input | "tap-board" | "hint" | "reveal" | "retry";

export function newGo(question: Question): Go {
  return { state: kindOf(question).start, aside: null, hint: null, isRevealed: false, revealed: null };
}

function restingScene(question: Question, { state }: Go): Scene {
  const scenes = kindOf(question).scenes(question, state);
  return scenes.at(-1) ?? scenes[0];
}

/** Names what is being asked just now. A won position is asked about again after each reply. */
export function subjectOf(question: Question, { position }: Scene): string {
  return position ? positionKey(position) : kindOf(question).name(question);
}

export function canHint(question: Question, { isClosed, canRetry }: Scene): boolean {
  return kindOf(question).hint !== undefined && !isClosed && !canRetry;
}

function hintStepOf(question: Question, { hint }: Go, scene: Scene): HintStep | 0 {
  return hint?.subject === subjectOf(question, scene) && canHint(question, scene) ? hint.step : 0;
}

export function hasNextHint(question: Question, go: Go, scene: Scene): boolean {
  return ![0, LAST_HINT].includes(hintStepOf(question, go, scene));
}

/** What is on show, in order. The last scene stays. */
export function scenesOf(question: Question, go: Go): readonly [Scene, ...Scene[]] {
  const kind = kindOf(question);
  function withAside(scene: Scene): Scene {
    const step = hintStepOf(question, go, scene);
    const hint = step && !go.isRevealed ? kind.hint?.(question, go.state, step) : undefined;
    const remark = (go.aside === "hint" ? hint?.remark : go.aside) ?? scene.remark;
    return { ...scene, remark, annotations: { ...scene.annotations, ...hint?.annotations } };
  }
  const [first, ...rest] = go.isRevealed
    ? [kind.answer(question, go.state)]
    : kind.scenes(question, go.state);
  return [withAside(first), ...rest.map(withAside)];
}

const NO_MOVE: Remark<Said> = {
  tone: "neutral",
  title: { tag: "tasks.no-move.title" },
  text: [{ tag: "tasks.no-move.text" }],
};

export function afterAction(question: Question, go: Go, action: Action): { go: Go; reply?: Reply } {
  const kind = kindOf(question);
  const scene = go.isRevealed ? kind.answer(question, go.state) : restingScene(question, go);
  const subject = subjectOf(question, scene);
  const retried = { ...go, aside: null, state: scene.canRetry ? kind.retry?.(go.state) : go.state };
  if (action === "retry") return { go: retried };
  // The answer must not speak of whatever was tried last.
  const cleared = kind.retry?.(go.state) ?? go.state;
  if (action === "reveal")
    return { go: { ...retried, state: cleared, isRevealed: !go.isRevealed, revealed: subject } };
  if (scene.isClosed) return { go };
  if (action === "tap-board") return { go: { ...go, aside: NO_MOVE } };
  if (action === "hint") {
    if (!canHint(question, scene)) return { go };
    const hint = { subject, step: nextHintStep(hintStepOf(question, go, scene)) };
    const reply: Reply = { marking: "hinted", given: [], isSolved: false, position: scene.position };
    return { go: { ...go, aside: "hint", hint, isRevealed: false }, reply };
  }

  const refusal = scene.position && refusalRemark(scene.position, action.at);
  // A tap during a punishment was aimed at another board, so it is not told off.
  if (refusal) return { go: scene.canRetry ? retried : { ...go, aside: refusal } };
  const { state, reply } = kind.respond(question, go.state, action);
  if (state === go.state) return { go };
  // An answer that has been put up whole stays up, and what is tapped on it is no longer an answer.
  if (go.isRevealed && scene.phase === "solved") return { go: { ...go, state } };
  return { go: { ...go, state, aside: null, isRevealed: false }, reply };
}
