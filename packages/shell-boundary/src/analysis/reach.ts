import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import type { PathUse, Reach } from "../programs/usage.ts";
import { readSmallFile } from "../project/small-file.ts";
import { isTracked } from "../project/tracked.ts";
import { childOf } from "../project/tree.ts";
import { type NameMatcher, nameFilter } from "../words/wildcard.ts";
import { excerpt, type Reading, report } from "./reading.ts";

/** Looks below a folder for the first thing that a recursive program must not get to. */
export function judgeReach(
  reading: Reading,
  site: { text: string; folder: string | undefined },
  { access, reach = {} }: PathUse,
  real: string,
): void {
  const { project, isSandboxed } = reading;
  const changes = access === "write" || access === "move" || access === "delete";
  const { takesFile, takesFolder } = filters(project.root, reach);
  const found = (
    concern: "secret" | "outside" | "protected" | "unsure",
    at: string,
    what: string,
  ): void =>
    report(
      reading,
      concern,
      site.text,
      `would reach ${excerpt(pathBelow(project.root, at) || ".")}, ${what}`,
    );
  const isExposed = (secret: string): boolean => {
    if (access === "list") return false;
    const onlyTracked = reach.trackedOnly === true || (isSandboxed && !changes);
    return !onlyTracked || isTracked(project, secret);
  };
  // Installed packages are published code, and looking through them is slow.
  const skipsPackages =
    !reach.followsLinks && (changes || isSandboxed || reach.skipsHidden === true);

  // To git grep, an operand that is not on disk is a revision, and the whole folder is searched.
  const start = reach.trackedOnly && !fs.existsSync(real) ? (site.folder ?? real) : real;
  const pending = new Set([start]);
  for (const folder of pending) {
    reading.budget("folders");
    const listing = project.tree(folder);
    const below = (names: string[]): string[] => names.map((name) => childOf(folder, name));
    if (listing.isOpaque) return found("unsure", folder, "which cannot be searched for secrets");

    const secret = below(listing.secretFiles).filter(takesFile).find(isExposed);
    if (secret !== undefined) return found("secret", secret, "a secret");
    const guarded = below(listing.guarded.filter((name) => name !== "node_modules")).find(
      takesFile,
    );
    if (changes && access !== "move" && guarded !== undefined) {
      return found("protected", guarded, "which is protected");
    }

    for (const link of reach.followsLinks || reach.opensLinks ? below(listing.links) : []) {
      if (!takesFile(link) && !(reach.followsLinks && takesFolder(link))) continue;
      const target = reading.trace(link);
      const relative = pathBelow(project.root, target.path);
      if (
        relative === undefined ||
        target.error ||
        target.links.some((each) => each.startsWith("/proc/"))
      ) {
        return found("outside", link, "a link that leaves the project");
      }
      const names = [relative, pathBelow(project.root, link) ?? ""];
      if (access !== "list" && names.some((name) => project.classify(name) === "secret")) {
        return found("secret", link, "a link to a secret");
      }
      pending.add(target.path);
    }
    for (const name of [...listing.secretFolders, ...listing.folders]) {
      const isSkipped = name === ".git" || (name === "node_modules" && skipsPackages);
      if (!isSkipped && takesFolder(childOf(folder, name))) pending.add(childOf(folder, name));
    }
  }
}

function filters(root: string, reach: Reach): { takesFile: NameMatcher; takesFolder: NameMatcher } {
  const isIncluded = reach.include ? nameFilter(reach.include, true) : (): boolean => true;
  const isExcluded = nameFilter(reach.exclude ?? [], false);
  const isExcludedFolder = nameFilter(reach.excludeFolders ?? [], false);
  const isSkipped = (file: string): boolean =>
    reach.skipsHidden === true && path.basename(file).startsWith(".") && !isUnhidden(root, file);
  return {
    takesFile: (file) =>
      isIncluded(path.basename(file)) && !isExcluded(path.basename(file)) && !isSkipped(file),
    takesFolder: (folder) => !isExcludedFolder(path.basename(folder)) && !isSkipped(folder),
  };
}

/** Ripgrep does search a hidden name that a "!" line in an ignore file selects. */
function isUnhidden(root: string, file: string): boolean {
  for (let folder = path.dirname(file); ; folder = path.dirname(folder)) {
    const text = [".gitignore", ".ignore", ".rgignore"].map((name) =>
      readSmallFile(childOf(folder, name)),
    );
    const names = (text.join("\n").match(/^\ufeff?!.*/gm) ?? []).map((line) =>
      path.basename(line.trim().slice(1)).replace(/.*[{[].*/, "*"),
    );
    if (nameFilter(names, true)(path.basename(file))) return true;
    if (folder === root || folder === "/") return false;
  }
}
