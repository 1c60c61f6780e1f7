// The code that a class joins by.

/** With no vowels it spells nothing, and with no digits there is no 0 to take for an O. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
export const CODE_LENGTH = 6;
export const CODE = new RegExp(`^[${LETTERS}]{${CODE_LENGTH}}$`);

export function codeFrom(digest: Uint8Array): string {
  const view = new DataView(digest.buffer, digest.byteOffset);
  const letterAt = (index: number): string => LETTERS.charAt(view.getUint32(4 * index) % LETTERS.length);
  return Array.from({ length: CODE_LENGTH }, (_, index) => letterAt(index)).join("");
}

/** As typed, in either case and with any spaces or dashes. Null if no class could have it. */
export function readCode(text: string): string | null {
  const code = text
    .normalize("NFKC")
    .replace(/[\s\p{P}]/gu, "")
    .toUpperCase();
  return CODE.test(code) ? code : null;
}
