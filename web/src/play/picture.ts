// The player's own picture. The browser keeps it, and it never enters the address.

import { type Signal, signal } from "@preact/signals";
import { load, save } from "../state/storage.ts";

/** Enough for any screen. A camera's full size would make the tiles slow, and not fit the store. */
const LONGEST_SIDE = 1200;
const PREFIX = "data:image/jpeg;base64,";

export interface Picture {
  url: string;
  /** Width over height. */
  aspect: number;
}

/** The same at a short address, which a style can repeat cheaply. */
function shortened({ url, aspect }: Picture): Picture {
  const bytes = Uint8Array.from(atob(url.slice(PREFIX.length)), (byte) => byte.charCodeAt(0));
  return { url: URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" })), aspect };
}

const stored = load<Picture>("localStorage", "picture", (it) => it.aspect > 0 && atob(it.url.slice(PREFIX.length)));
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

/** Fails if `file` is no picture that this browser can show. */
export async function openPicture(file: File): Promise<Picture> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const scale = LONGEST_SIDE / Math.max(image.width, image.height);
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    // A JPEG would show black where the picture is clear.
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    return { url: canvas.toDataURL("image/jpeg", 0.88), aspect: width / height };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
