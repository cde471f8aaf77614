// Reads one picture.

import init, { see } from "../generated/vision.js";
import url from "../generated/vision_bg.wasm?url";

export interface Asked {
  picture: Blob;
  whole?: Blob;
  size?: string;
  corners?: number[];
}

/** `web/vision` describes each. */
export interface Seen {
  refusal?: string;
  isUnreadable: boolean;
  board: string;
  goal?: string;
  doubts: number[];
  corners: number[];
  width: number;
  pixels: Uint8Array;
}

const bytes = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

self.onmessage = async ({ data: { picture, whole, size, corners = [] } }: MessageEvent<Asked>): Promise<void> => {
  try {
    await init({ module_or_path: url });
    const seen = see(await bytes(picture), whole && (await bytes(whole)), size, Float32Array.from(corners));
    const { refusal, is_unreadable: isUnreadable, board, goal, width, pixels } = seen;
    const lists = { doubts: [...seen.doubts], corners: [...seen.corners] };
    postMessage({ refusal, isUnreadable, board, goal, width, pixels, ...lists } satisfies Seen);
  } catch (error) {
    const refusal = `the reader of pictures failed. It needs the network the first time (${error})`;
    postMessage({ refusal, isUnreadable: true });
  }
};
