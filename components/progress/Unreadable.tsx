import { useEffect, type ReactElement } from "react";
import t from "#messages/progress";
import { readStored, useStorageValue, writeStored } from "../storage/areas.ts";
import { newerKeys } from "../storage/kept.ts";
import { setAside, setAsideKeys } from "../storage/setAside.ts";
import { faultyKeys, saved } from "../storage/slots.ts";
import { Button, Row } from "../ui/Button.tsx";
import { everything, saveJson } from "./exporting.ts";

function displaceNewer(): void {
  for (const key of newerKeys())
    if (setAside(readStored("device", key) ?? "")) writeStored("device", key, null);
  void saved();
}

/** Data that this version cannot read can still be taken away, to be mended or used elsewhere. */
export function Unreadable({ onCleared }: { readonly onCleared: () => void }): ReactElement | null {
  // Other pages find out only about what they use.
  useEffect(() => void everything(), []);
  const keys = useStorageValue(() => [...newerKeys(), ...faultyKeys("damaged"), ...setAsideKeys()].join());
  const isInTheWay = useStorageValue(() => newerKeys().length > 0);
  const all = keys ? keys.split(",") : [];
  if (all.length === 0) return null;

  function startSaving(): void {
    displaceNewer();
    onCleared();
  }

  return (
    <Row>
      {all.map((key, index) => (
        <Button
          key={key}
          icon="save"
          onClick={() =>
            saveJson(t("set-aside.file-name", { number: index + 1 }), readStored("device", key) ?? "")
          }
        >
          {all.length > 1 ? t("set-aside.download-numbered", { number: index + 1 }) : t("set-aside.download")}
        </Button>
      ))}
      {isInTheWay && <Button onClick={startSaving}>{t("set-aside.start-afresh")}</Button>}
    </Row>
  );
}
