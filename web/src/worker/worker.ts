// Runs the core. The first message is its compiled module, and each later one a request.

import init, { type InitOutput, respond } from "../generated/core.js";
import type { Envelope, Reply } from "./protocol.ts";

/** WebAssembly never gives memory back, so a worker that has grown past this is replaced. */
const MOST_KEPT_BYTES = 128 << 20;

const send = (envelope: Envelope): void => postMessage(envelope);
let core: Promise<InitOutput>;

// The core calls this with its news.
Object.assign(globalThis, { tell: (json: string): void => send({ json }) });

self.onmessage = async ({ data }: MessageEvent<WebAssembly.Module | string>): Promise<void> => {
  if (typeof data !== "string") {
    core = init({ module_or_path: data });
    return;
  }
  try {
    const { memory } = await core;
    send({ json: respond(data), isSpent: memory.buffer.byteLength > MOST_KEPT_BYTES });
  } catch (error) {
    const reply: Reply<never> = { refusal: { message: `the solver failed, perhaps for want of memory (${error})` } };
    send({ json: JSON.stringify(reply), isSpent: true });
  }
};
