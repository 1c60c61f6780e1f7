import { useEffect, useId, useState, type ReactElement } from "react";
import t from "#messages/join";
import { CODE_LENGTH, readCode } from "@/lib/class/code.ts";
import type { Standing } from "@/lib/class/protocol.ts";
import { isolated } from "@/lib/text/forms.ts";
import { setParams, useHash, useParams } from "../../address/url.ts";
import { useStorageValue } from "../../storage/areas.ts";
import { Coach } from "../../coach/Coach.tsx";
import { Button } from "../../ui/Button.tsx";
import { WayOn } from "../../ui/WayOn.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Alert } from "../../ui/Panels.tsx";
import { Picture } from "../Picture.tsx";
import { answerCalls, deviceToken, useRelay } from "../relay.ts";
import { Names } from "./Names.tsx";
import { seat, sitDown, standUp } from "./seat.ts";
import styles from "./Pupil.module.css";

interface CodeProps {
  readonly given: string;
  readonly problem: string | null;
  readonly onCode: (text: string) => void;
}

function CodeForm({ given, problem, onCode }: CodeProps): ReactElement {
  const [text, setText] = useState(given);
  const id = useId();
  return (
    <form className={styles.code} onSubmit={(event) => (event.preventDefault(), onCode(text))}>
      <label htmlFor={id}>{t("code.label")}</label>
      <input
        id={id}
        type="text"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={4 * CODE_LENGTH}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <WayOn type="submit" isDue={text.length >= CODE_LENGTH}>
        {t("code.go")}
      </WayOn>
      {problem && <Alert title={t("code.refused")}>{problem}</Alert>}
    </form>
  );
}

function Notice({
  about,
}: {
  readonly about: "asking" | "locked" | "over" | "finding" | "lost";
}): ReactElement {
  return (
    <div className={styles.notice} role="status">
      <Icon
        name={
          about === "over" ? "tick" : about === "lost" ? "warning" : about === "locked" ? "lock" : "person"
        }
      />
      <h2>{t(`notice.${about}.title`)}</h2>
      <p>{t(`notice.${about}.text`)}</p>
    </div>
  );
}

function Door({ code, onCode }: { readonly code: string } & Pick<CodeProps, "onCode">): ReactElement {
  const [standing, setStanding] = useState<Standing | null>(null);
  const [fault, setFault] = useState<ReturnType<typeof sitDown>>(null);
  const { state, line } = useRelay({ token: deviceToken(), code }, (fresh) => {
    let room = "";
    answerCalls(fresh);
    fresh.on("welcome", (welcome) => (room = welcome.room));
    fresh.on("news", (news) => {
      if (news.kind === "belongings") setFault(sitDown({ room, code, pupil: news.pupil }, news.parcels));
      if (news.kind !== "standing") return;
      setStanding(news.standing);
      if (news.standing.is === "seated") fresh.emit("say", { kind: "fetch" });
    });
  });

  if (fault) return <Alert title={t("code.refused")}>{t(`fault.${fault}`)}</Alert>;
  if (state === "lost") return <Notice about="lost" />;
  if (state !== "live" && state !== "connecting")
    return <CodeForm given={code} problem={t(`refusal.${state}`)} onCode={onCode} />;
  if (standing?.is === "choosing")
    return <Names {...standing} onClaim={(name) => line?.emit("say", { kind: "claim", name })} />;
  return (
    <>
      <Notice about={!standing || standing.is === "seated" ? "finding" : standing.is} />
      {standing?.is === "asking" && (
        <Button icon="back" onClick={() => line?.emit("say", { kind: "leave" })}>
          {t("names.other")}
        </Button>
      )}
    </>
  );
}

/** From a code to a seat. Once she has one, the page waits with her until the teacher sends something. */
export function Join(): ReactElement {
  const [params, hash] = [useParams(), useHash()];
  const given = params?.get("class") ?? "";
  const code = readCode(given);
  const own = useStorageValue(seat.read);
  const [tries, setTries] = useState(0);
  const isElsewhere = own && code && own.code !== code;
  useEffect(() => void (isElsewhere && standUp()), [isElsewhere]);

  function onCode(text: string): void {
    setTries(tries + 1);
    setParams({ class: text.trim() || null }, { replace: true });
  }

  const problem = given || tries > 0 ? t("code.form", { length: CODE_LENGTH }) : null;
  return (
    <div className={styles.join}>
      <h1 className={own ? "visually-hidden" : undefined}>{t("title")}</h1>
      {own ? (
        <div className={styles.notice}>
          <Picture picture={own.pupil.picture} />
          <Coach
            message={{
              tone: "good",
              title: t("notice.waiting.title", { name: isolated(own.pupil.name) }),
              text: t("notice.waiting.text"),
            }}
          />
        </div>
      ) : code ? (
        <Door key={`${code} ${tries}`} code={code} onCode={onCode} />
      ) : (
        <>
          {hash === "#over" && <Notice about="over" />}
          <CodeForm given={given} problem={problem} onCode={onCode} />
        </>
      )}
    </div>
  );
}
