import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import ignore, { type Ignore } from "ignore";
import type { Deletion } from "../analysis/reading.ts";
import { LIMITS } from "../limits.ts";
import { nameFilter } from "../words/wildcard.ts";
import { attempt } from "./attempt.ts";
import { findRepository, readSmallFile } from "./repository.ts";

type Rules = { folder: string; matcher: Ignore }[];

/** Finds something that a deletion would take and that the ignore files keep out of any record. */
export function firstIgnored(
  root: string,
  { path: target, include }: Deletion,
): string | undefined {
  const isWanted = include ? nameFilter(include, true) : (): boolean => true;
  const repository = findRepository(root);
  const top = repository?.workTree ?? root;
  const way = pathBelow(top, target)?.split("/").filter(Boolean) ?? [];
  let remaining: number = LIMITS.folders;

  const search = (
    folder: string,
    above: Rules,
    depth: number,
    isBelow: boolean,
  ): string | undefined => {
    // A tree that is too large to search is too large to be sure about.
    if (remaining-- === 0) return folder;
    const rules = withFile(above, folder, `${folder}/.gitignore`);
    for (const entry of attempt(() => fs.readdirSync(folder, { withFileTypes: true })) ?? []) {
      if (entry.name === ".git" || (depth < way.length && entry.name !== way[depth])) continue;
      const here = path.join(folder, entry.name);
      const isLost = isBelow || isIgnored(rules, entry.isDirectory() ? `${here}/` : here);
      if (isLost && depth >= way.length - 1 && isWanted(entry.name)) return here;
      const found = entry.isDirectory() ? search(here, rules, depth + 1, isLost) : undefined;
      if (found !== undefined) return found;
    }
    return undefined;
  };
  const local = repository ? withFile([], top, `${repository.commonDir}/info/exclude`) : [];
  return search(top, local, 0, false);
}

function withFile(rules: Rules, folder: string, file: string): Rules {
  const text = readSmallFile(file);
  return text === ""
    ? rules
    : [{ folder, matcher: ignore({ allowRelativePaths: true }).add(text) }, ...rules];
}

function isIgnored(rules: Rules, file: string): boolean {
  for (const { folder, matcher } of rules) {
    const { ignored, unignored } = matcher.test(pathBelow(folder, file) ?? "");
    if (ignored || unignored) return ignored;
  }
  return false;
}
