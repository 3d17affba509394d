import { randomUUID } from "node:crypto";
import path from "node:path";
import type { FileSystem } from "@x/fs-confine/internal";
import { Appender, readRange } from "../state/byte-file.ts";
import { OWNER_ONLY_FILE } from "../state/state-folder.ts";
import type { Project } from "../tree/project.ts";

/**
 * Copies of the project's files, end to end in one file. That file has no name, so the system
 * frees it however the process ends, and no other program can open it.
 */
export class Spool {
  readonly #fs: FileSystem;
  readonly #fd: number;
  readonly #output: Appender;
  #users = 1;

  constructor({ fs, state }: Project) {
    const file = path.join(state, `spool-${randomUUID()}`);
    this.#fs = fs;
    this.#fd = fs.openSync(file, "wx+", OWNER_ONLY_FILE);
    this.#output = new Appender(fs, this.#fd);
    try {
      fs.unlinkSync(file);
    } catch (error) {
      this.release();
      throw error;
    }
  }

  get size(): number {
    return this.#output.size;
  }

  /** Gives the offset to read the bytes from, once they have been flushed. */
  add(bytes: Buffer): number {
    const offset = this.size;
    this.#output.append(bytes);
    return offset;
  }

  flush(): void {
    this.#output.flush();
  }

  read(offset: number, size: number): Buffer {
    return readRange(this.#fs, this.#fd, offset, size);
  }

  /** Keeps the spool open until one more `release`. */
  retain(): this {
    this.#users++;
    return this;
  }

  release(): void {
    if (--this.#users === 0) this.#fs.closeSync(this.#fd);
  }
}
