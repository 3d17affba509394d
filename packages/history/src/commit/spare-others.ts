// Someone's later work can rest on a file that they have not changed. This holds a reversal back there.
import { refusal, refuseAll } from "../error.ts";
import { gitRoleOf } from "../git/git-paths.ts";
import { prunedObjects } from "../git/pruned-objects.ts";
import { sparingStaged } from "../git/restore-index.ts";
import { changesSince } from "../log/changes-since.ts";
import type { NetChange } from "../log/net-change.ts";
import type { Change, ContentSource } from "../tree/change.ts";
import type { Project } from "../tree/project.ts";
import { parentOf } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import { mayBeDatabase, sharedDatabases } from "./database-logs.ts";

/** If so, history has to be up to date before `takeBack`. */
export function dependsOnOthers(tree: Tree, { changes }: NetChange): boolean {
  return changes.some(({ path }) => gitRoleOf(path) === "index" || mayBeDatabase(tree, path));
}

/** Allows for later work that the files of `net` do not show by themselves. */
export async function sparingOthers(
  project: Project,
  tree: Tree,
  net: NetChange,
  own: readonly number[],
  uncopied: readonly string[],
): Promise<{ net: NetChange; notes: string[] }> {
  if (!dependsOnOthers(tree, net)) return { net, notes: [] };
  const logged = [...changesSince(project, own)];
  const databases = await sharedDatabases(logged, [...net.shared, ...uncopied]);
  const shared = new Set([...net.shared, ...databases]);
  return sparingStaged(tree, { ...net, shared }, logged);
}

/** A ref to a pruned commit refuses the whole. An index is never in the way, so that one stays. */
export async function withoutPruned(
  tree: Tree,
  changes: Change[],
  content: ContentSource,
): Promise<Change[]> {
  const pruned = await prunedObjects(tree, changes, content);
  const commits = pruned.filter(({ path }) => gitRoleOf(path) !== "index").map(({ id }) => id);
  refuseAll(
    [...new Set(commits)].map((id) =>
      refusal(
        "STALE_BASE",
        `Git no longer has the commit ${id.slice(0, 7)}, which a ref would go back to.`,
      ),
    ),
    "A rewind with force, to a checkpoint at which git had it, brings it back.",
  );
  const folders = new Set(pruned.map(({ path }) => parentOf(path)));
  return changes.filter(({ path }) => gitRoleOf(path) !== "index" || !folders.has(parentOf(path)));
}
