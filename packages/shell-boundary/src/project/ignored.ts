import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import ignore, { type Ignore } from "ignore";
import type { Deletion } from "../analysis/reading.ts";
import { LIMITS } from "../limits.ts";
import { nameFilter } from "../words/wildcard.ts";
import { attempt } from "./attempt.ts";
import type { Project } from "./project.ts";
import { findRepository, readSmallFile } from "./repository.ts";

type Rules = { folder: string; matcher: Ignore }[];

export interface Loss {
  path: string;
  /** Completes "which is". */
  why: string;
}

/** The recording in @x/patch stores no larger file. */
const MAX_RECORDED_MIB = 10;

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
    for (const entry of attempt(() => fs.readdirSync(folder, { withFileTypes: true })) ?? []) {
      if (entry.name === ".git" || (depth < way.length && entry.name !== way[depth])) continue;
      const here = path.join(folder, entry.name);
      const isLost = isBelow || isIgnored(rules, entry.isDirectory() ? `${here}/` : here);
      if (depth >= way.length - 1 && isWanted(entry.name)) {
        if (isLost) return { path: here, why: "ignored" };
        const size = attempt(() => fs.lstatSync(here).size) ?? 0;
        if (size > MAX_RECORDED_MIB * 2 ** 20)
          return { path: here, why: `over ${MAX_RECORDED_MIB} MiB` };
      }
      const found = entry.isDirectory() ? search(here, rules, depth + 1, isLost) : undefined;
      if (found !== undefined) return found;
    }
    return undefined;
  };
  return search(project.root, outerRules(project), 0, false);
}

/** The user's own rules, and those of a repository that the root is a subfolder of. */
function outerRules({ root, home, env }: Project): Rules {
  const top = findRepository(root)?.workTree;
  if (top === undefined) return [];
  let rules = withFile([], top, `${env.XDG_CONFIG_HOME ?? `${home}/.config`}/git/ignore`);
  let folder = top;
  for (const name of pathBelow(top, root)?.split("/").filter(Boolean) ?? []) {
    rules = withFolder(rules, folder);
    folder = path.join(folder, name);
  }
  // A project that its surroundings ignore, as a home folder under git does, is no part of them.
  return top !== root && isIgnored(rules, `${root}/`) ? [] : rules;
}

function withFolder(above: Rules, folder: string): Rules {
  const commonDir = fs.existsSync(`${folder}/.git`) && findRepository(folder)?.commonDir;
  const rules = commonDir ? withFile(above, folder, `${commonDir}/info/exclude`) : above;
  return withFile(rules, folder, `${folder}/.gitignore`);
}

function withFile(rules: Rules, folder: string, file: string): Rules {
  const text = readSmallFile(file);
  return text === ""
    ? rules
    : [
        { folder, matcher: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) },
        ...rules,
      ];
}

function isIgnored(rules: Rules, file: string): boolean {
  for (const { folder, matcher } of rules) {
    const { ignored, unignored } = matcher.test(pathBelow(folder, file) ?? "");
    if (ignored || unignored) return ignored;
  }
  return false;
}
