import { useEffect, useId, useState, type ReactElement } from "react";
import t from "#messages/code";
import type { Headway } from "@/lib/code/interview.ts";
import { usePercentOf, type Part } from "./files.ts";
import styles from "./Code.module.css";

/** With no `value` it shows only that something is going on. */
function Bar({ label, value }: { readonly label: string; readonly value?: number }): ReactElement {
  const id = useId();
  return (
    <div className={styles.bar}>
      <span id={id}>{label}</span>
      <progress aria-labelledby={id} value={value} />
    </div>
  );
}

export function Fetching({ part }: { readonly part: Part }): ReactElement | null {
  const percent = usePercentOf([part]);
  return percent < 100 ? (
    <Bar label={t("working.fetching", { part, percent })} value={percent / 100} />
  ) : null;
}

/** How far a test has got, from the download on. The seconds show that a long think is not a dead page. */
export function Working({
  part,
  headway,
}: {
  readonly part: Part;
  readonly headway: Headway | null;
}): ReactElement {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds((before) => before + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  if (usePercentOf([part]) < 100) return <Fetching part={part} />;
  const words = headway ? t(`working.${headway.stage}`, headway) : t("working.starting");
  const label = seconds > 2 ? t("working.seconds", { words, seconds }) : words;
  return <Bar label={label} value={headway?.done ? headway.done / headway.total : undefined} />;
}
