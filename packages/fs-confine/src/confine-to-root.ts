import fs from "node:fs";
import path from "node:path";
import { canonicalizeSync } from "@x/paths";
import { refusal, toToolError, TreeChanged } from "./errors.ts";
import { locate } from "./locate.ts";
import { checkSpelling } from "./spelling.ts";

/**
 * Gives the link-free absolute form of `p`, or rejects with a `ToolError` if that lies outside both
 * `root` and `allowedRoots`. ".." is collapsed first, and then every link is followed.
 *
 * The answer holds only until someone changes the tree, and secrets are not considered. A `Root`
 * covers both.
 */
export async function confineToRoot(
  root: string,
  p: string,
  opts: { allowedRoots?: readonly string[] } = {},
): Promise<string> {
  try {
    checkSpelling(p);
    const canonical = (dir: string): string => canonicalizeSync(path.resolve(dir));
    const home = canonical(root);
    const roots = [home, ...(opts.allowedRoots ?? []).map(canonical)];
    const how = { follow: true, respell: false };
    return locate({ fs, roots }, p, path.resolve(home, p), how).absPath;
  } catch (error) {
    if (error instanceof TreeChanged) throw refusal("TREE_CHANGED", p, "changed as it was read");
    throw toToolError(error, p);
  }
}
