import type { ReactElement } from "react";
import t from "#messages/code";
import { questionOf } from "@/lib/code/answers.ts";
import type { Trace } from "@/lib/code/report.ts";
import type { Position } from "@/lib/game/position.ts";
import styles from "./Code.module.css";

/** What a program did, on a board or as it started. `text` is the language's own word for an error. */
export interface Traced extends Trace {
  readonly position?: Position;
  readonly text?: string;
}

function lineIn(source: string, line: number): string {
  return source.split("\n")[line - 1]?.trim().slice(0, 200) ?? "";
}

function Quoted({ title, text }: { readonly title: string; readonly text: string }): ReactElement {
  return (
    <div>
      <dt>{title}</dt>
      <dd>
        <pre dir="ltr" translate="no" tabIndex={0}>
          {text}
        </pre>
      </dd>
    </div>
  );
}

export function TraceList({
  traced,
  source,
}: {
  readonly traced: Traced;
  readonly source: string;
}): ReactElement {
  const { position, line, text, printed } = traced;
  return (
    <dl className={styles.trace}>
      {position && <Quoted title={t("trace.asked")} text={questionOf(position)} />}
      {line && (
        <Quoted
          title={t(text === undefined ? "trace.returned" : "trace.line", { line })}
          text={lineIn(source, line)}
        />
      )}
      {text && <Quoted title={t("trace.error")} text={text} />}
      {printed && (
        <Quoted title={t(position ? "trace.printed" : "trace.at-start")} text={printed.trimEnd()} />
      )}
    </dl>
  );
}
