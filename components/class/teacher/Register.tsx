import { useId, useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/class";
import { pupilCalled } from "@/lib/class/list.ts";
import { readRegister } from "@/lib/class/register.ts";
import { MAX_PUPILS } from "@/lib/teach/pupils.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { keptPupils } from "../../teach/results/pupils.ts";
import { Button, Row } from "../../ui/Button.tsx";
import { Alert } from "../../ui/Panels.tsx";
import { Picture } from "../Picture.tsx";
import { listAfter, setList } from "./store.ts";
import styles from "./Start.module.css";

const { say } = speaker(t);

interface Props {
  /** The label of the button that saves the list. */
  readonly action: string;
  readonly onSaved: () => void;
  readonly children?: ReactNode;
}

/** The class list, with each name as it was read. */
export function Register({ action, onSaved, children }: Props): ReactElement {
  const [listed] = useState(() =>
    keptPupils.read().pupils.flatMap(({ name, isListed }) => (isListed ? name : [])),
  );
  const [typed, setTyped] = useState<string | null>(null);
  // Names that are already listed are not read again, since a typed one may hold a comma or be a heading.
  const read = typed === null ? null : readRegister(typed, listed);
  const names = !read ? listed : read.ok ? read.value.names : [];
  const pupils = listAfter(names);
  const refusal = read && !read.ok ? say(read.error.fact) : !pupils && t("list.full", { limit: MAX_PUPILS });
  const id = useId();

  function save(): void {
    if (read) setList(names);
    onSaved();
  }

  return (
    <div className={styles.register}>
      <label htmlFor={id}>{t("list.label")}</label>
      <textarea
        id={id}
        rows={4}
        spellCheck={false}
        autoComplete="off"
        placeholder={t("list.hint")}
        value={typed ?? listed.join("\n")}
        onChange={(event) => setTyped(event.target.value)}
      />
      <p role="status">
        {!refusal && t("list.count", { count: names.length })} {read?.ok && say(read.value.notes)}
      </p>
      {refusal && <Alert title={t("list.refused")}>{refusal}</Alert>}
      <Row>
        <Button look="primary" icon="next" data-next disabled={Boolean(refusal)} onClick={save}>
          {action}
        </Button>
        {children}
      </Row>
      <ul>
        {names.map((name) => (
          <li key={name}>
            <Picture picture={pupilCalled(pupils ?? [], name)?.picture ?? 0} />
            <bdi translate="no">{name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
