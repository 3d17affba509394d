import fs from "node:fs";
import path from "node:path";
import {
  addIgnoreRules,
  type IgnoreRules,
  isIgnoredBy,
  MAX_RECORDED_BYTES,
  outerIgnoreFiles,
} from "@x/fs-confine/internal";
import { pathBelow } from "@x/paths";
import ignore from "ignore";
import type { Deletion } from "../analysis/reading.ts";
import { LIMITS } from "../limits.ts";
import { nameFilter } from "../words/wildcard.ts";
import { attempt, entriesOf } from "./attempt.ts";
import type { Project } from "./project.ts";
import { findRepository } from "./repository.ts";
import { readSmallFile } from "./small-file.ts";

type Rules = IgnoreRules | undefined;

export interface Loss {
  path: string;
  /** Completes "which is". */
  why: string;
}

/** Finds something that a deletion would take and that the recording for undo leaves out. */
export function firstUnrecorded(
  project: Project,
  { path: target, include }: Deletion,
): Loss | undefined {
  const isWanted = include ? nameFilter(include, true) : (): boolean => true;
  const way = pathBelow(project.root, target)?.split("/").filter(Boolean) ?? [];
  let remaining: number = LIMITS.folders;

  const search = (
    folder: string,
    above: Rules,
    depth: number,
    isBelow: boolean,
  ): Loss | undefined => {
    if (remaining-- === 0) return { path: folder, why: "too large to search" };
    const rules = withFolder(above, folder);
    for (const entry of entriesOf(folder)) {
      if (entry.name === ".git" || (depth < way.length && entry.name !== way[depth])) continue;
      const here = path.join(folder, entry.name);
      const isLost = isBelow || isIgnoredBy(rules, here, entry.isDirectory());
      if (depth >= way.length - 1 && isWanted(entry.name)) {
        if (isLost) return { path: here, why: "ignored" };
        const size = attempt(() => fs.lstatSync(here).size) ?? 0;
        if (size > MAX_RECORDED_BYTES)
          return { path: here, why: `over ${MAX_RECORDED_BYTES / 2 ** 20} MiB` };
      }
      const found = entry.isDirectory() ? search(here, rules, depth + 1, isLost) : undefined;
      if (found !== undefined) return found;
    }
    return undefined;
  };
  return search(project.root, outerRules(project), 0, false);
}

/** The user's own rules, and those of a repository that the root is a subfolder of. */
function outerRules({ root, configHome }: Project): Rules {
  const repository = findRepository(root);
  if (repository === undefined) return undefined;
  let rules: Rules;
  const files = outerIgnoreFiles(root, repository, configHome);
  for (const { base, file } of files) rules = withFile(rules, base, file);
  // A project that its surroundings ignore, as a home folder under git does, is no part of them.
  return repository.workTree !== root && isIgnoredBy(rules, root, true) ? undefined : rules;
}

function withFolder(above: Rules, folder: string): Rules {
  const commonDir = fs.existsSync(`${folder}/.git`) && findRepository(folder)?.commonDir;
  const rules = commonDir ? withFile(above, folder, `${commonDir}/info/exclude`) : above;
  return withFile(rules, folder, `${folder}/.gitignore`);
}

function withFile(outer: Rules, base: string, file: string): Rules {
  return addIgnoreRules(ignore, { outer, base, text: readSmallFile(file) });
}
