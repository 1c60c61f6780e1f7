"use client";

import type { ReactElement } from "react";
import t from "#messages/ui";
import { Link } from "@/components/ui/Link.tsx";

export default function PageError(): ReactElement {
  return (
    <div className="page-error">
      <h1>{t("error.heading")}</h1>
      <p>{t("error.comfort")}</p>
      <Link href={location.href.split("#")[0]}>{t("error.reload")}</Link>
      <Link href="/">{t("error.home")}</Link>
    </div>
  );
}
