// SQLite keeps a database's latest writes in a log beside it. A log that stays belongs to the newer
// database, and would corrupt the one that is put back.
import { attempt } from "@x/paths/internal";
import { inTurn } from "../tree/batch.ts";
import type { Change } from "../tree/change.ts";
import type { Tree } from "../tree/tree.ts";

const LOG_ENDINGS = ["-wal", "-journal"];
/** The first bytes of each kind of log, in hex. */
const LOG_START = /^(?:377f068[23]|d9d505f9)/;

/** The databases among an undo's `changes` whose log would stay as it is, with their other files. */
export async function databasesInUse(tree: Tree, changes: readonly Change[]): Promise<string[]> {
  const going = new Set(changes.map(({ path }) => path));
  const inUse: string[] = [];
  await inTurn(changes, async ({ path, before }) => {
    const logs = before?.kind === "file" ? LOG_ENDINGS.map((ending) => path + ending) : [];
    for (const log of logs) {
      if (!going.has(log) && (await isLog(tree, log))) inUse.push(path, `${path}-shm`, ...logs);
    }
  });
  return inUse;
}

async function isLog(tree: Tree, path: string): Promise<boolean> {
  // The name may be too long for the disk.
  if (!attempt(() => tree.stat(path))?.isFile()) return false;
  const { value: head } = await tree.withFile(path, (file) => file.chunks().next());
  return LOG_START.test(head?.toString("hex", 0, 4) ?? "");
}
