// The player's own picture. It stays in this page's memory, and never enters the address.

import { type Signal, signal } from "@preact/signals";

/** Enough for any screen. A camera's full size would make the tiles slow. */
const LONGEST_SIDE = 1400;

export interface Picture {
  url: string;
  /** Width over height. */
  aspect: number;
}

export const picture: Signal<Picture | undefined> = signal();
/** Whether tiles show their numbers on top of it. */
export const hasNumbers: Signal<boolean> = signal(true);

export function showPicture(next?: Picture): void {
  if (picture.value) URL.revokeObjectURL(picture.value.url);
  picture.value = next;
}

/** Fails if `file` is no picture that this browser can show. */
export async function openPicture(file: File): Promise<Picture> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const scale = LONGEST_SIDE / Math.max(image.width, image.height);
    const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return { url: URL.createObjectURL(await canvas.convertToBlob()), aspect: canvas.width / canvas.height };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
