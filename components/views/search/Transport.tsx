import type { ReactElement } from "react";
import t from "#messages/search";
import { stepOver } from "@/lib/views/search/steps.ts";
import { showAnswer } from "../../ui/showAnswer.ts";
import { IconButton } from "../ViewButtons.tsx";
import type { SearchState } from "./useSearch.ts";
import styles from "./Search.module.css";

const SPEEDS = [0.5, 1, 2, 5, 20];

interface Props {
  readonly search: SearchState;
  readonly speed: number;
  readonly onSpeed: (speed: number) => void;
}

export function Transport({ search, speed, onSpeed }: Props): ReactElement {
  const { root, step, asking, playing, goTo, setPlaying } = search;
  const { index } = step;
  const [atStart, atEnd] = [index === 0, index === root.steps - 1];
  return (
    <div
      className={styles.transport}
      onClick={(event) => event.target instanceof HTMLSelectElement || showAnswer(event)}
    >
      <IconButton icon="first" label={t("transport.start")} disabled={atStart} onClick={() => goTo(0)} />
      <IconButton
        icon="back"
        label={t("transport.back")}
        disabled={atStart}
        onClick={() => goTo(index - 1)}
      />
      <IconButton
        look="primary"
        icon="next"
        label={t("transport.forward")}
        disabled={atEnd || asking}
        onClick={() => goTo(index + 1)}
      >
        {t("transport.forward-short")}
      </IconButton>
      <IconButton
        icon="redo"
        label={t("transport.over")}
        disabled={atEnd}
        onClick={() => goTo(stepOver(root, index))}
      >
        {t("transport.over-short")}
      </IconButton>
      <IconButton
        icon="last"
        label={t("transport.end")}
        disabled={atEnd}
        onClick={() => goTo(root.steps - 1)}
      />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={t(playing ? "transport.pause" : "transport.play")}
        disabled={root.steps === 1}
        onClick={() => setPlaying(!playing)}
      />
      <select
        aria-label={t("transport.speed")}
        value={speed}
        onChange={(event) => onSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {t("transport.times", { speed: each })}
          </option>
        ))}
      </select>
    </div>
  );
}
