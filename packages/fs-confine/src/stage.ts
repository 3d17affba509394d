import { randomUUID } from "node:crypto";
import { constants } from "node:fs";
import { isUint8Array } from "node:util/types";
import {
  type FileSystem,
  offThread,
  SMALL_FILE_BYTES,
  tryUnlessUnsupported,
} from "./file-system.ts";
import type { Folder } from "./folder.ts";
import { FILE_CREATE_MODE } from "./modes.ts";

const CREATE_FLAGS = constants.O_WRONLY | constants.O_CREAT | constants.O_EXCL;
// Windows syncs only what is open for writing. A FIFO that was swapped in must not block.
const REOPEN_FLAGS = constants.O_RDWR | constants.O_NOFOLLOW | constants.O_NONBLOCK;
const SET_ID_BITS = 0o6000;

/** What a staged file should look like. The `Stats` of the file that it will replace will do. */
export interface Attributes {
  mode: number;
  uid?: number | undefined;
  gid?: number | undefined;
}

/** A name for a staged file. It leaves out the target's name, which may be as long as names get. */
export function tempName(): string {
  return `.x-kit-${randomUUID()}.tmp`;
}

/**
 * Creates the file `name` with its content, mode and owner, and syncs it, so that it is ready to be
 * renamed into place. If any step fails, the file is removed again.
 */
export async function stageFile(
  folder: Folder,
  name: string | Buffer,
  content: Uint8Array | AsyncIterable<Uint8Array>,
  attributes: Attributes,
  { isDurable = true }: { isDurable?: boolean } = {},
): Promise<void> {
  const { fs } = folder;
  const fd = fs.openSync(folder.at(name), CREATE_FLAGS, FILE_CREATE_MODE);
  try {
    try {
      let size = 0;
      for await (const bytes of isUint8Array(content) ? [content] : content) {
        await writeAll(fs, fd, bytes, size);
        size += bytes.length;
      }
      // Changing the owner clears the set-id bits, so the mode comes second.
      const dropped = keepOwner(fs, fd, attributes) ? 0 : SET_ID_BITS;
      tryUnlessUnsupported(() => fs.fchmodSync(fd, attributes.mode & 0o7777 & ~dropped));
      if (isDurable) await offThread((done) => fs.fsync(fd, done));
    } finally {
      fs.closeSync(fd);
    }
  } catch (error) {
    discard(folder, name);
    throw error;
  }
}

/** Syncs a file that was staged with `isDurable: false`. Its owner must be able to read and write it. */
export async function syncStaged(folder: Folder, name: string | Buffer): Promise<void> {
  const { fs } = folder;
  const fd = fs.openSync(folder.at(name), REOPEN_FLAGS);
  try {
    await offThread((done) => fs.fsync(fd, done));
  } finally {
    fs.closeSync(fd);
  }
}

/** Removes a staged file while another error is on its way up, which this must not replace. */
export function discard(folder: Folder, name: string | Buffer): void {
  try {
    folder.fs.unlinkSync(folder.at(name));
  } catch {}
}

async function writeAll(fs: FileSystem, fd: number, bytes: Uint8Array, at: number): Promise<void> {
  for (let written = 0; written < bytes.length;) {
    const left = bytes.length - written;
    written +=
      left <= SMALL_FILE_BYTES
        ? fs.writeSync(fd, bytes, written, left, at + written)
        : await offThread<number>((done) => fs.write(fd, bytes, written, left, at + written, done));
  }
}

/** Says whether both the user and the group could be kept. */
function keepOwner(fs: FileSystem, fd: number, { uid, gid }: Attributes): boolean {
  if (uid === undefined || gid === undefined) return true;
  if (tryUnlessUnsupported(() => fs.fchownSync(fd, uid, gid))) return true;
  // Only root gives a file away, but any member of the group may keep that.
  tryUnlessUnsupported(() => fs.fchownSync(fd, -1, gid));
  return false;
}
