"use client";

import { useEffect, useRef, useState, type FormEvent, type ReactElement } from "react";
import t from "#messages/sets";
import { currentSet, withoutSet, type OwnSet } from "@/lib/puzzles/shelf.ts";
import { isolated } from "@/lib/text/forms.ts";
import { NotReady } from "../../browser/Ready.tsx";
import { probeDevice, saved } from "../../storage/slots.ts";
import { useStorageValue } from "../../browser/storage.ts";
import { setHash, useParams } from "../../browser/url.ts";
import { shelf } from "../../progress/shelf.ts";
import { saveJson } from "../../progress/exporting.ts";
import { newId } from "../../storage/newId.ts";
import { Button, Row } from "../../ui/Button.tsx";
import { Alert, Page } from "../../ui/Panels.tsx";
import { shelve, shelveFile, shelveLink, type ShelfNotice } from "./arrivals.ts";
import { SetEditor } from "./SetEditor.tsx";
import styles from "./Sets.module.css";

function exportSets(): void {
  saveJson(t("file.name"), JSON.stringify(shelf.read(), null, 2));
}

export function MySets(): ReactElement {
  const kept = useStorageValue(shelf.read);
  const [notice, setNotice] = useState<ShelfNotice>({ text: "" });
  const [link, setLink] = useState("");
  const picker = useRef<HTMLInputElement>(null);

  // A link's set is shelved once. It leaves the address when it is safe, or a reload would bring back the unedited set.
  const hasLink = useParams()?.has("boards");
  useEffect(probeDevice, []);
  useEffect(() => {
    if (!hasLink) return;
    const outcome = shelveLink(location.href);
    void saved().then((isSaved) => {
      setNotice(outcome);
      if (isSaved && !outcome.isRefusal) setHash(location.pathname);
    });
  }, [hasLink]);

  const open = (set: OwnSet): void => setNotice(shelve([set], () => ""));

  function remove(deleted: OwnSet): void {
    shelf.change((now) => withoutSet(now, deleted));
    setNotice({ text: t("deleted"), deleted });
  }

  function rebuild(event: FormEvent): void {
    event.preventDefault();
    const outcome = shelveLink(link);
    setNotice(outcome);
    if (!outcome.isRefusal) setLink("");
  }

  async function importFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) setNotice(await shelveFile(file));
    input.value = "";
  }

  const set = kept && currentSet(kept);
  const { deleted } = notice;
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
              <Button look="quiet" data-once disabled={kept.sets.length === 0} onClick={() => remove(set)}>
                {t("delete")}
              </Button>
            </Row>
            <Row>
              <Button icon="save" disabled={kept.sets.length === 0} onClick={exportSets}>
                {t("export")}
              </Button>
              <Button icon="up" onClick={() => picker.current?.click()}>
                {t("import")}
              </Button>
              <input ref={picker} type="file" hidden onChange={(event) => importFile(event.target)} />
            </Row>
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
            <Row>
              <p role="status">{!notice.isRefusal && notice.text}</p>
              {deleted && (
                <Button icon="undo" onClick={() => open({ ...deleted, id: newId() })}>
                  {t("undo")}
                </Button>
              )}
            </Row>
            {notice.isRefusal && <Alert title={t("refused")}>{notice.text}</Alert>}
          </div>
        </div>
      ) : (
        <NotReady />
      )}
    </Page>
  );
}
