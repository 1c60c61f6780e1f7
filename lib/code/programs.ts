// The little about programs that storage and the live class need.
export const LANGUAGES = ["python", "javascript"] as const;
export type Language = (typeof LANGUAGES)[number];

export const CODE_HREF = "/code/";
export const CODE_LESSON = "cards-to-code";
/** In characters, for a program or an adapter that is typed here. */
export const MAX_PROGRAM = 50_000;
