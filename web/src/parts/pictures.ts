// Pictures in a form that the browser's storage can hold.

const PREFIX = "data:image/jpeg;base64,";
/** Enough for any screen. A camera's full size would be slow to draw, and not fit the store. */
const LONGEST_SIDE = 1200;

export interface Picture {
  /** Holds the JPEG itself. */
  url: string;
  /** Width over height. */
  aspect: number;
}

/** Fails unless the picture is sound. */
export function blobOf({ url }: Picture): Blob {
  const bytes = Uint8Array.from(atob(url.slice(PREFIX.length)), (byte) => byte.charCodeAt(0));
  return new Blob([bytes], { type: "image/jpeg" });
}

export function isPicture(picture: Picture): boolean {
  return picture.aspect > 0 && picture.url.startsWith(PREFIX) && blobOf(picture).size > 0;
}

export function drawn(width: number, height: number, draw: (pen: CanvasRenderingContext2D) => void): Picture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  // A JPEG would show black where a picture is clear.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  draw(pen);
  return { url: canvas.toDataURL("image/jpeg", 0.88), aspect: width / height };
}

/** Fails if `file` is no picture that this browser can show. */
export async function openPicture(file: Blob): Promise<Picture> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const scale = LONGEST_SIDE / Math.max(image.width, image.height);
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    return drawn(width, height, (pen) => pen.drawImage(image, 0, 0, width, height));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
