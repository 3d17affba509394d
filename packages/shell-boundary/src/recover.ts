import type { PathOptions } from "@x/paths";
import type { ShellBoundaryOptions } from "./contract.ts";
import { cleanUp, type GitWatch } from "./git/clean-up.ts";
import { abandonedWatches, closeAbandoned } from "./git/open-watches.ts";
import { removePlaceholders } from "./git/placeholders.ts";
import { openProjectContext } from "./project/project.ts";

type RecoverOptions = PathOptions & Pick<ShellBoundaryOptions, "root" | "env">;

/**
 * Cleans a project's git folders up after each sandboxed command whose host was killed, and gives
 * sentences for the user. Call it before history's `recover`, so that the command's entry is whole.
 * A boundary does that itself, as it is made and before each command.
 */
export async function recoverGit(options: RecoverOptions): Promise<string[]> {
  const files = await abandonedWatches(options);
  if (files.length === 0) return [];
  const project = openProjectContext(options);
  const finish = async (watch: GitWatch): Promise<string[]> => {
    await removePlaceholders(project, watch.opened);
    return cleanUp(project, watch);
  };
  const notes: string[] = [];
  for (const file of files) notes.push(...(await closeAbandoned(file, finish)));
  const opening =
    "A command was cut short with x-kit's own process, and all that has changed in git folders since then counts as its work.";
  return notes.length === 0 ? [] : [[opening, ...notes].join(" ")];
}
