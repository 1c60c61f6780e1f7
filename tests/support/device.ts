// A device's storage, and tabs that run the real store over it.
import { readFileSync } from "node:fs";
import { vi } from "vitest";

export class FakeStorage {
  items;
  /** In characters. */
  room = Infinity;
  constructor(items = {}) {
    this.items = new Map(Object.entries(items));
  }
  get length() {
    return this.items.size;
  }
  get used() {
    return [...this.items].flat().join("").length;
  }
  key = (index) => [...this.items.keys()][index];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  setItem(key, text) {
    const growth = text.length - (this.items.get(key)?.length ?? -key.length);
    if (growth > 0 && this.room < Infinity && this.used + growth > this.room)
      throw new DOMException("Full", "QuotaExceededError");
    this.items.set(key, text);
  }
}

export function fixtureText(name) {
  return readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8");
}

/** A fresh copy of the modules, as a page has when it loads. */
export async function loadPage() {
  vi.resetModules();
  const page = {
    ...(await import("../../lib/kept/kinds.ts")),
    ...(await import("../../lib/kept/file.ts")),
    ...(await import("../../lib/kept/import.ts")),
    ...(await import("../../components/storage/slots.ts")),
    ...(await import("../../components/storage/kept.ts")),
    ...(await import("../../components/storage/work.ts")),
    ...(await import("../../components/progress/store.ts")),
    ...(await import("../../components/progress/counting.ts")),
    ...(await import("../../components/progress/exporting.ts")),
    ...(await import("../../components/progress/importing.ts")),
  };
  await page.saved();
  return {
    ...page,
    exportText: () => page.formatBackup(page.everything()),
    /** Agrees to all that the preview suggests. A learner with no nickname is this device's own. */
    importText(text) {
      const [file, here] = [page.readBackup(text).value, page.everything()];
      const destinations = file.learners.map(
        (each) =>
          page.destinationOf(each, here) ?? { id: here.learners.find(({ nickname }) => !nickname).id },
      );
      page.applyImport(
        file,
        page.membersFor(file, here, destinations, "First learner", crypto.randomUUID.bind(crypto)).value,
      );
    },
  };
}
