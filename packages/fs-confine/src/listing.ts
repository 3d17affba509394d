import type { Dir, Dirent } from "node:fs";
import type { Folder } from "./folder.ts";
import { NON_ASCII } from "./spelling.ts";

export type EntryKind = "file" | "directory" | "symlink" | "other";

export interface Entry {
  /** For showing and judging. Bytes that are not UTF-8 appear as U+FFFD. */
  name: string;
  /** For `Folder.at` and `Folder.enter`: exact, whatever the encoding. */
  rawName: string | Buffer;
  kind: EntryKind;
}

/** Reads a folder a batch at a time, so that memory does not depend on its size. */
export class Listing {
  readonly #dir: Dir;

  constructor(folder: Folder) {
    // Latin-1 gives one character for each byte, so no name is damaged on the way.
    this.#dir = folder.fs.opendirSync(folder.at("."), { encoding: "latin1", bufferSize: 128 });
  }

  next(): Entry | undefined {
    const dirent = this.#dir.readSync();
    if (!dirent) return undefined;
    const rawName = NON_ASCII.test(dirent.name) ? Buffer.from(dirent.name, "latin1") : dirent.name;
    return { name: rawName.toString(), rawName, kind: kindOf(dirent) };
  }

  close(): void {
    this.#dir.closeSync();
  }
}

function kindOf(dirent: Dirent): EntryKind {
  if (dirent.isFile()) return "file";
  if (dirent.isDirectory()) return "directory";
  return dirent.isSymbolicLink() ? "symlink" : "other";
}
