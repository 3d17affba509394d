import path from "node:path";
import { errnoCode, pathBelow, tracePath } from "@x/paths";
import { refusal, type ToolError, TreeChanged } from "./errors.ts";
import type { FileSystem } from "./file-system.ts";
import { equivalentName } from "./spelling.ts";

/** Where a path leads, with no link left in it but the last name, if that was not followed. */
export interface Destination {
  absPath: string;
  /** Whether only a folder will do, because the path or its link ends in "/". */
  wantsFolder: boolean;
  /** Set when the OS would not get there. */
  deadEnd?: string | undefined;
}

export interface Surroundings {
  fs: FileSystem;
  /** The canonical folders that a path may end in. */
  roots: readonly string[];
}

/**
 * Resolves `absolute`, and refuses it unless it ends inside one of the roots. Whatever lies or
 * fails outside them gets one and the same answer, so nothing can be learnt about it.
 */
export function locate(
  { fs, roots }: Surroundings,
  given: string,
  absolute: string,
  { follow, respell }: { follow: boolean; respell: boolean },
): Destination {
  const isInside = (at: string): boolean => roots.some((root) => pathBelow(root, at) !== undefined);
  const otherSpelling = (folder: string, name: string): string | undefined =>
    respell && isInside(folder) ? equivalentName(fs, folder, name) : undefined;

  const trace = tracePath(follow ? absolute : path.dirname(absolute), {
    fs,
    respell: otherSpelling,
  });
  if (trace.error || trace.deadEnd) {
    const isAbove = (link: string): boolean => pathBelow(link, absolute) !== undefined;
    // A link on the way in, such as an alias of the root, tells nothing. Any other outside one may.
    const strayed = trace.links.some((link, hop) => !isInside(link) && (hop > 0 || !isAbove(link)));
    if (strayed || !isInside(trace.path)) throw outsideRoot(given);
  }
  // These two come only from a link that stopped being one while it was read.
  if (["EINVAL", "ENOENT"].includes(errnoCode(trace.error) ?? "")) throw new TreeChanged();
  if (trace.error) throw trace.error;

  const leaf = follow ? "" : path.basename(absolute);
  const absPath = path.join(trace.path, otherSpelling(trace.path, leaf) ?? leaf);
  if (!isInside(absPath)) throw outsideRoot(given);
  return { absPath, wantsFolder: follow && trace.wantsFolder, deadEnd: trace.deadEnd };
}

function outsideRoot(given: string): ToolError {
  return refusal("OUTSIDE_ROOT", given, "leads outside the project. Use a path inside it");
}
