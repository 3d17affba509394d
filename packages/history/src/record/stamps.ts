import nodeFs, { type Stats } from "node:fs";
import os from "node:os";
import { Worker } from "node:worker_threads";
import { type FileSystem, Pacer } from "@x/fs-confine/internal";
import { isSettled } from "@x/paths/internal";
import { isRaw } from "../tree/raw-name.ts";

/** Inode, size, time of modification and time of change. No program can set the last. */
export type Stamp = [ino: number, size: number, mtimeMs: number, ctimeMs: number];

/** No name ever matches it, so the next scan looks closely. */
export const NO_STAMP: Stamp = [0, 0, 0, 0];

/** Take it before reading, so that a change during the read shows next time. */
export function takeStamp(stats: Stats): Stamp {
  return [stats.ino, stats.size, stats.mtimeMs, isSettled(stats) ? stats.ctimeMs : 0];
}

/** Below this, a thread takes longer to start than the whole job. */
const MIN_NAMES_FOR_THREADS = 3000;
const MAX_THREADS = 3;
const IDLE_MS = 120_000;
const CHUNK = 128;

/** What the threads share for one round. Each takes the next chunk of slots until none is left. */
interface Round {
  prefix: string;
  stamps: Float64Array;
  /** 1 for each slot that needs no look, or that has been found as it was. */
  isSame: Uint8Array;
  /** The next chunk to take, and then a 1 for each chunk that is done. */
  progress: Int32Array;
  chunkSize: number;
}

/**
 * The stamps of all known names, in one table. Looking at every name is nearly all of a scan's
 * time, and is spent in the kernel, so other threads take a share.
 */
export class Stamps {
  #paths: string[] = [];
  #stamps = new Float64Array(new SharedArrayBuffer(1024 * 32));
  #threads: Worker[] = [];
  /** How many of the paths the threads have. */
  #sent = 0;
  #idle: NodeJS.Timeout | undefined;

  get length(): number {
    return this.#paths.length;
  }

  /** Gives the slot. Slots are never reused, so a thread's list of paths stays true. */
  add(path: string): number {
    if (this.#paths.length * 4 === this.#stamps.length) {
      const full = this.#stamps;
      (this.#stamps = new Float64Array(new SharedArrayBuffer(full.byteLength * 2))).set(full);
    }
    // A name that is not UTF-8 would be looked up under another, and so gets one that fails.
    return this.#paths.push(isRaw(path) ? "\0" : path) - 1;
  }

  get(slot: number): Stamp {
    const [ino = 0, size = 0, mtimeMs = 0, ctimeMs = 0] = this.#stamps.subarray(
      slot * 4,
      slot * 4 + 4,
    );
    return [ino, size, mtimeMs, ctimeMs];
  }

  set(slot: number, stamp: Stamp): void {
    this.#stamps.set(stamp, slot * 4);
  }

  /**
   * Marks each slot whose name is as it was, and passes over those that are marked already. A
   * plain path is twice as quick as a pinned folder but may pass through a link, so it is believed
   * only when it finds the very inode, unchanged, that was seen before.
   */
  async markUnchanged(fs: FileSystem, root: string, isSame: Uint8Array): Promise<void> {
    const paths = this.#paths;
    const chunks = Math.ceil(paths.length / CHUNK);
    const progress = new Int32Array(new SharedArrayBuffer(4 * (chunks + 1)));
    const prefix = root.endsWith("/") ? root : `${root}/`;
    const round = { prefix, stamps: this.#stamps, isSame, progress, chunkSize: CHUNK };
    if (fs === nodeFs && paths.length >= MIN_NAMES_FOR_THREADS) this.#share(round);

    const pacer = new Pacer();
    for (let chunk; (chunk = Atomics.add(progress, 0, 1)) < chunks;) {
      checkChunk(fs, paths, round, chunk);
      if (pacer.isDue) await pacer.rest();
    }
    // Doing a chunk twice is quicker than waiting for a thread, and needs none to be alive.
    for (let chunk = 0; chunk < chunks; chunk++) {
      if (Atomics.load(progress, chunk + 1) === 0) checkChunk(fs, paths, round, chunk);
    }
  }

  close(): void {
    clearTimeout(this.#idle);
    for (const thread of this.#threads.splice(0)) void thread.terminate();
    this.#sent = 0;
  }

  #share(round: Round): void {
    const wanted = Math.min(MAX_THREADS, os.availableParallelism() - 1);
    try {
      while (this.#sent === 0 && this.#threads.length < wanted) this.#threads.push(startThread());
    } catch {
      // The host may forbid threads. This one then does all of the work.
    }
    const added = this.#paths.slice(this.#sent);
    for (const thread of this.#threads) thread.postMessage({ added, round });
    this.#sent = this.length;
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.close(), IDLE_MS).unref();
  }
}

/** Threads run this from its source text, so it may use nothing but its arguments. */
function checkChunk(fs: FileSystem, paths: string[], round: Round, chunk: number): void {
  const { prefix, stamps, isSame, progress, chunkSize } = round;
  const options = { throwIfNoEntry: false };
  const end = Math.min((chunk + 1) * chunkSize, isSame.length);
  for (let slot = chunk * chunkSize; slot < end; slot++) {
    if (isSame[slot] === 1) continue;
    try {
      const stats = fs.lstatSync(prefix + paths[slot], options);
      const at = slot * 4;
      if (
        stats !== undefined &&
        stats.ino === stamps[at] &&
        stats.size === stamps[at + 1] &&
        stats.mtimeMs === stamps[at + 2] &&
        stats.ctimeMs === stamps[at + 3]
      )
        isSame[slot] = 1;
    } catch {
      // The close look that follows gives the answer or the error that counts.
    }
  }
  Atomics.store(progress, chunk + 1, 1);
}

function startThread(): Worker {
  const source = `const fs = require("node:fs"), checkChunk = ${checkChunk.toString()};
    let paths = [];
    require("node:worker_threads").parentPort.on("message", ({ added, round }) => {
      paths = paths.concat(added);
      for (let chunk; (chunk = Atomics.add(round.progress, 0, 1)) < round.progress.length - 1; )
        checkChunk(fs, paths, round, chunk);
    });`;
  const thread = new Worker(source, { eval: true, execArgv: [], env: {} });
  thread.on("error", () => {}).unref();
  return thread;
}
