// SQLite keeps a database's latest writes in a log beside it. Either one, put back beside a newer
// state of the other, corrupts the database.
import { attempt } from "@x/paths/internal";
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
  const logsOf = (path: string): string[] => LOG_ENDINGS.map((ending) => path + ending);
  const split = conflicts.filter(({ path }) => logsOf(path).some((log) => going.has(log)));
  await inTurn(changes, async (change) => {
    for (const log of change.before?.kind === "file" ? logsOf(change.path) : []) {
      if (!going.has(log) && (await isLog(tree, log))) split.push(change);
    }
  });
  return split.flatMap(({ path }) => [path, `${path}-shm`, ...logsOf(path)]);
}

async function isLog(tree: Tree, path: string): Promise<boolean> {
  // The name may be too long for the disk.
  if (!attempt(() => tree.stat(path))?.isFile()) return false;
  const { value: head } = await tree.withFile(path, (file) => file.chunks().next());
  return LOG_START.test(head?.toString("hex", 0, 4) ?? "");
}
