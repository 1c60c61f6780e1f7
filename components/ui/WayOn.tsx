import clsx from "clsx";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { Button, ButtonLink } from "./Button.tsx";
import { Icon } from "./Icon.tsx";
import styles from "./WayOn.module.css";

interface Shared {
  /** Whether going on is the thing to do now. Only then is it bold, spoken and pointed at. */
  readonly isDue?: boolean;
  readonly className?: string;
  readonly children?: ReactNode;
}

function dressed({
  isDue = true,
  className,
  children,
}: Shared): ComponentProps<"a"> & ComponentProps<"button"> {
  return {
    className: clsx(styles.wayOn, className),
    children: (
      <>
        <span>{children}</span>
        <span className={styles.arrow}>
          <Icon name="arrow" />
        </span>
      </>
    ),
    ...{ look: "quiet", "data-due": isDue ? "" : undefined },
  };
}

/** The one button that goes on. Someone who cannot read knows it by its arrow. */
export function WayOn({ isDue, ...rest }: Shared & ComponentProps<"button">): ReactElement {
  return <Button data-next="" {...rest} {...dressed({ ...rest, isDue: isDue ?? !rest.disabled })} />;
}

export function WayOnLink({ isDue, ...rest }: Shared & ComponentProps<"a">): ReactElement {
  return <ButtonLink data-next="" {...rest} {...dressed({ ...rest, isDue })} />;
}
