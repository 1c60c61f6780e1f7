import type { ReactElement } from "react";
import t from "#messages/teach";
import type { PageHeading } from "@/lib/learn/parse.ts";
import { DEMONSTRATIONS } from "@/lib/teach/demonstrations.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import { SaveRuntime } from "../code/SaveRuntime.tsx";
import { OfflineStatus } from "../offline/OfflineStatus.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { Link } from "../ui/Link.tsx";
import { Page } from "../ui/Panels.tsx";
import { rich } from "../ui/rich.ts";
import { FreshStart } from "./FreshStart.tsx";
import styles from "./TeachHome.module.css";

const MATERIALS = [
  { id: "worksheet", href: "/teach/worksheet/?count=12", icon: "print" },
  { id: "hand-out", href: "/teach/hand-out/", icon: "link" },
  { id: "grids", href: "/teach/grids/", icon: "print" },
  { id: "card", href: "/teach/card/", icon: "print" },
  { id: "poster", href: "/strategy/", icon: "print" },
] as const;

const OWN = [
  { id: "class", href: "/teach/class/", icon: "person" },
  { id: "sets", href: "/teach/sets/", icon: "edit" },
  { id: "results", href: "/teach/results/", icon: "tick" },
  { id: "code", href: "/code/", icon: "play" },
  { id: "mark", href: "/teach/mark/", icon: "tick" },
] as const;

const KEYS = ["next", "back", "reveal", "hands", "screen", "list"] as const;

interface TileProps {
  readonly href: string;
  readonly title: string;
  readonly text: string;
  readonly picture?: ReactElement;
  readonly icon?: IconName;
}

function Tile({ href, title, text, picture, icon }: TileProps): ReactElement {
  return (
    <li>
      <Link className={styles.tile} href={href}>
        {picture}
        <div>
          <h3>
            {icon && <Icon name={icon} />}
            {title}
          </h3>
          <p>{text}</p>
        </div>
      </Link>
    </li>
  );
}

export function TeachHome({
  plans,
}: {
  readonly plans: readonly (PageHeading & { readonly slug: string })[];
}): ReactElement {
  return (
    <Page title={t("title")} lead={t("lead")}>
      <FreshStart />
      <section className={styles.section}>
        <h2>{t("plans.title")}</h2>
        <ul className={styles.tiles}>
          {plans.map(({ slug, title, summary }) => (
            <Tile key={slug} href={`/teach/plans/${slug}/`} title={title} text={summary} />
          ))}
        </ul>
      </section>
      <section className={styles.section}>
        <h2>{t("own.title")}</h2>
        <ul className={styles.tiles}>
          {OWN.map(({ id, ...link }) => (
            <Tile key={id} {...link} title={t(`own.${id}.title`)} text={t(`own.${id}.text`)} />
          ))}
        </ul>
      </section>
      <section className={styles.section}>
        <h2>{t("show.title")}</h2>
        <ul className={styles.tiles}>
          {DEMONSTRATIONS.map(({ id, href, picture }) => (
            <Tile
              key={id}
              href={href}
              title={t(`demonstration.${id}.title`)}
              text={t(`demonstration.${id}.question`)}
              picture={<BoardDrawing {...picture} decorative />}
            />
          ))}
        </ul>
        <p>
          {rich(
            t.parts("show.more", {
              lesson: (text) => <Link href="/learn/">{text}</Link>,
              board: (text) => <Link href="/explore/?present=1">{text}</Link>,
              game: (text) => <Link href="/play/?opponent=friend&present=1">{text}</Link>,
            }),
          )}
        </p>
        <dl className={styles.keys}>
          {KEYS.map((id) => (
            <div key={id}>
              <dt>
                <kbd>{t(`keys.${id}.key`)}</kbd>
              </dt>
              <dd>{t(`keys.${id}.does`)}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section className={styles.section}>
        <h2>{t("materials.title")}</h2>
        <ul className={styles.tiles}>
          {MATERIALS.map(({ id, ...link }) => (
            <Tile key={id} {...link} title={t(`materials.${id}.title`)} text={t(`materials.${id}.text`)} />
          ))}
        </ul>
      </section>
      <section className={styles.section}>
        <h2>{t("offline.title")}</h2>
        <OfflineStatus />
        <p>{t("offline.text")}</p>
        <SaveRuntime />
      </section>
      <p>
        <Link href="/licences.txt">{t("licences")}</Link>
      </p>
    </Page>
  );
}
