// What the browser keeps for the site. docs/browser.md has the format.

import { type Signal, signal } from "@preact/signals";

/** The version is in each name, so a page never reads or overwrites what another version wrote. */
const PREFIX = "slide/1/";

/** One tab's store outlives a reload, and the other outlives the tab. */
type Store = "sessionStorage" | "localStorage";

/** What the stores have refused lasts as long as the page. */
const refused = new Map<string, string>();
export const hasRefused: Signal<boolean> = signal(false);

/** The value with that `name`, unless it is missing or damaged. */
export function load<T>(store: Store, name: string, isSound: (value: T) => unknown): T | undefined {
  try {
    const value = JSON.parse(refused.get(store + name) ?? window[store].getItem(PREFIX + name) ?? "");
    return isSound(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Saves a value, or with none removes it. */
export function save(store: Store, name: string, value?: unknown): void {
  const json = JSON.stringify(value) ?? "";
  refused.delete(store + name);
  try {
    if (json) window[store].setItem(PREFIX + name, json);
    else window[store].removeItem(PREFIX + name);
  } catch {
    refused.set(store + name, json);
  }
  hasRefused.value = refused.size > 0;
}
