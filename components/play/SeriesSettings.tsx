import type { ReactElement } from "react";
import t from "#messages/play";
import { MARKS } from "@/lib/game/board.ts";
import { MAX_NAME_LENGTH } from "@/lib/play/match.ts";
import { FORMATS, LIMITS } from "@/lib/play/series.ts";
import { Button, Row } from "../ui/Button.tsx";
import { Segmented } from "../ui/Choices.tsx";
import { Fold } from "../ui/Panels.tsx";
import type { MatchControls } from "./useMatch.ts";
import styles from "./Play.module.css";

const MARK_OPTIONS = MARKS.map((mark) => ({ value: mark, label: mark }));

/** The tap that wiped the score may have been at the foot of the screen. */
const bringIntoView = (button: HTMLElement | null): void => button?.scrollIntoView({ block: "nearest" });

export function SeriesSettings(controls: MatchControls): ReactElement {
  const { known, match, status, send, seat, undoReset } = controls;
  const summary = (
    <span>
      {t("settings.summary")} {known && <span className={styles.note}>· {t(`format.${match.format}`)}</span>}
    </span>
  );
  return (
    <Fold summary={summary}>
      <div className={styles.formats}>
        <Segmented
          label={t("settings.series")}
          hideLabel
          options={FORMATS.map((format) => ({ value: format, label: t(`format.${format}`) }))}
          value={match.format}
          onChange={(format) => send({ type: "format", format })}
        />
      </div>
      <p>
        {match.format === "single" || match.format === "tally"
          ? t(`settings.${match.format}`)
          : t("settings.first-to", LIMITS[match.format])}
      </p>
      <Row>
        <Button icon="restart" onClick={() => send({ type: "new-series" })}>
          {t("settings.reset")}
        </Button>
        {undoReset && (
          <Button ref={bringIntoView} icon="undo" onClick={undoReset}>
            {t("settings.undo-reset")}
          </Button>
        )}
      </Row>
      {status.computer && (
        <Segmented
          label={t("settings.you-play")}
          options={MARK_OPTIONS}
          value={match.you}
          onChange={(you) => seat({ you })}
        />
      )}
      <Segmented
        label={t("settings.who-starts")}
        options={MARK_OPTIONS}
        value={match.first}
        onChange={(first) => seat({ first })}
      />
      {match.format !== "single" && (
        <Segmented
          label={t("settings.after-that")}
          options={[
            { value: "alternate", label: t("settings.alternate") },
            { value: "always", label: t("settings.always", { mark: match.first }) },
          ]}
          value={match.alternate ? "alternate" : "always"}
          onChange={(value) => send({ type: "alternate", alternate: value === "alternate" })}
        />
      )}
      <div className={styles.names}>
        {(status.computer ? [match.you] : MARKS).map((mark) => (
          <label key={mark}>
            {status.computer ? t("settings.your-name") : t("settings.name-of", { mark })}
            <input
              type="text"
              autoComplete="off"
              placeholder={t("settings.optional")}
              maxLength={MAX_NAME_LENGTH}
              value={match.names[mark]}
              onChange={(event) => send({ type: "name", mark, name: event.target.value })}
            />
          </label>
        ))}
      </div>
      <p className={styles.note}>{t("settings.restarts")}</p>
    </Fold>
  );
}
