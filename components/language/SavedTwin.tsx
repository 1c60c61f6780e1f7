"use client";

import type { ReactElement } from "react";
import t from "#messages/language";
import { ButtonLink } from "../ui/Button.tsx";
import { usePlaceInSite } from "./languages.ts";

/** Leads from an address in a language that is not saved to the same page in this one. */
export function SavedTwin(): ReactElement {
  return (
    <ButtonLink look="primary" href={`/${usePlaceInSite().replace(/^(\/+|unsaved\/)/, "")}`}>
      {t("stay")}
    </ButtonLink>
  );
}
