// Hands requests to workers, so that the page never waits for the core.

import coreUrl from "../generated/core_bg.wasm?url";
import type { Envelope, Job, Jobs, Reply } from "./protocol.ts";
import CoreWorker from "./worker.ts?worker&inline";

/** These end soon and must not wait behind a search, so they have a worker of their own. */
const QUICK: Job[] = ["read", "show"];
/** A search cannot hear a message, so cancelling it ends its worker. These are left to finish instead. */
const BRIEF: Job[] = [...QUICK, "hint"];

/** Differs whenever the core does. */
export const BUILD: string = coreUrl.replace(/.*\//, "");

// The module is kept and the worker's script is inline, so a new worker needs no network.
const compiled: Promise<WebAssembly.Module> = (async () =>
  WebAssembly.compile(await (await fetch(coreUrl)).arrayBuffer()))();

interface Order {
  job: Job;
  json: string;
  /** Absent once it is cancelled. */
  hear?: (reply: Reply<never>) => void;
}

/** One worker, and the orders that wait for it. */
class Lane {
  #worker?: Promise<Worker>;
  /** The first is running. */
  #orders: Order[] = [];

  add(order: Order): void {
    if (this.#orders.push(order) === 1) this.#start(order);
  }

  cancel(order: Order): void {
    order.hear = undefined;
    if (order !== this.#orders[0]) this.#orders = this.#orders.filter((other) => other !== order);
    else if (!BRIEF.includes(order.job)) this.#finish(true);
  }

  async #start(order: Order): Promise<void> {
    this.#worker ??= compiled.then((module) => {
      const worker = new CoreWorker();
      worker.postMessage(module);
      return worker;
    });
    const receive = ({ json, isSpent }: Envelope): void => {
      if (order !== this.#orders[0]) return;
      if (isSpent !== undefined) this.#finish(isSpent);
      order.hear?.(JSON.parse(json));
    };
    const fail = (cause: unknown): void => {
      const message = `the solver could not start; reload the page, or try a newer browser (${cause})`;
      receive({ json: JSON.stringify({ refusal: { message } }), isSpent: true });
    };
    const worker = await this.#worker.catch(fail);
    if (!worker || order !== this.#orders[0]) return;
    worker.onmessage = ({ data }: MessageEvent<Envelope>) => receive(data);
    worker.onerror = (event) => fail(event.message);
    worker.postMessage(order.json);
  }

  #finish(isSpent: boolean): void {
    if (isSpent) {
      Promise.allSettled([this.#worker?.then((worker) => worker.terminate())]);
      this.#worker = undefined;
    }
    this.#orders.shift();
    if (this.#orders.length > 0) this.#start(this.#orders[0]);
  }
}

/** A hard layout takes seconds to make, and must neither wait for a search nor hold up reading. */
const [quick, long, dealing] = [new Lane(), new Lane(), new Lane()];

/** Starts a job, and returns what cancels it. */
export function ask<J extends Job>(job: J, request: Jobs[J][0], hear: (reply: Reply<Jobs[J][1]>) => void): () => void {
  // Half of a surrogate pair, as a cut paste can leave, is not text to Rust.
  const json = JSON.stringify({ [job]: request }, (_, value) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
  const [lane, order] = [QUICK.includes(job) ? quick : job === "scramble" ? dealing : long, { job, json, hear }];
  lane.add(order);
  return () => lane.cancel(order);
}
