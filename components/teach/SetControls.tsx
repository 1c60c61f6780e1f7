import { type ReactElement } from "react";
import t from "#messages/sheets";
import themeName from "#messages/themes";
import type { LinkParams } from "@/lib/input/query.ts";
import { MAX_COUNT, newSeed, setLinkParams } from "@/lib/puzzles/link.ts";
import { THEMES, type Theme } from "@/lib/puzzles/themes.ts";
import { puzzleVoice } from "@/lib/text/puzzles.ts";
import { setParams } from "../address/url.ts";
import { Button, ButtonLink, Row } from "../ui/Button.tsx";
import { Switch } from "../ui/Choices.tsx";
import { Alert } from "../ui/Panels.tsx";
import { setLinkTo, type SetLink } from "./useSetLink.ts";
import styles from "./SetControls.module.css";

export function SetControls({ link }: { readonly link: SetLink }): ReactElement {
  const { spec, countText } = link;
  if (!spec)
    return (
      <Row>
        <ButtonLink icon="edit" href={setLinkTo("/teach/sets/", link)}>
          {t("set.edit")}
        </ButtonLink>
      </Row>
    );

  const change = (changes: LinkParams, replace = true): void =>
    setParams({ ...setLinkParams(spec), ...changes }, { replace });

  const switchTheme = (theme: Theme, on: boolean): void => {
    const themes = THEMES.filter((each) => (each === theme ? on : spec.themes.includes(each)));
    if (themes.length > 0) change({ theme: themes.join() });
  };

  return (
    <>
      <fieldset className={styles.themes}>
        <legend>{t("set.themes")}</legend>
        {THEMES.map((theme) => (
          <Switch key={theme} on={spec.themes.includes(theme)} onChange={(on) => switchTheme(theme, on)}>
            {themeName(theme)}
          </Switch>
        ))}
      </fieldset>
      <div className={styles.count}>
        <label>
          {t("set.count")}
          <input
            type="number"
            min={1}
            max={MAX_COUNT}
            value={countText}
            onChange={(event) => change({ count: event.target.value })}
          />
        </label>
        {/* A new history entry, so that Back finds the set that was just printed. */}
        <Button icon="restart" onClick={() => change({ seed: newSeed(Math.random) }, false)}>
          {t("set.new")}
        </Button>
      </div>
    </>
  );
}

/** Why there is no set, or a smaller one than was asked for. */
export function SetAlert({ link: { refusal, set } }: { readonly link: SetLink }): ReactElement | null {
  const message = refusal ?? (set?.shortfall && puzzleVoice.say(set.shortfall));
  return message ? (
    <div className={styles.alert}>
      <Alert title={t(refusal ? "set.refused" : "set.short")}>{message}</Alert>
    </div>
  ) : null;
}
