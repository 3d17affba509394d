import { pathBelow, quote } from "@x/paths";
import type { ProjectContext } from "../project/project.ts";
import { disarm, findAgain, type GitBaseline } from "./disarm.ts";
import { findLeftovers, type Leftovers, removeNewLinks, removeStaleLocks } from "./leftovers.ts";

/** A project's git folders, as one command found them. */
export interface GitWatch {
  baseline: GitBaseline;
  leftovers: Leftovers;
  /** The git folders that it can write, which hold placeholders. */
  opened: string[];
}

const MAX_NAMED = 10;
const MAX_ROUNDS = 20;

/** Call it when all of the command's processes have ended. It gives notes. */
export function cleanUp(project: ProjectContext, watch: GitWatch): string[] {
  const { baseline, leftovers: before } = watch;
  const [links, disarmed]: [string[], string[]] = [[], []];
  let now = before;
  // A repository's settings can keep git from listing the ones inside it, so look until none is new.
  for (let round = 0, count = -1; round < MAX_ROUNDS && disarmed.length > count; round++) {
    count = disarmed.length;
    const found = findAgain(project, baseline);
    now = findLeftovers(found.outermost.filter((folder) => !baseline.closed.includes(folder)));
    links.push(...removeNewLinks(now, before));
    disarmed.push(...disarm(project, baseline, found).filter((file) => !disarmed.includes(file)));
  }
  const locks = removeStaleLocks(now, before);

  const note = (files: string[], sentence: (names: string) => string): string[] => {
    const names = files
      .slice(0, MAX_NAMED)
      .map((file) => quote(pathBelow(project.root, file) ?? file));
    const more = files.length > MAX_NAMED ? ` and ${files.length - MAX_NAMED} more` : "";
    return files.length === 0 ? [] : [sentence(names.join(", ") + more)];
  };
  return [
    ...note(
      disarmed,
      (names) =>
        `What the command wrote to ${names} could make the user's own git run a program, so it was moved to a name that ends in ".set-aside". Only the user can add hooks and such settings.`,
    ),
    ...note(links, (names) => `Links cannot stay in a git folder, so ${names} went.`),
    ...note(locks, (names) => `Git did not end cleanly, and its lock was removed: ${names}.`),
  ];
}
