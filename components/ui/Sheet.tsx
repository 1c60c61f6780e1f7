import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from "react";

interface Props {
  readonly label: string;
  readonly className?: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal dialog for as long as it is rendered. Closing it hands the focus back. */
export function Sheet({ label, className, onClose, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={className}
      aria-label={label}
      onCancel={(event) => event.target === dialog.current && onClose()}
    >
      {children}
    </dialog>
  );
}
