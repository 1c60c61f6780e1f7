"use client";

import { useEffect, useState, type FormEvent, type ReactElement } from "react";
import progress from "#messages/progress";
import t from "#messages/sets";
import { currentSet, withoutSet, type OwnSet } from "@/lib/puzzles/shelf.ts";
import { isolated } from "@/lib/text/forms.ts";
import { NotReady } from "../../address/Ready.tsx";
import { probeDevice, saved } from "../../storage/slots.ts";
import { useStorageValue } from "../../storage/areas.ts";
import { setHash, useParams } from "../../address/url.ts";
import { useOutcome } from "../../progress/changes.tsx";
import { Confirm } from "../../progress/Confirm.tsx";
import { ImportButtons } from "../../progress/ImportButtons.tsx";
import { shelf } from "../../progress/shelf.ts";
import { saveJson } from "../../progress/exporting.ts";
import { newId } from "../../storage/newId.ts";
import { Button, Row } from "../../ui/Button.tsx";
import { Alert, Page } from "../../ui/Panels.tsx";
import { shelve, shelveLink, type ShelfNotice } from "./arrivals.ts";
import { SetEditor } from "./SetEditor.tsx";
import styles from "./Sets.module.css";

function exportSets(): void {
  saveJson(t("file.name"), JSON.stringify(shelf.read(), null, 2));
}

export function MySets(): ReactElement {
  const kept = useStorageValue(shelf.read);
  const [notice, setNotice] = useState<ShelfNotice>({ text: "" });
  const [link, setLink] = useState("");
  const { report, ...outcome } = useOutcome(progress("backup.refused"));

  // A link's set is shelved once. It leaves the address when it is safe, or a reload would bring back the unedited set.
  const hasLink = useParams()?.has("boards");
  useEffect(probeDevice, []);
  useEffect(() => {
    if (!hasLink) return;
    const arrival = shelveLink(location.href);
    void saved().then((isSaved) => {
      setNotice(arrival);
      if (isSaved && !arrival.isRefusal) setHash(location.pathname);
    });
  }, [hasLink]);

  const open = (set: OwnSet): void => setNotice(shelve(set, ""));

  function remove(deleted: OwnSet): void {
    shelf.change((now) => withoutSet(now, deleted));
    setNotice({ text: t("deleted") });
  }

  function rebuild(event: FormEvent): void {
    event.preventDefault();
    const arrival = shelveLink(link);
    setNotice(arrival);
    if (!arrival.isRefusal) setLink("");
  }

  const set = kept && currentSet(kept);
  return (
    <Page title={t("title")} lead={t("lead")}>
      {kept && set ? (
        <div className={styles.desk}>
          <SetEditor key={set.id} set={set} />
          <div className={styles.shelf}>
            {kept.sets.length > 1 && (
              <label>
                {t("choose")}
                <select
                  value={set.id}
                  onChange={({ target: { value } }) => shelf.change((now) => ({ ...now, current: value }))}
                >
                  {kept.sets.map(({ id, title, boards }) => (
                    <option key={id} value={id}>
                      {t("option", { title: isolated(title) || t("untitled"), count: boards.length })}
                    </option>
                  ))}
                </select>
              </label>
            )}
            <Row>
              <Button icon="plus" onClick={() => open({ id: newId(), title: "", boards: [] })}>
                {t("new")}
              </Button>
              <Confirm
                label={t("delete")}
                disabled={kept.sets.length === 0}
                question={
                  set.title || set.boards.length > 0
                    ? t("delete-question", {
                        title: isolated(set.title) || t("untitled"),
                        count: set.boards.length,
                      })
                    : null
                }
                yes={t("delete-yes")}
                onConfirm={() => remove(set)}
              />
            </Row>
            <Row>
              <Button icon="save" disabled={kept.sets.length === 0} onClick={exportSets}>
                {t("export")}
              </Button>
              <ImportButtons {...outcome} />
            </Row>
            {report}
            <form onSubmit={rebuild}>
              <label>
                {t("link.field")}
                <input
                  type="text"
                  autoComplete="off"
                  value={link}
                  onChange={(event) => setLink(event.target.value)}
                />
              </label>
              <Button type="submit">{t("link.button")}</Button>
            </form>
            <p role="status">{!notice.isRefusal && notice.text}</p>
            {notice.isRefusal && <Alert title={t("refused")}>{notice.text}</Alert>}
          </div>
        </div>
      ) : (
        <NotReady />
      )}
    </Page>
  );
}
