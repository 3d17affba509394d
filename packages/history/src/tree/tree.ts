import type { Stats } from "node:fs";
import path from "node:path";
import {
  type Confinement,
  type Folder,
  isGone,
  OpenFile,
  requireReplaceable,
} from "@x/fs-confine/internal";
import { quote } from "@x/paths";
import { rawName, textOfName } from "./raw-name.ts";
import { foldPath, isAtOrBelow, nameOf, parentOf } from "./relative-path.ts";
import { refusal } from "../error.ts";
import { fileState, modeBits, type PathState, stampOf, type UncopiedState } from "./change.ts";

/** A file is held in memory whole, and for matching as one string, which V8 limits. */
export const MAX_FILE_BYTES: number = 256 * 1024 * 1024;

/** Folders stay open up to this number, well within the 256 descriptors that macOS gives. */
const MAX_OPEN_FOLDERS = 32;

/** What was found at a path. */
export interface Sighting {
  state: Exclude<PathState, UncopiedState>;
  stamp: string;
  /** For a file. */
  bytes?: Buffer;
}

interface Pin {
  folder: Folder;
  users: number;
}

/**
 * The project's files for the length of one operation, by root-relative, link-free paths. Each
 * folder is reached once and then held, so a link that is swapped in later leads nowhere.
 */
export class Tree {
  readonly confinement: Confinement;
  readonly #pins = new Map<string, Pin>();
  readonly #twins = new Set<string>();

  private constructor(confinement: Confinement) {
    this.confinement = confinement;
  }

  static async use<T>(confinement: Confinement, act: (tree: Tree) => Promise<T>): Promise<T> {
    const tree = new Tree(confinement);
    try {
      return await act(tree);
    } finally {
      for (const { folder } of tree.#pins.values()) folder.close();
    }
  }

  absolute(relativePath: string): string {
    return path.join(this.confinement.root, relativePath);
  }

  /** Names the paths in play, so that two that differ only in case are told apart on any system. */
  expect(paths: Iterable<string>): void {
    const seen = new Set<string>();
    for (const folded of Array.from(new Set(paths), foldPath)) {
      (seen.has(folded) ? this.#twins : seen).add(folded);
    }
  }

  /** Acts in a folder, which stays open until `act` has returned or its promise has settled. */
  inFolder<T>(folderPath: string, act: (folder: Folder) => T): T {
    const pin = this.#pin(folderPath);
    const release = (): number => pin.users--;
    let result: T | undefined;
    pin.users++;
    try {
      return (result = act(pin.folder));
    } finally {
      if (result instanceof Promise) result.then(release, release);
      else release();
    }
  }

  /** Acts on one name. `at` is fit only for calls that do not follow a last link. */
  at<T>(relativePath: string, act: (at: string | Buffer) => T): T {
    const name = rawName(nameOf(relativePath));
    return this.inFolder(parentOf(relativePath), (folder) => act(folder.at(name)));
  }

  /** Whether a real folder is there, with no link on the way. */
  hasFolder(folderPath: string): boolean {
    if (this.#pins.has(folderPath)) return true;
    try {
      // To fail at opening a missing folder costs ten times as much as to look for it.
      if (folderPath !== "" && !this.#lstat(folderPath)) return false;
      this.#pin(folderPath);
      return true;
    } catch (error) {
      if (isGone(error)) return false;
      throw error;
    }
  }

  /** Lets go of a folder that is about to be removed or moved, and of those in it. */
  forget(folderPath: string): void {
    for (const [other, { folder }] of this.#pins) {
      if (!isAtOrBelow(other, folderPath)) continue;
      folder.close();
      this.#pins.delete(other);
    }
  }

  /** Refuses a file that its owner has made read-only, which a rename would replace regardless. */
  requireReplaceable(relativePath: string): void {
    const stats = this.stat(relativePath);
    this.inFolder(parentOf(relativePath), (folder) =>
      requireReplaceable({ given: relativePath, folder, name: nameOf(relativePath), stats }),
    );
  }

  rename(from: string, to: string): void {
    this.forget(from);
    this.at(from, (source) =>
      this.at(to, (target) => this.confinement.fs.renameSync(source, target)),
    );
  }

  setFolderMode(folderPath: string, mode: number): void {
    this.inFolder(folderPath, (folder) => folder.fs.chmodSync(folder.at(""), mode));
  }

  list(folderPath: string): string[] {
    if (!this.hasFolder(folderPath)) return [];
    return this.inFolder(folderPath, (folder) => {
      const names = folder.fs.readdirSync(folder.at("."));
      if (!names.some((name) => name.includes("\ufffd"))) return names;
      return folder.fs.readdirSync(folder.at("."), "buffer").map(textOfName);
    });
  }

  readLink(relativePath: string): string {
    const { fs } = this.confinement;
    return textOfName(this.at(relativePath, (at) => fs.readlinkSync(at, "buffer")));
  }

  stat(relativePath: string): Stats | undefined {
    const isTwin = this.#twins.size > 0 && this.#twins.has(foldPath(relativePath));
    if (isTwin && !this.list(parentOf(relativePath)).includes(nameOf(relativePath)))
      return undefined;
    return this.#lstat(relativePath);
  }

  /** Reads what is at a path. A special file, or one past the size limit, is refused. */
  async look(relativePath: string): Promise<Sighting> {
    const stats = this.stat(relativePath);
    const stamp = stampOf(stats);
    if (stats === undefined) return { state: null, stamp };
    if (stats.isDirectory())
      return { state: { kind: "folder", mode: modeBits(stats.mode) }, stamp };
    if (stats.isSymbolicLink())
      return { state: { kind: "link", target: this.readLink(relativePath) }, stamp };
    if (!stats.isFile()) {
      throw refusal("INVALID_TARGET", `${quote(relativePath)} is a pipe, socket or device.`);
    }
    const { bytes, stats: opened } = await this.read(relativePath);
    return { state: fileState(bytes, opened), stamp: stampOf(opened), bytes };
  }

  read(relativePath: string): Promise<{ bytes: Buffer; stats: Stats }> {
    return this.withFile(relativePath, async (file) => {
      if (file.stats.size > MAX_FILE_BYTES) throw tooLarge(relativePath);
      return { bytes: await file.readAll(), stats: file.stats };
    });
  }

  async withFile<T>(relativePath: string, act: (file: OpenFile) => Promise<T>): Promise<T> {
    const file = this.inFolder(
      parentOf(relativePath),
      (folder) => new OpenFile(folder, rawName(nameOf(relativePath)), relativePath),
    );
    try {
      return await act(file);
    } finally {
      file.close();
    }
  }

  #lstat(relativePath: string): Stats | undefined {
    if (!this.hasFolder(parentOf(relativePath))) return undefined;
    const { fs } = this.confinement;
    return this.at(relativePath, (at) => fs.lstatSync(at, { throwIfNoEntry: false }));
  }

  #pin(folderPath: string): Pin {
    let pin = this.#pins.get(folderPath);
    if (pin) return pin;
    const folder =
      folderPath === ""
        ? this.confinement.openFolder(this.confinement.root)
        : this.#pin(parentOf(folderPath)).folder.enter(rawName(nameOf(folderPath)));
    for (const [other, { users }] of this.#pins) {
      if (this.#pins.size < MAX_OPEN_FOLDERS) break;
      if (users > 0) continue;
      this.#pins.get(other)?.folder.close();
      this.#pins.delete(other);
    }
    this.#pins.set(folderPath, (pin = { folder, users: 0 }));
    return pin;
  }
}

export function tooLarge(relativePath: string): Error {
  const limit = `${MAX_FILE_BYTES / 1024 / 1024} MiB`;
  return refusal(
    "PATCH_SIZE",
    `${quote(relativePath)} is over the limit of ${limit} for one file.`,
  );
}
