// A device's storage, and tabs that run the real store over it.
import { vi } from "vitest";

export class FakeStorage {
  items = new Map();
  isFull = false;
  get length() {
    return this.items.size;
  }
  key = (index) => [...this.items.keys()][index];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  setItem(key, text) {
    if (this.isFull) throw new DOMException("Full", "QuotaExceededError");
    this.items.set(key, text);
  }
}

/** A fresh copy of the modules, as a page has when it loads. */
export async function loadPage() {
  vi.resetModules();
  return {
    ...(await import("../../components/browser/slots.ts")),
    ...(await import("../../components/progress/store.ts")),
  };
}
