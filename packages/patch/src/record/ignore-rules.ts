import os from "node:os";
import path from "node:path";
import type { FileSystem } from "@x/fs-confine/internal";
import { pathBelow } from "@x/paths";
import type { Ignore } from "ignore";
import { readTextIfThere, Repository, statIfThere } from "./repository.ts";

/** The patterns of one folder, on top of those of the folders above it. They never change. */
export interface IgnoreRules {
  /** The folder's absolute path. */
  base: string;
  text: string;
  patterns: Ignore;
  outer: IgnoreRules | undefined;
}

/** What holds for a folder from outside it. */
export interface Surroundings {
  rules: IgnoreRules | undefined;
  repository: Repository | undefined;
  /** The folder is ignored as a whole, and is scanned only for what git tracks in it. */
  isIgnored: boolean;
}

/** Adds a folder's patterns. If nothing differs from `previous`, that same object is given. */
export async function addRules(
  outer: IgnoreRules | undefined,
  base: string,
  text: string,
  previous?: IgnoreRules,
): Promise<IgnoreRules | undefined> {
  if (!/^[^#\r\n]/m.test(text)) return outer;
  for (let known = previous; known; known = known.outer) {
    if (known.base === base && known.text === text && known.outer === outer) return known;
  }
  const { default: ignore } = await import("ignore");
  const patterns = ignore({ ignorecase: false, allowRelativePaths: true });
  return { base, text, outer, patterns: patterns.add(text.replace(/^\ufeff/, "")) };
}

/** The innermost folder that has a pattern for the path decides, as in git. */
export function isIgnoredBy(
  rules: IgnoreRules | undefined,
  absPath: string,
  isFolder: boolean,
): boolean {
  for (let level = rules; level; level = level.outer) {
    const { ignored, unignored } = level.patterns.test(
      pathBelow(level.base, absPath) + (isFolder ? "/" : ""),
    );
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The user's own patterns, and those of a repository that the root is a subfolder of. */
export async function surroundingsOf(
  fs: FileSystem,
  root: string,
  previous: Surroundings | undefined,
): Promise<Surroundings> {
  const folders = [root];
  while (!statIfThere(fs, path.join(folders[0] ?? "", ".git"))) {
    const parent = path.dirname(folders[0] ?? "");
    if (parent === folders[0]) return { rules: undefined, repository: undefined, isIgnored: false };
    folders.unshift(parent);
  }
  const top = folders[0] ?? root;
  const configHome = process.env.XDG_CONFIG_HOME || path.join(os.homedir(), ".config");
  const personal = await readTextIfThere(fs, path.join(configHome, "git/ignore"));
  let rules = await addRules(undefined, top, personal, previous?.rules);
  if (top === root) return { rules, repository: undefined, isIgnored: false };

  const repository = await Repository.open(fs, top, previous?.repository);
  rules = await addRules(rules, top, await repository.excludes(), previous?.rules);
  for (const folder of folders.slice(0, -1)) {
    const text = await readTextIfThere(fs, path.join(folder, ".gitignore"));
    rules = await addRules(rules, folder, text, previous?.rules);
  }
  // A project that its surroundings ignore, as a home folder under git does, is no part of them.
  if (isIgnoredBy(rules, root, true))
    return { rules: undefined, repository: undefined, isIgnored: false };
  return { rules, repository, isIgnored: false };
}
