import { Pacer } from "@x/fs-confine/internal";

/** Syncs that wait together share one flush of the disk. Each holds up to two descriptors. */
const MAX_AT_ONCE = 48;

/**
 * Runs `act` on the items, many at a time. After a failure it starts no more, and it rejects only
 * once the rest have ended, so that nothing is still writing while the caller cleans up.
 */
export async function inBatch<T>(
  items: Iterable<T>,
  act: (item: T) => Promise<void>,
): Promise<void> {
  const pending = [...items].reverse();
  const pacer = new Pacer();
  const work = async (): Promise<void> => {
    try {
      while (pending.length > 0) {
        await act(pending.pop() as T);
        if (pacer.isDue) await pacer.rest();
      }
    } finally {
      pending.length = 0;
    }
  };
  await allEnded(Array.from({ length: Math.min(pending.length, MAX_AT_ONCE) }, work));
}

/** Like `Promise.all`, but waits for every task even when one has failed. */
export async function allEnded(tasks: Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(tasks)) {
    if (result.status === "rejected") throw result.reason;
  }
}

/** Runs `act` on one item after another, and lets the event loop turn now and then. */
export async function inTurn<T>(items: Iterable<T>, act: (item: T) => unknown): Promise<void> {
  const pacer = new Pacer();
  for (const item of items) {
    await act(item);
    if (pacer.isDue) await pacer.rest();
  }
}
