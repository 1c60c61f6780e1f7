"use client";

import type { ReactElement } from "react";
import t from "#messages/browser";
import { queryOf } from "@/lib/input/query.ts";
import { useEmbedded } from "../address/embed.ts";
import { useHash, useParams } from "../address/url.ts";

/** A frame's way out to the whole site. It is all that a page shows when it refuses to be framed. */
export function FrameNote(): ReactElement | null {
  const params = useParams();
  const hash = useHash();
  if (!useEmbedded() || !params) return null;
  const href = location.pathname + queryOf({ ...Object.fromEntries(params), embed: null }) + hash;
  return (
    <footer className="frame-note">
      <p>{t("embed.refused")}</p>
      <a href={href} target="_blank" rel="noreferrer">
        {t("embed.open")}
      </a>
    </footer>
  );
}
