"use client";

import type { ReactElement } from "react";
import t from "#messages/proof";
import { CERTIFICATE_HASH, type CourseLesson } from "@/lib/progress/course.ts";
import { NotReady } from "../../browser/Ready.tsx";
import { useHash } from "../../browser/url.ts";
import { Presenter } from "../../present/Presenter.tsx";
import { useOwner } from "../../progress/store.ts";
import { Passed } from "./Certificate.tsx";
import { Questions } from "./Questions.tsx";
import { useProof } from "./useProof.ts";
import styles from "./Proof.module.css";

interface Props {
  /** The lessons that mend a gap. */
  readonly lessons: readonly Pick<CourseLesson, "slug" | "title">[];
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
  const wantsCertificate = useHash() === CERTIFICATE_HASH;
  if (!proof) return <Unread />;
  const { pass, stage, answer, isUnderWay, retake } = proof;
  const isLastAnswerShown = stage.kind === "passed" && answer !== null;
  return pass && (wantsCertificate || !isUnderWay) && !isLastAnswerShown ? (
    <Passed owner={owner} pass={pass} onRetake={isUnderWay ? null : retake} />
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
