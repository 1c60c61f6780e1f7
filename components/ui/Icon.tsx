import { memo, type ReactElement } from "react";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  restart: "M4 5v5h5M4.6 10A8 8 0 1 1 5 15.5",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  stop: "M7 7h10v10H7z",
  tick: "M5 13l4.5 4.5L19 7",
  warning: "M12 5v9M12 19v.1",
  wave: "M4 14c3-6 5-4 8-2s5 4 8-2",
  speech: "M4 5h16v11H11l-4 4v-4H4z",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0112 0C18 12 15 13 15 15z",
  link: "M10 14a4 4 0 005.7 0l3.3-3.3A4 4 0 0013.3 5L12 6.3M14 10a4 4 0 00-5.7 0L5 13.3A4 4 0 0010.7 19l1.3-1.3",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  eye: "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0zM12 11.5v1",
  hands: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  screen: "M3 4h18v12H3zM12 16v4M8 20h8",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 21c1-7 14-7 15 0",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18c5-5 5-13 0-18M3 12h18",
  close: "M6 6l12 12M18 6L6 18",
  send: "M21 3L10 14M21 3l-6.5 18L10 14 3 9.5z",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 018 0v3",
  voice: "M2 10v4h4l5 4V6l-5 4zM15 9a4 4 0 010 6M18 5.5a9 9 0 010 13",
  notes: "M2 10v4h4l5 4V6l-5 4zM19 16a2 2 0 11-4 0 2 2 0 014 0V6l3.5 2",
  quiet: "M2 10v4h4l5 4V6l-5 4zM16 9l6 6M22 9l-6 6",
  arrow: "M4 12h15M13 5l7 7-7 7",
  none: "M12 3a9 9 0 100 18 9 9 0 000-18M6 18L18 6",
  dots: "M4.5 12h1M11.5 12h1M18.5 12h1",
} as const;

export type IconName = keyof typeof PATHS;

export const Icon = memo(function Icon({ name }: { readonly name: IconName }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" width="1.2em" height="1.2em" aria-hidden="true" style={{ flex: "none" }}>
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="2.2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
});
