// The player's own picture. The browser keeps it, and it never enters the address.

import { type Signal, signal } from "@preact/signals";
import { blobOf, isPicture, type Picture } from "../parts/pictures.ts";
import { load, save } from "../state/storage.ts";

/** The same at a short address, which a style can repeat cheaply. */
function shortened(picture: Picture): Picture {
  return { ...picture, url: URL.createObjectURL(blobOf(picture)) };
}

const stored = load("localStorage", "picture", isPicture);
export const picture: Signal<Picture | undefined> = signal(stored && shortened(stored));
/** Whether tiles show their numbers on top of it. */
export const hasNumbers: Signal<boolean> = signal(load("localStorage", "numbers", (it) => it === false) ?? true);

export function showNumbers(wanted: boolean): void {
  hasNumbers.value = wanted;
  save("localStorage", "numbers", wanted);
}

export function showPicture(next?: Picture): void {
  if (picture.value) URL.revokeObjectURL(picture.value.url);
  picture.value = next && shortened(next);
  // So that the old one does not come back, should the new one not fit.
  save("localStorage", "picture");
  save("localStorage", "picture", next);
}
