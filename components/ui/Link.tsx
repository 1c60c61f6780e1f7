import type { ComponentProps, ReactElement } from "react";

/** A path of this site as the browser must ask for it, which differs under a sub-folder. */
export function sitePath(path: string): string {
  return path.startsWith("/") ? `${process.env.NEXT_PUBLIC_BASE_PATH ?? ""}${path}` : path;
}

/** The whole address, for use away from the page. */
export function addressOf(href: string): string {
  return new URL(sitePath(href), location.href).href;
}

/** Every link goes through here. Pages are static files, so a plain anchor is all they need. */
export function Link({ href = "", children, ...rest }: ComponentProps<"a">): ReactElement {
  return (
    <a href={sitePath(href)} {...rest}>
      {children}
    </a>
  );
}
