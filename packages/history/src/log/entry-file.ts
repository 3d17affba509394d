// A journal and a history entry are the same file under two names: two lines of JSON, and then the
// old bytes that are not in the store. The lines are an `EntrySummary` with its `version`, and an
// `EntryBody`. The bytes are those of each `before` file that has no `copy`, in the order of
// `changes`, with nothing between them and each hash only once.
import { randomUUID } from "node:crypto";
import { Pacer } from "@x/fs-confine/internal";
import { parseJson } from "@x/paths/internal";
import { Appender, readLine, withFile } from "../state/byte-file.ts";
import { extentOf, piecesOf, readExtent } from "../store/store.ts";
import type { Change, ContentSource, FileState } from "../tree/change.ts";
import type { Project, StateFolder } from "../tree/project.ts";
import { type EntryBody, entryBody, type EntrySummary, entrySummary } from "./entry-schema.ts";
import { identifyRoot } from "./root-identity.ts";

/** Version 2 lacks `changedCaches`. */
const VERSION = 3;

export type EntryHeader = EntrySummary & EntryBody;

/** What the writer of an entry says of it. */
export type EntryFields = Omit<EntrySummary, "token" | "time" | "root" | "bytes"> &
  Partial<EntryBody> & { changes: Change[] };

export interface StoredEntry {
  header: EntryHeader;
  /** The length that the file has when it is whole. */
  size: number;
  /** The bytes of a `before` file or of any in the store, checked against its hash. */
  content: ContentSource;
}

/** "damaged" is an entry whose header is torn or makes no sense. */
export type Unreadable = "damaged" | "newer";

export function newHeader(project: Project, fields: EntryFields): EntryHeader {
  const {
    kind,
    label,
    owner,
    undoes,
    call,
    awaits,
    precedes,
    changes,
    notRestorable = [],
    changedCaches = [],
  } = fields;
  let bytes = 0;
  for (const { state } of oldFiles(changes).values()) bytes += state.size;
  return {
    token: randomUUID(),
    time: new Date().toISOString(),
    // Another type, from a caller without type checks, would make the journal unreadable.
    label: String(label),
    owner: owner === undefined ? undefined : String(owner),
    root: identifyRoot(project),
    kind,
    undoes,
    call,
    awaits,
    precedes,
    bytes,
    notRestorable,
    changedCaches,
    changes,
  };
}

/** Writes an entry to `fd`, which is open on `file`. The caller syncs and closes it. */
export async function writeEntry(
  project: StateFolder,
  { file, fd }: { file: string; fd: number },
  header: EntryHeader,
  oldContent: ContentSource,
): Promise<StoredEntry> {
  const output = new Appender(project.fs, fd);
  const { changes, notRestorable, changedCaches, ...summary } = header;
  for (const line of [
    { version: VERSION, ...summary },
    { notRestorable, changedCaches, changes },
  ]) {
    output.append(Buffer.from(`${JSON.stringify(line)}\n`));
  }
  const start = output.size;
  const pacer = new Pacer();
  for (const { state, path } of inlineFiles(changes).values()) {
    for await (const bytes of piecesOf(await oldContent(state, path))) output.append(bytes);
    if (pacer.isDue) await pacer.rest();
  }
  output.flush();
  return storedEntry(project, file, header, start);
}

export function readSummary({ fs }: StateFolder, file: string): EntrySummary | Unreadable {
  return summaryIn(parseJson(withFile(fs, file, (fd) => readLine(fs, fd, 0))));
}

export function readEntry(project: StateFolder, file: string): StoredEntry | Unreadable {
  const { fs } = project;
  return withFile(fs, file, (fd) => {
    const first = readLine(fs, fd, 0);
    const value = parseJson(first);
    const summary = summaryIn(value);
    if (typeof summary === "string") return summary;
    const second = versionOf(value) === 1 ? undefined : readLine(fs, fd, first.length);
    const body = entryBody.safeParse(second ? parseJson(second) : value).data;
    const start = first.length + (second?.length ?? 0);
    return body ? storedEntry(project, file, { ...summary, ...body }, start) : "damaged";
  });
}

function summaryIn(value: unknown): EntrySummary | Unreadable {
  return versionOf(value) > VERSION ? "newer" : (entrySummary.safeParse(value).data ?? "damaged");
}

function versionOf(value: unknown): number {
  return Number((value as { version?: unknown } | null | undefined)?.version);
}

function storedEntry(
  project: StateFolder,
  file: string,
  header: EntryHeader,
  start: number,
): StoredEntry {
  const offsets = new Map<string, number>();
  let size = start;
  for (const [hash, { state }] of inlineFiles(header.changes)) {
    offsets.set(hash, size);
    size += state.size;
  }
  const content: ContentSource = (state, path) => {
    const extent =
      state.copy === undefined
        ? { file, offset: offsets.get(state.hash) ?? size }
        : extentOf(project, state.copy);
    return readExtent(project, extent, state, path);
  };
  return { header, size, content };
}

/** The old contents that follow the header, in the order in which they do. */
function inlineFiles(changes: readonly Change[]): ReturnType<typeof oldFiles> {
  return oldFiles(changes.filter(({ before }) => before?.kind === "file" && !before.copy));
}

/** Each distinct old content, by hash. */
function oldFiles(changes: readonly Change[]): Map<string, { state: FileState; path: string }> {
  const files = new Map<string, { state: FileState; path: string }>();
  for (const { path, before } of changes) {
    if (before?.kind === "file" && !files.has(before.hash))
      files.set(before.hash, { state: before, path });
  }
  return files;
}
