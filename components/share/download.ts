export function download(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari is still reading the address after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
