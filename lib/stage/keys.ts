type KeyPress = { readonly key: string; readonly code: string; readonly shiftKey: boolean };

/**
 * The character that a shortcut goes by. A layout that has no Latin letter or digit on a key, such as Russian or
 * Arabic, gets the one that is printed beside its own.
 */
export function shortcutOf({ key, code, shiftKey }: KeyPress): string {
  if (/^[a-z\d.?]$/i.test(key)) return key.toLowerCase();
  if (key === "؟") return "?";
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  if (letter || shiftKey) return letter?.toLowerCase() ?? key;
  return code === "Period" ? "." : (digit ?? key);
}

/** The square that a digit names on a board of nine. */
export function squareOfKey(press: KeyPress): number | null {
  const key = shortcutOf(press);
  return /^[1-9]$/.test(key) ? Number(key) : null;
}
