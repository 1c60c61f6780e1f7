"use client";

// The views are large and need d3, so each is fetched when it is first shown.
import dynamic from "next/dynamic";
import type { ReactElement } from "react";
import t from "#messages/views";
import { NotReady } from "../address/Ready.tsx";
import { orRetry } from "../offline/orRetry.tsx";
import { ViewBody, ViewTools } from "./ViewFrame.tsx";
import styles from "./Views.module.css";

export function Loading(): ReactElement {
  return (
    <>
      <ViewTools>
        <NotReady />
      </ViewTools>
      <ViewBody className={styles.loading}>{t("drawing")}</ViewBody>
    </>
  );
}

export const TreePanel = dynamic(
  () => orRetry(async () => (await import("./tree/TreePanel.tsx")).TreePanel, ViewBody),
  { ssr: false, loading: Loading },
);
export const MapPanel = dynamic(
  () => orRetry(async () => (await import("./map/MapPanel.tsx")).MapPanel, ViewBody),
  { ssr: false, loading: Loading },
);
export const SearchPanel = dynamic(
  () => orRetry(async () => (await import("./search/SearchPanel.tsx")).SearchPanel, ViewBody),
  { ssr: false, loading: Loading },
);
export const VisitsChart = dynamic(
  () => orRetry(async () => (await import("./search/VisitsChart.tsx")).VisitsChart),
  { loading: NotReady },
);
