import clsx from "clsx";
import type { ComponentProps, ReactElement } from "react";
import { Icon, type IconName } from "./Icon.tsx";
import { Link } from "./Link.tsx";
import styles from "./Button.module.css";

interface Look {
  readonly look?: "primary" | "plain" | "quiet";
  readonly icon?: IconName;
}

/** A disabled button stays focusable, so that focus is not lost when its last use disables it. */
export function Button({
  look = "plain",
  icon,
  disabled,
  onClick,
  className,
  children,
  ...rest
}: Look & ComponentProps<"button">): ReactElement {
  return (
    <button
      type="button"
      className={clsx(styles.button, styles[look], className)}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function ButtonLink({
  look = "plain",
  icon,
  className,
  children,
  ...rest
}: Look & ComponentProps<"a">): ReactElement {
  return (
    <Link className={clsx(styles.button, styles[look], className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}

/** A row of controls that wraps. */
export function Row({ className, ...rest }: ComponentProps<"div">): ReactElement {
  return <div className={clsx(styles.row, className)} {...rest} />;
}
