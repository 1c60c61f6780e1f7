// Stored values that several tabs may change. A change shows at once, and is written in turn under a lock.
// It is a function, so it is applied to whatever another tab has stored meanwhile, and can wait if writing fails.
import * as v from "valibot";
import { notifyReaders, onOutsideChange, readStored, storedKeys, writeStored, type Area } from "./storage.ts";

type Change<T> = (value: T) => T;

export interface Slot<T> {
  /** The same object until something changes. */
  readonly read: () => T;
  readonly change: (change: Change<T>) => void;
  /**
   * For a change that must not be lost, and that returns its argument once it has been made. A browser may
   * grant the lock before the last holder's write has arrived, so it is made again if it goes missing.
   */
  readonly insist: (change: Change<T>) => void;
  /** There is text, but it does not fit the schema. */
  readonly isDamaged: () => boolean;
}

interface Options<T> {
  readonly area: Area;
  readonly key: string;
  readonly schema: v.GenericSchema<unknown, T>;
  readonly empty: () => T;
  /** Whether the stored text may be replaced now. By default it always may. */
  readonly mayReplace?: (damagedText: string | null) => boolean;
}

interface Writer {
  readonly area: Area;
  /** Says whether nothing is left unwritten. */
  readonly write: () => boolean;
  readonly check: () => void;
}

const LOCK = "eight-lines";
const INSIST_MS = 3000;
const MOST_INSISTED = 20;

const slots = new Map<string, Slot<unknown> & Writer>();
const unwritten = new Set<Writer>();
let isFailing = false;
let turn: Promise<boolean> | null = null;

/** Writes without waiting for the lock, which a page that is closing cannot do. */
export function writeAll(): boolean {
  const waiting = [...unwritten];
  for (const writer of waiting) if (writer.write()) unwritten.delete(writer);
  if (waiting.some(({ area }) => area === "device"))
    isFailing = [...unwritten].some(({ area }) => area === "device");
  notifyReaders();
  return !isFailing;
}

/** Resolves, once every change so far has had its turn, to whether the device took them all. */
export function saved(): Promise<boolean> {
  // There are no locks over plain HTTP.
  if (!globalThis.navigator?.locks) return Promise.resolve(writeAll());
  const write = (): boolean => {
    turn = null;
    return writeAll();
  };
  return (turn ??= navigator.locks.request(LOCK, write).catch(write));
}

export function isDeviceFailing(): boolean {
  return isFailing;
}

/** Finds out that the device takes nothing before there is anything to lose. */
export function probeDevice(): void {
  isFailing ||= !(writeStored("device", "probe", "1") && writeStored("device", "probe", null));
  notifyReaders();
}

globalThis.addEventListener?.("pagehide", writeAll);
onOutsideChange(() => slots.forEach(({ check }) => check()));

function newSlot<T>({ area, key, schema, empty, mayReplace }: Options<T>): Slot<T> & Writer {
  let pending: Change<T>[] = [];
  let insisted: { readonly change: Change<T>; readonly at: number }[] = [];
  let known: { text: string | null; isDamaged: boolean; value: T } | undefined;

  function load(): NonNullable<typeof known> {
    const text = readStored(area, key);
    if (known?.text === text) return known;
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
    const value = pending.reduce((each, change) => change(each), parsed.success ? parsed.output : empty());
    return (known = { text, isDamaged: text !== null && !parsed.success, value });
  }

  const slot: Slot<T> & Writer = {
    area,
    read: () => load().value,
    isDamaged: () => load().isDamaged,
    change(change) {
      const current = load();
      const value = change(current.value);
      if (value === current.value) return;
      current.value = value;
      pending.push(change);
      unwritten.add(slot);
      notifyReaders();
      void saved();
    },
    insist(change) {
      insisted = [...insisted.slice(1 - MOST_INSISTED), { change, at: Date.now() }];
      slot.change(change);
    },
    check() {
      for (const { change, at } of insisted) if (Date.now() - at < INSIST_MS) slot.change(change);
    },
    write() {
      const { value, isDamaged, text: old } = load();
      const text = JSON.stringify(value);
      if (mayReplace?.(isDamaged ? old : null) === false || !writeStored(area, key, text)) return false;
      known = { text, isDamaged: false, value };
      pending = [];
      return true;
    },
  };
  return slot;
}

/** The one slot for a key. Only the first call's options count. */
export function slotFor<T>(options: Options<T>): Slot<T> {
  const name = `${options.area}:${options.key}`;
  const slot = slots.get(name) ?? (newSlot(options) as Slot<unknown> & Writer);
  slots.set(name, slot);
  return slot as Slot<T>;
}

/** Removes what is stored on the device under this key, or under any that goes on from it after a colon. */
export function eraseSlots(key: string): void {
  const isUnder = (name: string): boolean => `${name}:`.startsWith(`device:${key}:`);
  for (const [name, slot] of slots) {
    if (!isUnder(name)) continue;
    unwritten.delete(slot);
    slots.delete(name);
  }
  for (const each of storedKeys("device", key))
    if (isUnder(`device:${each}`)) writeStored("device", each, null);
}
