// SQLite keeps a database's latest writes in a log beside it. Either one, put back beside a newer
// state of the other, corrupts the database.
import { attempt } from "@x/paths/internal";
import type { LoggedChange } from "../log/changes-since.ts";
import { piecesOf } from "../store/store.ts";
import { inTurn } from "../tree/batch.ts";
import type { Tree } from "../tree/tree.ts";
import type { Reversal } from "./reverse.ts";

const LOG_ENDINGS = ["-wal", "-journal"];
/** The first bytes of each kind of log, in hex. */
const LOG_START = /^(?:377f068[23]|d9d505f9)/;

/** The files of each database of which a reversal would put back one part, and leave another. */
export async function splitDatabases(
  tree: Tree,
  { changes, conflicts }: Reversal,
): Promise<string[]> {
  const going = new Set(changes.map(({ path }) => path));
  const split = conflicts.filter(({ path }) => logsOf(path).some((log) => going.has(log)));
  await inTurn(changes, async (change) => {
    for (const log of change.before?.kind === "file" ? logsOf(change.path) : []) {
      if (!going.has(log) && (await isLog(tree, log))) split.push(change);
    }
  });
  return split.flatMap(({ path }) => filesOf(path));
}

/** Whether a path is a log or has one, by the names alone. */
export function mayBeDatabase(tree: Tree, path: string): boolean {
  return databaseOf(path) !== path || logsOf(path).some((log) => isFile(tree, log));
}

/** The files of each database with a part that others changed in `changes`, or that is `suspect`. */
export async function sharedDatabases(
  changes: readonly LoggedChange[],
  suspect: readonly string[],
): Promise<string[]> {
  const later = changes.filter(({ isOwn }) => !isOwn).map(({ path }) => path);
  const byOthers = new Set([...suspect, ...later].map(databaseOf));
  const shared = new Set<string>();
  for (const { path, before, after, content } of changes) {
    const database = databaseOf(path);
    if (database === path || shared.has(database) || !byOthers.has(database)) continue;
    const log = after?.kind === "file" && after.copy && after.size > 0 ? after : before;
    if (log?.kind === "file" && (await startsLog(piecesOf(await content(log, path)))))
      shared.add(database);
  }
  return [...shared].flatMap(filesOf);
}

/** The database that a file is the log of by its name, or else that file. */
function databaseOf(path: string): string {
  const ending = LOG_ENDINGS.find((each) => path.endsWith(each));
  return ending ? path.slice(0, -ending.length) : path;
}

function logsOf(database: string): string[] {
  return LOG_ENDINGS.map((ending) => database + ending);
}

function filesOf(database: string): string[] {
  return [database, `${database}-shm`, ...logsOf(database)];
}

function isFile(tree: Tree, path: string): boolean {
  // The name may be too long for the disk.
  return attempt(() => tree.stat(path))?.isFile() ?? false;
}

async function isLog(tree: Tree, path: string): Promise<boolean> {
  return isFile(tree, path) && tree.withFile(path, (file) => startsLog(file.chunks()));
}

async function startsLog(pieces: Iterable<Buffer> | AsyncIterable<Buffer>): Promise<boolean> {
  for await (const head of pieces) return LOG_START.test(head.toString("hex", 0, 4));
  return false;
}
