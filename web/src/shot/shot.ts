// The screenshot that a board is read from. The browser keeps it, and it never enters the address.

import { type Signal, signal } from "@preact/signals";
import { blobOf, drawn, isPicture, openPicture, type Picture } from "../parts/pictures.ts";
import { load, save } from "../state/storage.ts";
import type { Screen } from "../state/useScreen.ts";
import type { Grid } from "../worker/protocol.ts";
import type { Asked, Seen } from "./worker.ts";

/** The reader's own limit, so that a larger file is not even loaded. */
const MOST_BYTES = 100e6;

export interface Sighting {
  board: Grid;
  goal?: Grid;
  /** The cells that the user has yet to check. */
  doubts: number[];
  /** The board, seen from straight on. */
  tiles: Picture;
}

export interface Shot {
  picture: Picture;
  /** The finished picture, if the tiles are pieces of one. */
  whole?: Picture;
  /** Across and down for each, clockwise from the top left, in shares of the picture. */
  corners: number[];
  /** Whether the user has placed them. */
  isFramed?: boolean;
  sighting?: Sighting;
  /** Why there is none. */
  refusal?: string;
}

const isSound = ({ picture, corners, sighting }: Shot): unknown =>
  isPicture(picture) && corners.length === 8 && (!sighting || (sighting.board.faces.length && sighting.doubts.map));
export const shot: Signal<Shot | undefined> = signal(load("localStorage", "shot", isSound));

export function keepShot(next?: Shot): void {
  shot.value = next;
  save("localStorage", "shot", next);
}

/** The files themselves, which are sharper than what is stored, for as long as the page is open. */
const originals = new WeakMap<Picture, Blob>();
let reader: Worker | undefined;

function ask(asked: Asked): Promise<Seen> {
  reader?.terminate();
  const own = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  reader = own;
  own.postMessage(asked);
  return new Promise<Seen>((resolve, reject) => {
    own.onmessage = ({ data }) => resolve(data);
    own.onerror = () => reject(new Error("the reader of pictures could not start"));
  }).finally(() => own.terminate());
}

function gridOf(text: string): Grid {
  const rows = text.split("/").map((row) => row.split(" "));
  return { columns: rows[0].length, faces: rows.flat().map((face) => (face === "0" ? null : face)) };
}

function pictureOf({ width, pixels }: Seen): Picture {
  const image = new ImageData(width, pixels.length / 3 / width);
  for (let at = 0; at < image.data.length; at++) image.data[at] = at % 4 === 3 ? 255 : pixels[at - (at >> 2)];
  return drawn(image.width, image.height, (pen) => pen.putImageData(image, 0, 0));
}

export interface Sources {
  picture: Picture | File;
  whole?: Picture | File;
  corners?: number[];
  size?: string;
}

/** Fails if a file is no picture. One that shows no board is a shot all the same, whose corners may be placed. */
export async function read({ picture, whole, corners, size }: Sources): Promise<Shot> {
  const fileOf = (it: Picture | File): Blob => (it instanceof File ? it : (originals.get(it) ?? blobOf(it)));
  const files = { picture: fileOf(picture), whole: whole && fileOf(whole) };
  if (Math.max(files.picture.size, files.whole?.size ?? 0) > MOST_BYTES)
    throw new Error("a picture may have up to 100 MB");
  const seen = await ask({ ...files, corners, size });
  if (seen.isUnreadable) throw new Error(seen.refusal);

  async function shown(source: Picture | File): Promise<Picture> {
    const opened = source instanceof File ? await openPicture(source) : source;
    if (source instanceof File) originals.set(opened, source);
    return opened;
  }
  const own = { picture: await shown(picture), whole: whole && (await shown(whole)), isFramed: corners !== undefined };
  if (seen.refusal)
    return { ...own, refusal: seen.refusal, corners: corners ?? [0.15, 0.15, 0.85, 0.15, 0.85, 0.85, 0.15, 0.85] };
  const goal = seen.goal === undefined ? undefined : gridOf(seen.goal);
  const sighting = { board: gridOf(seen.board), goal, doubts: seen.doubts, tiles: pictureOf(seen) };
  return { ...own, corners: seen.corners, sighting };
}

/** Whether a picture is waiting for the user, so that the board in the form is not the one that they mean. */
export function isChecking({ settings }: Screen): boolean {
  return settings.tapping === "picture" && shot.value !== undefined;
}

/** The picture of `board`, if that is the one which was read. */
export function tilesOf(board: Grid | undefined): Picture | undefined {
  const seen = shot.value?.sighting;
  const isSame = seen && board?.columns === seen.board.columns && String(board.faces) === String(seen.board.faces);
  return isSame ? seen.tiles : undefined;
}

/** Puts `face` on `cell`. The cell that had it gets the old one, and is in doubt unless it was one of two. */
export function mended(sighting: Sighting, cell: number, face: string | null): Sighting {
  const { board, doubts } = sighting;
  const holders = [...board.faces.keys()].filter((it) => board.faces[it] === face);
  const other = holders.includes(cell) ? cell : (holders.find((it) => doubts.includes(it)) ?? holders[0]);
  const rest = doubts.filter((it) => it !== cell && it !== other);
  const isSettled = other === cell || (doubts.includes(cell) && doubts.includes(other) && rest.length === 0);
  const faces = board.faces.with(other, board.faces[cell]).with(cell, face);
  return { ...sighting, board: { ...board, faces }, doubts: isSettled ? rest : [...rest, other] };
}
