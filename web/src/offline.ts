// The service worker that lets the site open with no network, and the change to a new version.

import { registerSW } from "virtual:pwa-register";
import { type Signal, signal } from "@preact/signals";

/** What reloads into a new version, once there is one. A screen's state outlives that, as it does any reload. */
export const update: Signal<(() => void) | undefined> = signal();

export function workOffline(): void {
  let isInUse = false;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (isInUse = true), { capture: true });
  const reload = registerSW({
    onNeedRefresh() {
      // The library does this only on a page that an older worker has served, and so not on a first visit.
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      if (isInUse) update.value = () => reload();
      else reload();
    },
    // An installed app is resumed far more often than it is opened.
    onRegisteredSW: (_, registration) =>
      document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {})),
  });
}
