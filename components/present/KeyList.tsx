import { Fragment, type ReactElement } from "react";
import t from "#messages/keys";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import styles from "./Presenter.module.css";

const KEYS = ["page", "arrows", "reveal", "pick", "hands", "digits", "screen", "home", "list"] as const;

export function KeyList({ onClose }: { readonly onClose: () => void }): ReactElement {
  return (
    <Sheet label={t("title")} className={styles.keys} onClose={onClose}>
      <h2>{t("title")}</h2>
      <dl>
        {KEYS.filter((key) => key !== "screen" || document.fullscreenEnabled).map((key) => (
          <Fragment key={key}>
            <dt>{t(`${key}.key`)}</dt>
            <dd>{t(`${key}.does`)}</dd>
          </Fragment>
        ))}
      </dl>
      <Button onClick={onClose}>{t("close")}</Button>
    </Sheet>
  );
}
