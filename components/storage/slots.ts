// Stored values that several tabs may change. A change shows at once, and is written in turn under a lock.
// It is a function, so it is applied to whatever another tab has stored meanwhile.
import * as v from "valibot";
import { isNewer } from "@/lib/kept/kind.ts";
import { notifyReaders, onOutsideChange, readStored, writeStored, type Area } from "./areas.ts";
import { dropUnsaved, holdUnsaved, readUnsaved, unsavedText, warnOnLeaving } from "./unsaved.ts";

type Change<T> = (value: T) => T;
type Fault = "newer" | "damaged" | null;

export interface Slot<T> {
  readonly key: string;
  /** The same object until something changes. */
  readonly read: () => T;
  readonly change: (change: Change<T>) => void;
  /**
   * For a change that must not be lost, and that returns its argument once it has been made. A browser may
   * grant the lock before the last holder's write has arrived, so it is made again if it goes missing.
   */
  readonly insist: (change: Change<T>) => void;
  /** Why the text that is stored cannot be read. */
  readonly fault: () => Fault;
  readonly erase: () => void;
}

interface Options<T> {
  readonly area: Area;
  readonly key: string;
  readonly schema: v.GenericSchema<unknown, T>;
  readonly empty: () => T;
  readonly version?: number;
  /** For what could not be saved, if another tab has saved something else since. Without it, the unsaved stands. */
  readonly merge?: (stored: T, unsaved: T) => T;
  /** Whether to ask before it is lost. */
  readonly isWork?: (value: T) => boolean;
  /** Whether the stored text may be replaced now. By default it always may. */
  readonly mayReplace?: (fault: Fault, text: string | null) => boolean;
}

interface Writer {
  readonly area: Area;
  /** `held` lasts as long as the tab, and `at-risk` only until the page is left. */
  readonly write: () => "saved" | "held" | "at-risk";
  readonly check: () => void;
}

const LOCK = "eight-lines";
const INSIST_MS = 3000;
const MOST_INSISTED = 20;

const slots = new Map<string, Slot<unknown> & Writer>();
const unwritten = new Set<Writer>();
const faulty = new Set<Slot<unknown>>();
let isFailing = false;
let hasFailed = false;
let turn: Promise<boolean> | null = null;

/** Writes without waiting for the lock, which a page that is closing cannot do. */
export function writeAll(): boolean {
  const outcomes = [...unwritten].map((writer) => ({ writer, outcome: writer.write() }));
  for (const { writer, outcome } of outcomes) if (outcome === "saved") unwritten.delete(writer);
  if (outcomes.some(({ writer }) => writer.area === "device"))
    isFailing = [...unwritten].some(({ area }) => area === "device");
  warnOnLeaving(outcomes.some(({ outcome }) => outcome === "at-risk"));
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

/** The device has refused something since this page opened. */
export function hasDeviceFailed(): boolean {
  return hasFailed;
}

/** Finds out that the device takes nothing before there is anything to lose. */
export function probeDevice(): void {
  isFailing ||= !(writeStored("device", "probe", "1") && writeStored("device", "probe", null));
  notifyReaders();
}

/** The keys on the device that this page has tried to read, and could not. */
export function faultyKeys(fault: Fault): string[] {
  return [...faulty].filter((slot) => slot.fault() === fault).map(({ key }) => key);
}

globalThis.addEventListener?.("pagehide", writeAll);
onOutsideChange(() => slots.forEach(({ check }) => check()));

function newSlot<T>(options: Options<T>): Slot<T> & Writer {
  const { area, key, schema, empty, version = Infinity, merge, isWork, mayReplace } = options;
  let pending: Change<T>[] = [];
  let insisted: { readonly change: Change<T>; readonly at: number }[] = [];
  let known: { text: string | null; unsaved: string | null; fault: Fault; value: T } | undefined;

  function load(): NonNullable<typeof known> {
    const [text, unsaved] = [readStored(area, key), unsavedText(key)];
    if (known?.text === text && known.unsaved === unsaved) return known;
    const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
    const isLater = json.success && isNewer(json.output, version);
    const parsed = json.success && !isLater ? v.safeParse(schema, json.output, { abortEarly: true }) : null;
    const fault = isLater ? "newer" : text !== null && !parsed?.success ? "damaged" : null;
    const stored = parsed?.success ? parsed.output : empty();
    const held = readUnsaved(unsaved, text, schema);
    const base = !held ? stored : held.isStale && merge ? merge(stored, held.value) : held.value;
    if (held) unwritten.add(slot);
    if (fault && area === "device" && !faulty.has(slot as Slot<unknown>)) {
      faulty.add(slot as Slot<unknown>);
      // It may have been read while rendering, when the notice cannot be told.
      queueMicrotask(notifyReaders);
    }
    return (known = { text, unsaved, fault, value: pending.reduce((each, change) => change(each), base) });
  }

  function hold(): "held" | "at-risk" {
    hasFailed ||= area === "device";
    // Changes are made again, since an event's source depends on that.
    if (pending.length > 0) known = undefined;
    const current = load();
    const place = holdUnsaved(key, current.text, current.value);
    if (place) [pending, current.unsaved] = [[], unsavedText(key)];
    return place !== "tab" && isWork?.(current.value) ? "at-risk" : "held";
  }

  const slot: Slot<T> & Writer = {
    area,
    key,
    read: () => load().value,
    fault: () => load().fault,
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
      const { value, fault, text: old } = load();
      const text = JSON.stringify(value);
      if (mayReplace?.(fault, old) === false || !writeStored(area, key, text)) return hold();
      dropUnsaved(key);
      known = { text, unsaved: null, fault: null, value };
      pending = [];
      return "saved";
    },
    erase() {
      [pending, insisted, known] = [[], [], undefined];
      unwritten.delete(slot);
      dropUnsaved(key);
      writeStored(area, key, null);
      isFailing &&= [...unwritten].some((each) => each.area === "device");
      notifyReaders();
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

/** The keys on the device that this page has used, whether or not they have been written yet. */
export function openKeys(): string[] {
  return [...slots.values()].filter(({ area }) => area === "device").map(({ key }) => key);
}
