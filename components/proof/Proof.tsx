"use client";

import type { ReactElement } from "react";
import t from "#messages/proof";
import { CERTIFICATE_HASH, PATTERNS_HASH } from "@/lib/progress/course.ts";
import { stretchesOf } from "@/lib/proof/ring.ts";
import { NotReady } from "../address/Ready.tsx";
import { useHash } from "../address/url.ts";
import { Presenter } from "../present/Presenter.tsx";
import { useOwner } from "../progress/store.ts";
import { useHeadway } from "../stage/seat.ts";
import { Passed } from "./Passed.tsx";
import { Questions, type GapLesson } from "./Questions.tsx";
import { useProof } from "./useProof.ts";
import styles from "./Proof.module.css";

interface Props {
  readonly lessons: readonly GapLesson[];
}

function Unread(): ReactElement {
  return (
    <div className={styles.proof}>
      <header>
        <h1>{t("title")}</h1>
      </header>
      <NotReady />
    </div>
  );
}

function OwnProof({ owner, lessons }: Props & { readonly owner: string }): ReactElement {
  const proof = useProof(owner);
  const hash = useHash();
  const stretches = proof ? stretchesOf(proof.wall) : [];
  const isPassed = Boolean(proof?.certificate && !proof.isUnderWay);
  const built = stretches.filter(({ state }) => isPassed || state === "built").length;
  useHeadway(built, stretches.length, isPassed);
  if (!proof) return <Unread />;
  const { certificate, patterns, isUnderWay, begin } = proof;
  const kind = patterns && (hash === PATTERNS_HASH || !certificate) ? "patterns" : "certificate";
  const pass = kind === "patterns" ? patterns : certificate;
  return pass && (!isUnderWay || hash === CERTIFICATE_HASH || hash === PATTERNS_HASH) ? (
    <Passed key={kind} owner={owner} kind={kind} pass={pass} isUnderWay={isUnderWay} onBegin={begin} />
  ) : (
    <Questions proof={proof} lessons={lessons} />
  );
}

export function Proof({ lessons }: Props): ReactElement {
  const owner = useOwner();
  return (
    <>
      {owner === undefined ? <Unread /> : <OwnProof key={owner} owner={owner} lessons={lessons} />}
      <Presenter />
    </>
  );
}
