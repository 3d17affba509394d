import { isInGit } from "../git/git-paths.ts";
import type { NetChange } from "../log/net-change.ts";
import { whole } from "../store/store.ts";
import { inTurn } from "../tree/batch.ts";
import { type Change, hasSameContent, isFolder, type PathState } from "../tree/change.ts";
import { hashContent } from "../tree/hash.ts";
import { byCodeUnit } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import { type DiffedFile, gitDiff } from "./git-diff.ts";

/** Past these, a file is only named. Nobody reads more, and a diff is held in memory. */
const MAX_FILE_BYTES = 2 * 1024 * 1024;
const MAX_TOTAL_BYTES = 16 * 1024 * 1024;

/** Writes recorded changes as a git diff. A secret is named, and its content is never shown. */
export async function diffChanges(tree: Tree, net: NetChange): Promise<string> {
  const changes = net.changes
    .filter(
      ({ path, before, after }) =>
        !isInGit(path) && [before, after].some((side) => side && !isFolder(side)),
    )
    .sort((a, b) => byCodeUnit(a.path, b.path));
  const isSecret = ({ path }: Change): boolean =>
    tree.confinement.classOf(tree.absolute(path)) === "secret";
  // A secret that was renamed is still one.
  const secrets = new Set(
    changes.filter(isSecret).flatMap(({ before, after }) => [hashOf(before), hashOf(after)]),
  );
  secrets.delete(undefined);
  const deleted = new Map(
    changes.filter(({ after }) => !after).map((each) => [hashOf(each.before), each]),
  );

  const read = async (state: PathState, path: string): Promise<Buffer | undefined> => {
    if (state?.kind !== "file") return undefined;
    const stored = await whole(Promise.resolve().then(() => net.content(state, path))).catch(
      () => undefined,
    );
    // Where no command was ever recorded, only the disk has what a patch wrote.
    const bytes = stored ?? (await tree.read(path).catch(() => undefined))?.bytes;
    return bytes && hashContent(bytes) === state.hash ? bytes : undefined;
  };
  const files: DiffedFile[] = [];
  let room = MAX_TOTAL_BYTES;
  await inTurn(changes, async (change) => {
    const { path, before, after } = change;
    const sides = [before, after];
    const source = before ? undefined : deleted.get(hashOf(after) ?? "");
    deleted.delete(hashOf(source?.before ?? null));
    const file: DiffedFile = {
      ...change,
      origin: source?.path,
      oldBytes: undefined,
      newBytes: undefined,
    };
    files.push(file);
    if (source || hasSameContent(before, after)) return void (file.withheld = "same");
    const sizes = sides.map((side) => (side?.kind === "file" ? side.size : 0));
    const size = sizes.reduce((sum, each) => sum + each);
    if (isSecret(change) || sides.some((side) => secrets.has(hashOf(side))))
      file.withheld = "Secret";
    else if (sides.some((side) => side?.kind === "uncopied")) file.withheld = "Uncopied";
    else if (Math.max(...sizes) > MAX_FILE_BYTES) file.withheld = "Large";
    else if (size > room) file.withheld = "Further";
    else {
      room -= size;
      [file.oldBytes, file.newBytes] = [await read(before, path), await read(after, path)];
      if (after?.kind === "file" && !file.newBytes) file.withheld = "Unavailable";
      if (before?.kind === "file" && !file.oldBytes) file.withheld = "Unavailable";
    }
  });
  return gitDiff(files).toString();
}

/** An empty file is like any other empty one, and so tells nothing. */
function hashOf(state: PathState): string | undefined {
  return state?.kind === "file" && state.size > 0 ? state.hash : undefined;
}
