import type { Stats } from "node:fs";
import { fileStamp } from "@x/paths/internal";
import { hashContent } from "./hash.ts";

export interface FileState {
  kind: "file";
  hash: string;
  size: number;
  mode: number;
  uid?: number | undefined;
  gid?: number | undefined;
  /** Where the store has these bytes. Without it, they follow the header of the entry. */
  copy?: string | undefined;
}

/** A file or folder that has no copy, being too large or unreadable. It is moved, and never deleted. */
export interface UncopiedState {
  kind: "uncopied";
  /** It stays the same when the thing is renamed. */
  id: string;
  isFolder: boolean;
}

/** What is at one path. `null` is nothing. */
export type PathState =
  | FileState
  | { kind: "link"; target: string }
  | { kind: "folder"; mode: number }
  | UncopiedState
  | null;

/** Patches, undos, rollbacks and recorded commands all come down to a list of these. */
export interface Change {
  /** Relative to the root, which is "", with no link in it. Only a git folder's may start with "../". */
  path: string;
  before: PathState;
  after: PathState;
}

/** A small file's bytes, or a large one's piece by piece. */
export type Content = Buffer | AsyncIterable<Buffer>;

/** Gives the bytes of one side of a change. */
export type ContentSource = (file: FileState, path: string) => Content | Promise<Content>;

export function fileState(
  bytes: Uint8Array,
  { mode, uid, gid }: Pick<FileState, "mode" | "uid" | "gid">,
): FileState {
  return {
    kind: "file",
    hash: hashContent(bytes),
    size: bytes.length,
    mode: modeBits(mode),
    uid,
    gid,
  };
}

export function uncopiedState(stats: Stats): UncopiedState {
  return { kind: "uncopied", id: idOf(stats), isFolder: stats.isDirectory() };
}

/** A new file often gets the inode number of the one just removed, but not its time of birth. */
export function idOf({ ino, birthtimeMs }: Stats): string {
  return `${ino}-${Math.trunc(birthtimeMs)}`;
}

export const OWNER_WRITE = 0o200;

export function modeBits(mode: number): number {
  return mode & 0o7777;
}

/** Whether the two are of one kind, with the same bytes or target. */
export function hasSameContent(a: PathState, b: PathState): boolean {
  if (a?.kind === "file") return b?.kind === "file" && a.hash === b.hash;
  if (a?.kind === "link") return b?.kind === "link" && a.target === b.target;
  if (a?.kind === "uncopied") return b?.kind === "uncopied" && a.id === b.id;
  return a?.kind === b?.kind;
}

export function isSameState(a: PathState, b: PathState): boolean {
  return hasSameContent(a, b) && modeOf(a) === modeOf(b);
}

export function modeOf(state: PathState): number | undefined {
  return state && "mode" in state ? state.mode : undefined;
}

export function isFolder(state: PathState | undefined): state is { kind: "folder"; mode: number } {
  return state?.kind === "folder";
}

/** A folder counts as the same whatever comes and goes in it. */
export function stampOf(stats: Stats | undefined): string {
  return stats?.isDirectory() ? "/" : fileStamp(stats);
}

/** Whether one rename turns the first into the second. Otherwise the first has to go beforehand. */
export function isReplacedAtOnce(a: PathState, b: PathState): boolean {
  return [a, b].every((state) => state?.kind === "file" || state?.kind === "link");
}

/** A change's path, which ends in "/" if neither side is a file or a link. */
export function markedPath({ path, before, after }: Change): string {
  const isFolderOrNothing = (state: PathState): boolean =>
    state === null || isFolder(state) || (state.kind === "uncopied" && state.isFolder);
  return isFolderOrNothing(before) && isFolderOrNothing(after) ? `${path || "."}/` : path;
}
