import { useState, type ComponentProps, type ReactElement } from "react";
import { Fold } from "./Panels.tsx";

/** A fold whose contents are not drawn until it is unfolded. */
export function Drawer({ children, ...rest }: Omit<ComponentProps<typeof Fold>, "onToggle">): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <Fold {...rest} onToggle={(event) => setOpen(event.currentTarget.open)}>
      {isOpen && children}
    </Fold>
  );
}
