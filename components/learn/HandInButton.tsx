import { Suspense, useState, type ReactElement } from "react";
import t from "#messages/ui";
import { onDemand } from "../offline/orRetry.tsx";
import { Button } from "../ui/Button.tsx";

const LessonHandIn = onDemand(async () => (await import("./LessonHandIn.tsx")).LessonHandIn);

export function HandInButton({ slug }: { readonly slug: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        className="not-in-class"
        look="quiet"
        icon="send"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t("hand-in")}
      </Button>
      <Suspense>{isOpen && <LessonHandIn slug={slug} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
