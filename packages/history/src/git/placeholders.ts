import type { PathState } from "../tree/change.ts";
import { hashContent } from "../tree/hash.ts";
import { isInGit } from "./git-paths.ts";

/** Files that change nothing, which keep these names taken while a sandbox has a git folder open. */
export const GIT_PLACEHOLDERS: Record<"commondir" | "config.worktree", string> = {
  /** It says that the shared part of the repository is this same folder. */
  commondir: "./\n",
  "config.worktree": "# This file is here only while a sandboxed command runs.\n",
};

/** One command's recording may see another's, and undo must neither remove one nor bring it back. */
export function isPlaceholder(path: string, state: PathState): boolean {
  if (state?.kind !== "file" || !isInGit(path)) return false;
  return Object.entries(GIT_PLACEHOLDERS).some(
    ([name, text]) => path.endsWith(`/${name}`) && state.hash === hashContent(text),
  );
}
