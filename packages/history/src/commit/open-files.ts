import fs from "node:fs";
import { attempt, entriesOf, processIds } from "@x/paths/internal";
import { type Change, OWNER_WRITE } from "../tree/change.ts";
import type { Tree } from "../tree/tree.ts";

/**
 * The paths among `changes` that a running program has open for writing, as a server has its database.
 * It would go on with the file that was replaced, and all that it wrote from then on would be lost.
 * Only Linux tells, and only of this user's programs.
 */
export function openForWriting(tree: Tree, changes: readonly Change[]): Set<string> {
  const pathAt = new Map(changes.map(({ path }) => [tree.absolute(path), path]));
  const open = new Set<string>();
  for (const pid of processIds()) {
    for (const { name: fd } of entriesOf(`/proc/${pid}/fd`)) {
      const link = `/proc/${pid}/fd/${fd}`;
      const path = pathAt.get(attempt(() => fs.readlinkSync(link)) ?? "");
      // The mode of such a link is the access that the file was opened with.
      if (path && (attempt(() => fs.lstatSync(link).mode) ?? 0) & OWNER_WRITE) open.add(path);
    }
  }
  return open;
}
