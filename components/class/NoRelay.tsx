import type { ReactElement, ReactNode } from "react";
import t from "#messages/join";
import { Link } from "../ui/Link.tsx";
import { Alert, Page } from "../ui/Panels.tsx";
import { rich } from "../ui/rich.ts";

const code = (text: ReactNode): ReactElement => <code translate="no">{text}</code>;
const link = (text: ReactNode): ReactElement => <Link href="/teach/results/">{text}</Link>;

export function NoRelay({ title }: { readonly title: string }): ReactElement {
  return (
    <Page title={title}>
      <Alert title={t("no-relay.title")}>{t("no-relay.why")}</Alert>
      <p>{rich(t.parts("no-relay.run", { code }))}</p>
      <p>{rich(t.parts("no-relay.hand-in", { link }))}</p>
    </Page>
  );
}
