// Text that cannot be read is copied to a key of its own before anything takes its place.
import { KEPT } from "@/lib/kept/kinds.ts";
import { readStored, storedKeys, writeStored } from "./areas.ts";

const SET_ASIDE = `${KEPT.setAside.name}:`;
let wasUsed = false;

export function setAsideKeys(): string[] {
  return storedKeys("device", SET_ASIDE);
}

/** Says whether the copy is safe. */
export function setAside(text: string): boolean {
  const keys = setAsideKeys();
  let number = 1;
  while (keys.includes(SET_ASIDE + number)) number += 1;
  const isSafe =
    keys.some((key) => readStored("device", key) === text) || writeStored("device", SET_ASIDE + number, text);
  wasUsed ||= isSafe;
  return isSafe;
}

/** Since this page opened. */
export function hasSetAside(): boolean {
  return wasUsed;
}
