// The wall on the teacher's phone. Her key never leaves the laptop, which sends the wall and takes the phone's steering.
import { useState, type ReactElement } from "react";
import t from "#messages/class";
import type { Wall } from "@/lib/class/tiles.ts";
import type { CourseLesson } from "@/lib/progress/course.ts";
import { Alert, Page } from "../../ui/Panels.tsx";
import { deviceToken, useRelay } from "../relay.ts";
import { WallView } from "./WallView.tsx";

/** The phone asks this often, and the laptop answers with the wall. Two silences mean that it has gone. */
const ASK_MS = 5000;

interface PhoneProps {
  readonly room: string;
  readonly pass: string;
  readonly course: readonly CourseLesson[];
}

export function PhoneWall({ room, pass, course }: PhoneProps): ReactElement {
  const [wall, setWall] = useState<Wall | "refused" | null>(null);
  const [isStale, setStale] = useState(false);
  const { state, line } = useRelay({ token: deviceToken(), room }, (fresh, end) => {
    let silences = 0;
    const pair = (): void => void (fresh.connected && fresh.emit("say", { kind: "pair", pass }));
    const asking = setInterval(() => (setStale(silences >= 2), (silences += 1), pair()), ASK_MS);
    fresh.on("welcome", pair).on("call", pair);
    fresh.on("news", (news) => {
      silences = 0;
      setStale(false);
      setWall(news.kind === "wall" ? news.wall : "refused");
    });
    end.addEventListener("abort", () => clearInterval(asking));
  });

  if (wall === null || wall === "refused")
    return <Page title={t("title")} lead={t(wall ? "phone.refused" : "phone.finding")} />;
  return (
    <WallView
      isPhone
      wall={wall}
      course={course}
      onSteer={(steer) => line?.connected && line.emit("say", { kind: "steer", steer })}
    >
      {(isStale || state !== "live") && <Alert title={t("phone.stale")}>{t("phone.stale-text")}</Alert>}
    </WallView>
  );
}
