import type { ComponentProps, ReactElement } from "react";
import t from "#messages/views";
import type { Move } from "@/lib/game/rules.ts";
import { Button } from "../ui/Button.tsx";

/** A button with only an icon, named for screen readers and in a tooltip. */
export function IconButton({
  label,
  ...rest
}: { readonly label: string } & ComponentProps<typeof Button>): ReactElement {
  return <Button look="quiet" aria-label={label} title={label} {...rest} />;
}

interface BackProps<M extends Move> {
  readonly moves: readonly M[];
  readonly onGo: (moves: readonly M[]) => void;
}

export function BackButton<M extends Move>({ moves, onGo }: BackProps<M>): ReactElement {
  return (
    <IconButton
      icon="undo"
      label={t("up")}
      disabled={moves.length === 0}
      onClick={() => onGo(moves.slice(0, -1))}
    />
  );
}

interface ZoomProps {
  readonly disabled?: boolean;
  readonly onZoom: (factor: number) => void;
  readonly onFit: () => void;
}

export function ZoomButtons({ disabled, onZoom, onFit }: ZoomProps): ReactElement {
  return (
    <>
      <IconButton icon="minus" label={t("zoom-out")} disabled={disabled} onClick={() => onZoom(1 / 1.6)} />
      <IconButton icon="plus" label={t("zoom-in")} disabled={disabled} onClick={() => onZoom(1.6)} />
      <IconButton icon="fit" label={t("fit")} disabled={disabled} onClick={onFit} />
    </>
  );
}
