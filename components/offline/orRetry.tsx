import { Fragment, lazy, useState, type ComponentType, type ReactElement, type ReactNode } from "react";
import t from "#messages/browser";
import { Button, Row } from "../ui/Button.tsx";
import { loadPart } from "./loadPart.ts";
import styles from "./Offline.module.css";

type Progress<Props> = { readonly Part: ComponentType<Props> } | "missing" | "trying" | "stuck";

/**
 * Every part that loads on demand goes through this, inside `dynamic` or `lazy`. Both would throw a failure at
 * the whole page, and remember it for good. This gives them a stand-in that offers to fetch the part again.
 * `Frame` is for a part whose place in the layout comes from inside it.
 */
export function orRetry<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Frame: ComponentType<{ readonly children: ReactNode }> = Fragment,
): Promise<ComponentType<Props>> {
  let arrived: Progress<Props> = "missing";

  function StandIn(props: Props): ReactElement {
    const [state, setState] = useState<Progress<Props>>(arrived);
    if (typeof state === "object") return <state.Part {...props} />;
    return (
      <Frame>
        <div className={styles.missing}>
          <p role="alert">{t("part.news", { state })}</p>
          <Row>
            <Button disabled={state === "trying"} onClick={() => tryAgain(setState)}>
              {t("part.retry")}
            </Button>
            {/* A new release may have taken the file away, and then only a new page can help. */}
            {state === "stuck" && (
              <Button look="quiet" onClick={() => location.reload()}>
                {t("part.reload")}
              </Button>
            )}
          </Row>
        </div>
      </Frame>
    );
  }

  function tryAgain(show: (state: Progress<Props>) => void): void {
    show("trying");
    loadPart(load).then(
      (Part) => show((arrived = { Part })),
      () => show("stuck"),
    );
  }

  return loadPart(load).catch((error: unknown) => {
    // A fault in the part's own code is not cured by fetching it again.
    if (error instanceof Error && /^(ChunkLoad|Timeout)Error$/.test(error.name)) return StandIn;
    throw error;
  });
}

/** A part that is fetched when it is first drawn, which must be inside a `Suspense`. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy(async () => ({ default: await orRetry(load) }));
}
