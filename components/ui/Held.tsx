import { memo, type ReactNode } from "react";

/** While it is held, what is inside stays as it last was, and costs nothing to render. */
export const Held = memo(
  function Held({ children }: { readonly isHeld: boolean; readonly children: ReactNode }): ReactNode {
    return children;
  },
  (_, { isHeld }) => isHeld,
);
