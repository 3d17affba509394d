// Git's index file. It is read and written here because running git would also run whatever the
// repository's own config names. `idBytes` is the length of an object id.
import { createHash } from "node:crypto";

/**
 * The entries of an index, by path. A path has several during a conflict, and each is what comes
 * before its name in the file. Paths and entries have one character for each byte.
 */
export type IndexEntries = Map<string, string[]>;

const HEADER_BYTES = 12;
/** Times, device, inode, mode, owner and size. Then come the id and the flags. */
const STAT_BYTES = 40;
const TIME_BYTES = 16;
const MODE_AT = 24;
/** A submodule's mode has this bit too. */
const FOLDER_BIT = 0o040000;
const HAS_MORE_FLAGS = 0x4000;
const MAX_NAME_BYTES = 4096;

export function idBytesFor(config: Buffer): number {
  return /objectformat *= *sha256/i.test(config.toString()) ? 32 : 20;
}

/** Damage only shortens the list. */
export function* indexedPaths(index: Buffer, idBytes: number): Generator<string> {
  for (const { name } of scan(index, idBytes)) yield name.toString();
}

/** The ids of what is staged. A submodule's commit and a sparse index's folder are no content. */
export function contentIds(index: Buffer, idBytes: number): string[] {
  const ids: string[] = [];
  for (const { start } of scan(index, idBytes)) {
    const idAt = start + STAT_BYTES;
    if (!(index.readUInt32BE(start + MODE_AT) & FOLDER_BIT))
      ids.push(index.toString("hex", idAt, idAt + idBytes));
  }
  return ids;
}

/** Gives `undefined` if the entries do not tell all: the index is damaged, split or sparse. */
export function readIndex(index: Buffer, idBytes: number): IndexEntries | undefined {
  const entries: IndexEntries = new Map();
  let [at, count] = [HEADER_BYTES, 0];
  for (const { name, start, flagsEnd, end } of scan(index, idBytes)) {
    const path = name.toString("latin1");
    entries.set(path, [...(entries.get(path) ?? []), index.toString("latin1", start, flagsEnd)]);
    [at, count] = [end, count + 1];
  }
  // An extension whose name starts with a capital may be left out. Any other changes the meaning.
  const checksumAt = index.length - idBytes;
  while (at + 8 <= checksumAt && /[A-Z]/.test(index.toString("latin1", at, at + 1)))
    at += 8 + index.readUInt32BE(at + 4);
  return at === checksumAt && count === index.readUInt32BE(8) ? entries : undefined;
}

/** What a path's entries stage, without the file times that any `git status` may refresh. */
export function stagedBy(entries: readonly string[] = []): string {
  return entries.map((each) => each.slice(MODE_AT, MODE_AT + 4) + each.slice(STAT_BYTES)).join();
}

/** Git trusts a file's times only if its index is newer. In a new index, they must not match. */
export function withoutTimes(entries: readonly string[] = []): string[] {
  return entries.map((each) => "\0".repeat(TIME_BYTES) + each.slice(TIME_BYTES));
}

export function writeIndex(entries: IndexEntries, idBytes: number): Buffer {
  const rows: string[] = [];
  let version = 2;
  for (const path of [...entries.keys()].sort()) {
    for (const entry of entries.get(path) ?? []) {
      if (entry.length > STAT_BYTES + idBytes + 2) version = 3;
      rows.push((entry + path).padEnd(padded(entry.length + path.length), "\0"));
    }
  }
  const body = Buffer.from("DIRC".padEnd(HEADER_BYTES) + rows.join(""), "latin1");
  body.writeUInt32BE(version, 4);
  body.writeUInt32BE(rows.length, 8);
  const checksum = createHash(idBytes === 32 ? "sha256" : "sha1").update(body);
  return Buffer.concat([body, checksum.digest()]);
}

/** Finds each entry in an index of version 2, 3 or 4, up to the first that is damaged. */
function* scan(
  index: Buffer,
  idBytes: number,
): Generator<{ name: Buffer; start: number; flagsEnd: number; end: number }> {
  if (index.length < HEADER_BYTES || index.toString("latin1", 0, 4) !== "DIRC") return;
  const version = index.readUInt32BE(4);
  let name: Buffer = Buffer.alloc(0);
  let start = HEADER_BYTES;
  for (let left = index.readUInt32BE(8); left > 0; left--) {
    const flagsAt = start + STAT_BYTES + idBytes;
    if (flagsAt + 2 > index.length) return;
    const flagsEnd = flagsAt + (index.readUInt16BE(flagsAt) & HAS_MORE_FLAGS ? 4 : 2);
    let nameAt = flagsEnd;

    // Version 4 says how much to drop from the end of the previous name, and then what follows.
    let kept = 0;
    if (version === 4) {
      let byte = index[nameAt++] ?? 0;
      let dropped = byte & 0x7f;
      while (byte & 0x80) dropped = (dropped + 1) * 128 + ((byte = index[nameAt++] ?? 0) & 0x7f);
      kept = Math.max(0, name.length - dropped);
    }
    const nameEnd = index.indexOf(0, nameAt);
    if (nameEnd === -1 || kept + nameEnd - nameAt > MAX_NAME_BYTES) return;
    const rest = index.subarray(nameAt, nameEnd);
    name = kept === 0 ? rest : Buffer.concat([name.subarray(0, kept), rest]);
    const end = version === 4 ? nameEnd + 1 : start + padded(nameEnd - start);
    yield { name, start, flagsEnd, end };
    start = end;
  }
}

/** One to eight NULs end an entry, at a multiple of eight bytes. */
function padded(length: number): number {
  return (length + 8) & ~7;
}
