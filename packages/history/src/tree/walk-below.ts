import type { Stats } from "node:fs";
import { childOf } from "./relative-path.ts";
import type { Tree } from "./tree.ts";
import { orNothing } from "./unreachable.ts";

/** All that is below a folder, parents first. It follows no link, and passes over what is closed. */
export function* walkBelow(tree: Tree, top: string): Generator<{ path: string; stats: Stats }> {
  const pending = [top];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const folder = next;
    for (const name of orNothing(() => tree.list(folder)) ?? []) {
      const path = childOf(folder, name);
      const stats = orNothing(() => tree.stat(path));
      if (stats === undefined) continue;
      yield { path, stats };
      if (stats.isDirectory()) pending.push(path);
    }
  }
}
