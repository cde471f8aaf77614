// Each screen as it was left.

import { type Address, link, parse, type Settings } from "./settings.ts";
import { load, save } from "./storage.ts";

/** This tab's comes first, so that two tabs do not swap their games. */
const STORES = ["sessionStorage", "localStorage"] as const;

export function remember(address: Address): void {
  for (const store of STORES) save(store, `screen/${address.screen}`, link(address));
}

export function remembered(screen: string): Settings {
  const links = STORES.map((store) => load<string>(store, `screen/${screen}`, (it) => typeof it === "string"));
  return parse(links[0] ?? links[1] ?? "").settings;
}
