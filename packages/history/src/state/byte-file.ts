import { FILE_CREATE_MODE } from "@x/fs-confine";
import { type FileSystem, offThread, Pacer } from "@x/fs-confine/internal";
import { parseJson } from "@x/paths/internal";

/** Small pieces are gathered up to this size, to save system calls. */
const BATCH_BYTES = 256 * 1024;

/** Writes one piece after another to a file, from byte `start` on. */
export class Appender {
  readonly #fs: FileSystem;
  readonly #fd: number;
  #pending: Buffer[] = [];
  #written: number;
  #size: number;

  constructor(fs: FileSystem, fd: number, start = 0) {
    this.#fs = fs;
    this.#fd = fd;
    this.#written = this.#size = start;
  }

  /** Where the next piece will be. */
  get size(): number {
    return this.#size;
  }

  append(bytes: Buffer): void {
    if (bytes.length >= BATCH_BYTES) this.flush();
    this.#pending.push(bytes);
    this.#size += bytes.length;
    if (this.#size - this.#written >= BATCH_BYTES) this.flush();
  }

  flush(): void {
    const [only] = this.#pending;
    const bytes = only && this.#pending.length === 1 ? only : Buffer.concat(this.#pending);
    for (let done = 0; done < bytes.length;) {
      done += this.#fs.writeSync(this.#fd, bytes, done, bytes.length - done, this.#written + done);
    }
    this.#written = this.#size;
    this.#pending = [];
  }
}

/** Up to `length` bytes from `offset`: fewer only where the file ends. */
export function readRange(fs: FileSystem, fd: number, offset: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, fs.fstatSync(fd).size - offset)));
  let filled = 0;
  while (filled < bytes.length) {
    const count = fs.readSync(fd, bytes, filled, bytes.length - filled, offset + filled);
    if (count === 0) break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}

export function withFile<T>(fs: FileSystem, file: string, read: (fd: number) => T): T {
  const fd = fs.openSync(file, "r");
  try {
    return read(fd);
  } finally {
    fs.closeSync(fd);
  }
}

export function syncFile(fs: FileSystem, fd: number): Promise<void> {
  return offThread((done) => fs.fsync(fd, done));
}

/** Writes an owner-only file, or goes on with one from byte `at`. Gives the size that it has then. */
export async function writeText(
  fs: FileSystem,
  file: string,
  pieces: Iterable<string>,
  { at = 0, isDurable = true } = {},
): Promise<number> {
  const fd = fs.openSync(file, at === 0 ? "w" : "r+", FILE_CREATE_MODE);
  try {
    const output = new Appender(fs, fd, at);
    const pacer = new Pacer();
    for (const piece of pieces) {
      output.append(Buffer.from(piece));
      if (pacer.isDue) await pacer.rest();
    }
    output.flush();
    if (isDurable) await syncFile(fs, fd);
    return output.size;
  } finally {
    fs.closeSync(fd);
  }
}

/** The line that starts at `offset`, with its line feed if it has one. */
export function readLine(fs: FileSystem, fd: number, offset: number): Buffer {
  const chunks: Buffer[] = [];
  for (let length = 2048; ; length *= 4) {
    const chunk = readRange(fs, fd, offset, length);
    const end = chunk.indexOf("\n");
    chunks.push(end === -1 ? chunk : chunk.subarray(0, end + 1));
    if (end !== -1 || chunk.length < length) return Buffer.concat(chunks);
    offset += length;
  }
}

/** The value in a small JSON file, or `undefined` if that is missing or torn. */
export function readJson(fs: FileSystem, file: string): unknown {
  if (!fs.lstatSync(file, { throwIfNoEntry: false })) return undefined;
  return parseJson(withFile(fs, file, (fd) => readRange(fs, fd, 0, Infinity)));
}
