import { useId, useState, type FormEvent, type ReactElement } from "react";
import names from "#messages/names";
import t from "#messages/join";
import { meantBy } from "@/lib/class/list.ts";
import type { Standing } from "@/lib/class/protocol.ts";
import { looksOf, tidyName } from "@/lib/progress/roster.ts";
import { MAX_PUPIL_NAME } from "@/lib/teach/pupils.ts";
import { WayOn } from "../../ui/WayOn.tsx";
import { Alert } from "../../ui/Panels.tsx";
import { Picture } from "../Picture.tsx";
import styles from "./Pupil.module.css";

const { compare } = new Intl.Collator(names("locale"), { numeric: true });

interface Props extends Extract<Standing, { is: "choosing" }> {
  readonly onClaim: (name: string) => void;
}

/** She taps her picture or types her name, and then Join. */
export function Names({ names: listed, setback, onClaim }: Props): ReactElement {
  const [{ name, isTyped }, setChoice] = useState({ name: "", isTyped: false });
  const [isBlank, setBlank] = useState(false);
  const picked = meantBy(listed, name);
  const id = useId();

  function join(event: FormEvent): void {
    event.preventDefault();
    setBlank(looksOf(name) === "");
    if (looksOf(name)) onClaim(picked?.name ?? tidyName(name).slice(0, MAX_PUPIL_NAME));
  }

  return (
    <form className={styles.names} onSubmit={join}>
      {setback && <Alert title={t(`setback.${setback}.title`)}>{t(`setback.${setback}.text`)}</Alert>}
      {listed.length > 0 && (
        <div role="group" aria-label={t("names.pick")}>
          {[...listed]
            .sort((first, second) => compare(first.name, second.name))
            .map((each) => (
              <button
                key={each.name}
                type="button"
                aria-pressed={each === picked}
                onClick={() => setChoice({ name: each.name, isTyped: false })}
              >
                <Picture picture={each.picture} />
                <bdi translate="no">{each.name}</bdi>
              </button>
            ))}
        </div>
      )}
      <label htmlFor={id}>{t(listed.length > 0 ? "names.or-type" : "names.type")}</label>
      <input
        id={id}
        type="text"
        autoComplete="off"
        maxLength={MAX_PUPIL_NAME}
        value={isTyped ? name : ""}
        onChange={({ target }) => setChoice({ name: target.value, isTyped: true })}
      />
      <footer>
        {isBlank && !name && (
          <p role="alert">{t(listed.length > 0 ? "names.pick-first" : "names.type-first")}</p>
        )}
        <WayOn type="submit" isDue={Boolean(name)}>
          {t("names.join")}
          {picked && <Picture picture={picked.picture} />}
        </WayOn>
      </footer>
    </form>
  );
}
