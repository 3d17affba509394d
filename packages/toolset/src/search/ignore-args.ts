import fs from "node:fs";
import path from "node:path";
import type { Root } from "@x/fs-confine";
import { ripgrep } from "./ripgrep.ts";

/**
 * The flags that make ripgrep skip what git would, below `folder`. A folder that is itself ignored
 * is searched whole, or a project's rule for "dist/" would hide most of a package in `node_modules`.
 */
export async function ignoreArgs(
  root: Root,
  folder: string,
  signal: AbortSignal | undefined,
): Promise<string[]> {
  const above: string[] = [];
  for (let at = root.path; at !== path.dirname(at);) above.push((at = path.dirname(at)));
  const has = (name: string) => (at: string) => fs.existsSync(path.join(at, name));

  /** Whether a walk from the root finds any file whose path starts with `prefix`. */
  async function reaches(prefix: string, args: string[]): Promise<boolean> {
    let tail = "\0";
    let isFound = false;
    await ripgrep(root, {
      args: ["--files", ...args, ...skipOthers(prefix)],
      path: ".",
      signal,
      onText(text) {
        isFound = (tail += text).includes(`\0./${prefix}`);
        tail = tail.slice(tail.lastIndexOf("\0"));
        return !isFound;
      },
    });
    return isFound;
  }

  // Outside a repository ripgrep must be told to read ignore files, and then goes on above the
  // root, where a dotfiles `.gitignore` of "*" would hide everything. So would a dotfiles repository.
  let args: string[] = [];
  if (!has(".git")(root.path) && !(above.some(has(".git")) && (await reaches("", [])))) {
    const own = has(".gitignore")(root.path) ? ["--ignore-file=.gitignore"] : [];
    const isBelowRules = above.some(has(".gitignore")) || above.some(has(".git"));
    args = ["--no-require-git", ...(isBelowRules ? ["--no-ignore-parent", ...own] : [])];
  }
  if (folder === "." || folder.split("/")[0] === "..") return args;
  return (await reaches(`${folder}/`, args)) ? args : ["--no-ignore"];
}

/** Shortens a walk by skipping each path that differs from `prefix` at one of its plain characters. */
function skipOthers(prefix: string): string[] {
  const plain = prefix.replace(/[^\w./-].*/s, "");
  return Array.from(plain, (character, at) => `--glob=!/${plain.slice(0, at)}[!${character}]*`);
}
