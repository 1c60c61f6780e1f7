import { useMemo, useState, type ReactNode } from "react";
import { actOf } from "@/lib/question/act.ts";
import { afterAction, canHint, hasNextHint, newGo, scenesOf, type Action } from "@/lib/question/go.ts";
import { gestureOf } from "@/lib/question/gesture.ts";
import { huntOf } from "@/lib/question/hunts.ts";
import type { Reply, Scene } from "@/lib/question/kind.ts";
import { kindOf, type Question } from "@/lib/question/kinds.ts";
import type { AnswerOutcome } from "@/lib/progress/events.ts";
import type { Sound } from "../audio/sound.ts";
import { useDemo, type Demo } from "../game/useDemo.ts";
import { usePlayOut } from "../game/usePlayOut.ts";
import { useExample } from "../guide/Example.tsx";
import { countReply, type Where } from "../progress/counting.ts";
import { cue } from "../progress/cues.ts";
import { useOwner } from "../progress/store.ts";
import { noteShown } from "../stage/shown.ts";
import { useAct } from "../stage/stage.ts";
import { useWho } from "../stage/who.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { questionVoice } from "@/lib/text/questions.ts";
import type { Act, Ballot } from "@/lib/stage/clicker.ts";

/** Between one mark and the next, when they are played for her. */
const REPLY_MS = 1100;

interface Options {
  /** A new one begins a new go, even at the same question. */
  readonly key?: string | number;
  /** Where it is asked, which makes each answer an event. A round or a wall counts for itself, in `onReply`. */
  readonly where?: Where;
  /** A right answer is only one of many, and gets no stars. */
  readonly isModest?: boolean;
  /** It is out of sight for now, so a class's clicker passes it by. */
  readonly isOffStage?: boolean;
  /** Called at the tap, before anything is played out. `outcome` is how it counted towards a skill. */
  readonly onReply?: (reply: Reply, outcome: AnswerOutcome | null) => void;
}

export interface Asking {
  readonly question: Question;
  readonly scene: Scene;
  readonly isRevealed: boolean;
  /** What it offers to a class, if there is one. */
  readonly act: Act | null;
  /** The square or choice that a class's clicker is on. */
  readonly lit: number | null;
  readonly demo: Demo;
  /** The hand that shows how to answer, while that is new to her. */
  readonly example: ReactNode;
  readonly hints: "none" | "first" | "next";
  readonly send: (action: Action) => void;
  readonly restart: () => void;
}

function soundOf({ marking, isSolved, isSecret }: Reply, isModest?: boolean): Sound {
  if (marking === "wrong" && !isSecret) return "not-yet";
  return isSolved && !isModest ? "right" : "mark";
}

/** A move needs none, and a line cannot be given in one tap. */
function ballotOf(
  question: Question,
  { cells, other, choices = [], phase, isClosed }: Scene,
): Ballot | undefined {
  const kind = kindOf(question);
  if (kind.scenes(question, kind.start)[0].position || !["tap", "choice"].includes(kind.gesture(question)))
    return;
  const { title, text } = questionVoice.tell(kind.prompt(question));
  const hasBoard = choices.length === 0 || cells.some((cell) => cell !== "-");
  return {
    prompt: choices.length > 0 ? `${title} ${text}` : text || title,
    boards: hasBoard ? [cells, ...(other ? [other] : [])] : [],
    choices: choices.map(({ label, picture }) => ({ label: questionVoice.say(label), picture })),
    isMany: question.kind === "find" && huntOf(question).needed > 1,
    isAnswered: phase === "solved" || isClosed === true,
  };
}

/** Asks a question of any kind: its timing, hints, reveal, sound and event. */
export function useQuestion(question: Question, options: Options = {}): Asking {
  const { key, where, isModest, isOffStage, onReply } = options;
  const [who, owner] = [useWho(), useOwner()];
  const [restarts, setRestarts] = useState(0);
  const name = kindOf(question).name(question);
  const goKey = [question.kind, name, key, restarts].join();
  const [go, setGo] = useKeyedState(goKey, newGo(question));
  const moment = useMemo(() => [goKey, go.state, go.isRevealed], [goKey, go.state, go.isRevealed]);
  const scene = usePlayOut(moment, scenesOf(question, go), REPLY_MS);
  const demo = useDemo(moment);
  const [example, onMade] = useExample(gestureOf(question), scene.position?.turn);

  function send(action: Action): void {
    if (scene.phase === "replying" && action !== "reveal") return;
    const { go: next, reply } = afterAction(question, go, action);
    setGo(next);
    if (who === "class" && next.revealed) noteShown(next.revealed);
    if (!reply) return;
    const outcome = where && owner && who !== "guest" ? countReply(owner, where, reply) : null;
    if (reply.marking !== "hinted") {
      onMade();
      cue(soundOf(reply, isModest));
    }
    onReply?.(reply, outcome);
  }

  const act =
    who === "class" && !isOffStage
      ? { ...actOf(question, go, scene, send), ballot: ballotOf(question, scene) }
      : null;
  const lit = useAct(act);
  return {
    question,
    scene,
    isRevealed: go.isRevealed,
    act,
    lit,
    demo,
    example,
    hints: !canHint(question, scene) ? "none" : hasNextHint(question, go, scene) ? "next" : "first",
    send,
    restart: () => setRestarts(restarts + 1),
  };
}
