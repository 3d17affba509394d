import path from "node:path";
import { pathBelow } from "@x/paths";
import type { Change } from "../tree/change.ts";
import { isAtOrBelow, relativeTo } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import { readTextIfThere } from "./if-there.ts";
import { Repositories } from "./repository.ts";

/** What every worktree shares. The rest of the top of a git folder is the main worktree's own. */
const SHARED =
  /^(?:objects|refs(?!\/(?:bisect|worktree|rewritten))|logs$|logs\/refs|reftable|packed-refs|config$|hooks|info|lfs|modules|rr-cache|shallow|worktrees|description|branches|remotes)/;

/**
 * Gives a function from a changed path to the name of the other worktree that it belongs to, if
 * any: that worktree's HEAD, index and the like, or the branch that it has checked out.
 */
export async function otherWorktrees(
  tree: Tree,
  changes: readonly Change[],
): Promise<(path: string) => string | undefined> {
  const { fs, root } = tree.confinement;
  const repository = new Repositories(fs).around(root);
  if (repository === undefined) return () => undefined;
  const { gitDir, commonDir } = repository;
  const [own, common] = [relativeTo(root, gitDir), relativeTo(root, commonDir)];
  const mine = changes.filter((change) => isAtOrBelow(change.path, common));
  if (mine.length === 0) return () => undefined;

  // One that these very changes added or removed is theirs.
  const cameOrWent = new Set(
    mine.filter((each) => !each.before || !each.after).map((each) => each.path),
  );
  const linked: string[] = [];
  for (const name of tree.list(`${common}/worktrees`)) {
    const folder = `${common}/worktrees/${name}`;
    const pointer = await readTextIfThere(fs, tree.absolute(`${folder}/gitdir`));
    // The files of one inside the root go back, so its commits have to.
    const isInRoot =
      pointer !== "" && pathBelow(root, path.resolve(tree.absolute(folder), pointer));
    if (folder !== own && !cameOrWent.has(folder) && !isInRoot) linked.push(folder);
  }
  const nameOf = (folder: string): string =>
    path.basename(folder === common ? path.dirname(commonDir) : folder);
  const branches = new Map<string, string>();
  for (const folder of own === common ? linked : [common, ...linked]) {
    const ref = /^ref: (.+)/.exec(await readTextIfThere(fs, tree.absolute(`${folder}/HEAD`)))?.[1];
    if (ref === undefined || (folder === common && (await isBare(tree, common)))) continue;
    for (const file of [ref, `logs/${ref}`]) branches.set(`${common}/${file}`, nameOf(folder));
  }

  // No work in a worktree removes these. Its branch's file goes when refs are packed, and has to
  // come back as "packed-refs" does.
  const removed = new Set(mine.filter(({ after }) => !after).map((each) => each.path));
  const isVital = (changed: string): boolean =>
    branches.has(changed) || /\/(?:HEAD|index)$/.test(changed);

  return (changed) => {
    if (!isAtOrBelow(changed, common) || changed === common) return undefined;
    if (removed.has(changed) && isVital(changed)) return undefined;
    const isMains = own !== common && !SHARED.test(changed.slice(common.length + 1));
    const folder = isMains ? common : linked.find((each) => isAtOrBelow(changed, each));
    return folder === undefined ? branches.get(changed) : nameOf(folder);
  };
}

async function isBare(tree: Tree, common: string): Promise<boolean> {
  const config = await readTextIfThere(tree.confinement.fs, tree.absolute(`${common}/config`));
  return /^\s*bare\s*=\s*true/m.test(config);
}
