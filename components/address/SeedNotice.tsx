"use client";

import type { ReactElement } from "react";
import t from "#messages/browser";
import { queryOf, rivalSeed } from "@/lib/input/query.ts";
import { Alert } from "../ui/Panels.tsx";
import { useParams } from "./url.ts";

/** Says when a sentence's full stop may have changed which set a link opens, and offers the other. */
export function SeedNotice(): ReactElement | null {
  const params = useParams();
  const rival = params && rivalSeed(location.search);
  if (!params || !rival) return null;
  return (
    <Alert title={t("seed.title")}>
      {t("seed.doubt", { seed: params.get("seed") ?? "" })}{" "}
      <a href={queryOf({ ...Object.fromEntries(params), seed: rival })}>{t("seed.open", { seed: rival })}</a>
    </Alert>
  );
}
