import { setImmediate } from "node:timers/promises";

const SLICE_MS = 4;

/** Lets a long run of synchronous calls share the event loop: `if (pacer.isDue) await pacer.rest()`. */
export class Pacer {
  #deadline = performance.now() + SLICE_MS;

  get isDue(): boolean {
    return performance.now() > this.#deadline;
  }

  async rest(): Promise<void> {
    await setImmediate();
    this.#deadline = performance.now() + SLICE_MS;
  }
}
