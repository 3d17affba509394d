import type nodeFs from "node:fs";
import { errnoCode } from "@x/paths";

/** The part of `node:fs` that x-kit calls. */
export type FileSystem = Pick<
  typeof nodeFs,
  | "accessSync"
  | "chmodSync"
  | "closeSync"
  | "fchmodSync"
  | "fchownSync"
  | "fstatSync"
  | "fsync"
  | "lstatSync"
  | "mkdirSync"
  | "opendirSync"
  | "openSync"
  | "read"
  | "readdirSync"
  | "readlinkSync"
  | "readSync"
  | "renameSync"
  | "rmdirSync"
  | "symlinkSync"
  | "unlinkSync"
  | "write"
  | "writeSync"
>;

/** A stand-in for `node:fs`. The signatures are loose, because memfs declares its own types. */
export type InjectedFileSystem = Record<keyof FileSystem, (...args: never[]) => unknown>;

/**
 * Up to this size a read or write is made on the calling thread. It takes well under a
 * millisecond, and a trip through the thread pool would cost more than the work.
 */
export const SMALL_FILE_BYTES: number = 512 * 1024;

/** Runs one callback-style call on the thread pool. */
export function offThread<T = void>(
  start: (done: (error: Error | null, value?: T) => void) => void,
): Promise<T> {
  return new Promise((resolve, reject) => {
    start((error, value) => (error ? reject(error) : resolve(value as T)));
  });
}

/** Owners and modes cannot be set by every user, or on every file system (FAT, some shares). */
export function tryUnlessUnsupported(call: () => void): boolean {
  try {
    call();
    return true;
  } catch (error) {
    if (["EPERM", "EINVAL", "ENOTSUP"].includes(errnoCode(error) ?? "")) return false;
    throw error;
  }
}
