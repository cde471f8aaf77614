// The address holds the state, as in #/solve?board=867254301&run=1.

import { type Signal, signal } from "@preact/signals";

export type Settings = Record<string, string | undefined>;

export interface Address {
  screen: string;
  settings: Settings;
}

/** Browsers refuse a page that rewrites its address several times a second. */
const WRITE_GAP_MS = 400;

function parse(hash: string): Address {
  const [, screen, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { screen: screen || "solve", settings: Object.fromEntries(new URLSearchParams(query)) };
}

export function link({ screen, settings }: Address): string {
  const given = Object.entries(settings).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const query = String(new URLSearchParams(given)).replace(/%2F|%2C|%3A/g, decodeURIComponent);
  return `#/${screen}${query && "?"}${query}`;
}

export const address: Signal<Address> = signal(parse(location.hash));
/** Counts the moves through history, so that a screen can tell them from its own changes. */
export const arrivals: Signal<number> = signal(0);

/** Whether the latest entry in history is a draft, which the next change may replace. */
let isDraft = false;
let timer = 0;
let written = -Infinity;

/** Brings the address bar up to date. */
function flush(): void {
  clearTimeout(timer);
  if (location.hash === link(address.value)) return;
  history.replaceState(null, "", link(address.value));
  written = performance.now();
}

/** A change that Back does not stop at, such as a move in a game. */
export function note(changes: Settings): void {
  address.value = changed(changes);
  clearTimeout(timer);
  timer = window.setTimeout(flush, written + WRITE_GAP_MS - performance.now());
}

function changed(changes: Settings): Address {
  return { ...address.value, settings: { ...address.value.settings, ...changes } };
}

/** A change that Back undoes. */
export function go(changes: Settings): void {
  const next = changed(changes);
  if (link(next) === link(address.value)) return;
  flush();
  history.pushState(null, "", link(next));
  [address.value, isDraft] = [next, false];
}

/** A change that Back undoes together with the edits just before it. */
export function edit(changes: Settings): void {
  if (link(changed(changes)) === link(address.value)) return;
  (isDraft ? note : go)(changes);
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
  address.value = parse(location.hash);
  arrivals.value++;
});
// Whoever follows a link, or reaches for the address bar, must leave it up to date.
addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && flush(), { capture: true });
addEventListener("blur", flush);
