import { escapeLine, quote } from "@x/paths";
import { whole } from "../store/store.ts";
import { type Change, type ContentSource, markedPath } from "../tree/change.ts";
import { parentOf } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import { gitRoleOf, isInGit } from "./git-paths.ts";
import { readIfThere } from "./if-there.ts";
import { reftableRefs } from "./reftable.ts";

type SideName = "before" | "after";
export type Refs = Map<string, string | undefined>;

/** Where refs are kept, and the git folder above that. */
const REF_FILE = /^(.*?)\/(?:HEAD|logs\/refs\/stash|packed-refs|reftable\/tables\.list|refs\/.+)$/;
const MAX_SENTENCES = 20;
const MAX_REF_FILE_BYTES = 64 * 1024 * 1024;

/**
 * Says what changes did to branches, tags and the like, in sentences that are safe to print. With
 * "back", the changes are those of an undo.
 */
export async function describeGit(
  tree: Tree,
  all: readonly Change[],
  content: ContentSource,
  direction: "forward" | "back",
): Promise<string[]> {
  const changes = new Map(all.filter(({ path }) => isInGit(path)).map((each) => [each.path, each]));
  const read = async (path: string, side: SideName): Promise<Buffer> => {
    const state = changes.get(path)?.[side];
    if (state === undefined) return readIfThere(tree.confinement.fs, tree.absolute(path));
    const isReadable = state?.kind === "file" && state.size <= MAX_REF_FILE_BYTES;
    return isReadable ? whole(content(state, path)) : Buffer.alloc(0);
  };
  const files = new Map<string, string[]>();
  for (const path of changes.keys()) {
    const folder = REF_FILE.exec(path)?.[1];
    if (folder === undefined || folder.endsWith("/logs") || gitRoleOf(path) !== "other") continue;
    const names = files.get(folder) ?? [];
    names.push(path.slice(folder.length + 1));
    files.set(folder, names);
  }

  const sentences: string[] = [];
  for (const [folder, names] of files) {
    const where = placeOf(folder);
    const { before, after } = changes.get(folder) ?? { before: true, after: true };
    if (!before || !after) {
      const verb = !after ? "is gone" : direction === "back" ? "is back" : "is new";
      sentences.push(`The git data${where} ${verb}.`);
      continue;
    }
    const from = await refsIn((name) => read(`${folder}/${name}`, "before"), names);
    const to = await refsIn((name) => read(`${folder}/${name}`, "after"), names);
    // Dropping any stash but the newest changes only its log.
    if (changes.has(`${folder}/logs/refs/stash`)) to.set("refs/stash", "changed");
    for (const ref of [...new Set([...from.keys(), ...to.keys()])].sort()) {
      const said = describeRef(ref, from.get(ref), to.get(ref), direction);
      if (said !== undefined) sentences.push(`${said}${where}.`);
    }
  }
  const roles = new Set(
    [...changes.values()]
      .filter((each) => !markedPath(each).endsWith("/"))
      .map(({ path }) => gitRoleOf(path)),
  );
  if (sentences.length === 0 && (roles.has("index") || roles.has("other")))
    sentences.push(
      `Git's ${roles.has("index") ? "index" : "data"} ${direction === "back" ? "is back as it was" : "has changed"}.`,
    );
  const more = sentences.length - MAX_SENTENCES;
  return more > 0 ? [...sentences.slice(0, MAX_SENTENCES), `${more} more refs moved.`] : sentences;
}

/** The refs of one git folder, as far as the `changed` files bear on them. */
export async function refsIn(
  read: (name: string) => Promise<Buffer>,
  changed: string[],
): Promise<Refs> {
  const refs: Refs = new Map();
  for (const table of (await read("reftable/tables.list")).toString().match(/^[\w.-]+$/gm) ?? []) {
    for (const [ref, value] of reftableRefs(await read(`reftable/${table}`))) refs.set(ref, value);
  }
  if (refs.size > 0) return refs;
  const packed = (await read("packed-refs")).toString();
  for (const [, id, ref = ""] of packed.matchAll(/^([0-9a-f]+) (refs\/\S+)$/gm)) refs.set(ref, id);
  // A ref's own file outranks its line among the packed ones.
  const names = changed.includes("packed-refs") ? [...changed, ...refs.keys()] : changed;
  for (const ref of names.filter((name) => /^(?:HEAD$|refs\/)/.test(name))) {
    const value = (await read(ref)).toString().trim();
    if (value !== "") refs.set(ref, value);
  }
  return refs;
}

function describeRef(
  ref: string,
  from: string | undefined,
  to: string | undefined,
  direction: "forward" | "back",
): string | undefined {
  if (from === to) return undefined;
  const isBack = direction === "back";
  if (ref === "refs/stash") return isBack ? "The stash is back as it was" : "The stash has changed";
  const [, group, short = ref] = /^refs\/(heads|tags)\/(.*)/s.exec(ref) ?? [];
  if (!/^(?:HEAD$|refs\/(?!remotes\/))/.test(ref)) return undefined;
  const name = (group === "tags" ? "The tag " : "") + escapeLine(short);
  if (to === undefined) return `${name} is gone (it was ${pointing(from ?? "")})`;
  if (isBack) return `${name} is back ${pointing(to)}`;
  return `${name} is ${from === undefined ? `new, ${pointing(to)}` : `${pointing(to)} (it was ${pointing(from)})`}`;
}

function pointing(value: string): string {
  const branch = /^ref: refs\/heads\/(.{1,200})/.exec(value)?.[1];
  return branch === undefined ? `at ${escapeLine(value.slice(0, 7))}` : `on ${escapeLine(branch)}`;
}

/** Nothing for the project's own repository. */
function placeOf(folder: string): string {
  const [, kind, name] = /\/(modules|worktrees)\/(.+)$/.exec(folder) ?? [];
  if (name) return ` in the ${kind === "modules" ? "submodule" : "worktree"} ${quote(name)}`;
  return folder === ".git" || folder.startsWith("../") ? "" : ` in ${quote(parentOf(folder))}`;
}
