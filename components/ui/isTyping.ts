const TEXT_FIELDS = "textarea,select,[contenteditable],input:not([type=radio],[type=checkbox],[type=range])";

/** Whether a key is meant for a field, and so is no shortcut. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.closest(TEXT_FIELDS) !== null;
}
