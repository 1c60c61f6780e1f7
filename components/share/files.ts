/** A chosen file's text, or null if it cannot be opened. Unlike `file.text()`, this reads UTF-16 too. */
export function textOfFile(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => resolve(null);
    reader.readAsText(file);
  });
}
