// SQLite keeps a database's latest writes in a log beside it. Either one, put back beside a newer
// state of the other, corrupts the database.
import { attempt } from "@x/paths/internal";
import { changesSince } from "../log/changes-since.ts";
import type { NetChange } from "../log/net-change.ts";
import { piecesOf } from "../store/store.ts";
import { inTurn } from "../tree/batch.ts";
import type { Project } from "../tree/project.ts";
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
  const logsOf = (path: string): string[] => LOG_ENDINGS.map((ending) => path + ending);
  const split = conflicts.filter(({ path }) => logsOf(path).some((log) => going.has(log)));
  await inTurn(changes, async (change) => {
    for (const log of change.before?.kind === "file" ? logsOf(change.path) : []) {
      if (!going.has(log) && (await isLog(tree, log))) split.push(change);
    }
  });
  return split.flatMap(({ path }) => [path, `${path}-shm`, ...logsOf(path)]);
}

/** The database that a file would be the log of, by its name. */
export function databaseOf(path: string): string | undefined {
  const ending = LOG_ENDINGS.find((each) => path.endsWith(each));
  return ending && path.slice(0, -ending.length);
}

/**
 * The logs that the reversal of `net` would bring back, and whose database someone else has changed
 * since. The entries `own`, which `net` adds up, need not have touched that database.
 */
export async function outdatedLogs(
  project: Project,
  net: NetChange,
  own: readonly number[],
): Promise<string[]> {
  const logs = new Set<string>();
  for (const { path, before } of net.changes) {
    if (before?.kind !== "file" || databaseOf(path) === undefined) continue;
    if (await startsLog(piecesOf(await net.content(before, path)))) logs.add(path);
  }
  const byOthers = new Set<string | undefined>();
  const outdated: string[] = [];
  for (const { path, isOwn } of logs.size > 0 ? changesSince(project, own) : []) {
    if (!isOwn) byOthers.add(path);
    else if (logs.has(path) && byOthers.has(databaseOf(path))) outdated.push(path);
  }
  return outdated;
}

async function isLog(tree: Tree, path: string): Promise<boolean> {
  // The name may be too long for the disk.
  if (!attempt(() => tree.stat(path))?.isFile()) return false;
  return tree.withFile(path, (file) => startsLog(file.chunks()));
}

async function startsLog(pieces: Iterable<Buffer> | AsyncIterable<Buffer>): Promise<boolean> {
  for await (const head of pieces) return LOG_START.test(head.toString("hex", 0, 4));
  return false;
}
