// A screen's whole state is its settings, which the address holds, as in #/solve?board=867254301&run=1.

import type { Kind } from "../worker/protocol.ts";

export type Settings = Record<string, string | undefined>;

export interface Address {
  screen: string;
  settings: Settings;
}

/** The puzzle, which can come along to another screen. */
export const PUZZLE: string[] = ["board", "goal", "size", "pick", "puzzle"];
/** What has been done with one puzzle. `of` names that puzzle while the form holds another. */
export const WORK: string[] = "run effort follow step speed cancelled moves times clock dealt hints of".split(" ");
/** What is being entered, or has been put aside. */
export const DRAFTS: string[] = [
  "tapping",
  "boardTaps",
  "goalTaps",
  "ownGoal",
  "tilesAside",
  "blocksAside",
  "carsAside",
];
/** What a link for someone else leaves out. */
const PERSONAL: string[] = [...DRAFTS, "cancelled", "times", "clock", "dealt"];

/** The settings that mean something else, or nothing, to another kind of puzzle. */
export const OF_ONE_KIND: string[] = ["metric", "distance", "first", "second", "algorithms", "shape", "tapping"];

export function kindNamed(name: string | undefined): Kind {
  return /^(blocks|klotski)$/i.test(name ?? "") ? "blocks" : /^(cars|rush.?hour)$/i.test(name ?? "") ? "cars" : "tiles";
}

export function only(settings: Settings, names: string[]): Settings {
  return Object.fromEntries(names.map((name) => [name, settings[name]]));
}

/** The changes that remove those settings. */
export function cleared(names: string[]): Settings {
  return only({}, names);
}

export function hasAny(settings: Settings, names: string[]): boolean {
  return names.some((name) => settings[name] !== undefined);
}

export function parse(hash: string): Address {
  const [, screen, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { screen: screen || "solve", settings: Object.fromEntries(new URLSearchParams(query)) };
}

export function link({ screen, settings }: Address): string {
  const given = Object.entries(settings).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const query = String(new URLSearchParams(given)).replace(/%2F|%2C|%3A/g, decodeURIComponent);
  return `#/${screen}${query && "?"}${query}`;
}

export function shared(settings: Settings): Settings {
  return { ...settings, ...cleared(PERSONAL), ...(settings.of !== undefined && cleared(WORK)) };
}

/** A short name for a value: the 64-bit FNV-1a hash of its JSON. */
export function digest(value: unknown): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(value))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
