// The current screen's state, kept in step with the address bar and with history.

import { type Signal, signal } from "@preact/signals";
import { remember, remembered } from "./memory.ts";
import { type Address, link, parse, type Settings } from "./settings.ts";
import { load, save } from "./storage.ts";

/** Browsers refuse a page that rewrites its address several times a second. */
const WRITE_GAP_MS = 400;

interface Entry extends Address {
  /** Names its place in history. */
  entry: number;
  /** Whether it came from outside: by a link, a reload or Back. */
  isArrival?: boolean;
}

/** The address bar lags behind quick changes, so this tab's store has the state that was shown last. */
function lastShown(): Entry | undefined {
  return load<Entry>("sessionStorage", "shown", (it) => it.screen && it.settings);
}

function arrive(isReload: boolean): Entry {
  const [given, last] = [parse(location.hash), lastShown()];
  // A bare address takes up where its screen was left.
  const isBare = !history.state && Object.keys(given.settings).length === 0;
  const { screen, settings } =
    isReload && last ? last : isBare ? { ...given, settings: remembered(given.screen) } : given;
  const entry = history.state?.entry ?? Math.random();
  history.replaceState({ entry }, "", link({ screen, settings }));
  return { screen, settings, entry, isArrival: true };
}

const [opening] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
export const address: Signal<Entry> = signal(arrive(opening?.type === "reload"));
address.subscribe((now) => save("sessionStorage", "shown", now));
/** These are called before the entry is left or hidden, and may still note what changes too often to keep up with. */
export const leaving: Set<() => void> = new Set();

/** Whether the latest entry in history is a draft, which the next edit may replace. */
let isDraft = false;
let left: Entry | undefined;
let timer = 0;
let written = -Infinity;

/** Brings the address bar up to date. */
function flush(): void {
  clearTimeout(timer);
  if (location.hash === link(address.value)) return;
  history.replaceState({ entry: address.value.entry }, "", link(address.value));
  written = performance.now();
}

function changed(changes: Settings): Entry {
  return { ...address.value, settings: { ...address.value.settings, ...changes } };
}

function changesNothing(changes: Settings): boolean {
  return Object.entries(changes).every(([name, value]) => address.value.settings[name] === value);
}

/** A change to the latest entry, be it a draft or not. */
export function amend(changes: Settings): void {
  if (changesNothing(changes)) return;
  address.value = changed(changes);
  remember(address.value);
  clearTimeout(timer);
  timer = window.setTimeout(flush, written + WRITE_GAP_MS - performance.now());
}

/** A change that Back does not stop at, such as a move in a game. */
export function note(changes: Settings): void {
  isDraft &&= changesNothing(changes);
  amend(changes);
}

function leave(): void {
  for (const save of leaving) save();
  flush();
}

/** A new entry in history, made from the state that the old one ends with. */
export function push(next: () => Address): void {
  leave();
  remember(address.value);
  const { screen, settings } = next();
  [address.value, isDraft, left] = [{ screen, settings, entry: Math.random() }, false, undefined];
  history.pushState({ entry: address.value.entry }, "", link(address.value));
  remember(address.value);
}

/** A change that Back undoes. */
export function go(changes: Settings): void {
  if (!changesNothing(changes)) push(() => changed(changes));
}

/** A change that Back undoes together with the edits just before it. */
export function edit(changes: Settings): void {
  if (changesNothing(changes)) return;
  (isDraft ? amend : go)(changes);
  isDraft = true;
}

/** The change that ends a run of edits. */
export function submit(changes: Settings): void {
  edit(changes);
  flush();
  isDraft = false;
}

addEventListener("popstate", () => {
  clearTimeout(timer);
  isDraft = false;
  // It is too late to bring the entry that was left up to date, so Forward must.
  const known = left?.entry === history.state?.entry ? left : undefined;
  left = address.value;
  address.value = known ? { ...known, isArrival: true } : arrive(false);
  flush();
});
// Whoever reaches for the address bar must find it up to date.
addEventListener("blur", flush);
addEventListener("pagehide", leave);
document.addEventListener("visibilitychange", () => document.hidden && leave());
