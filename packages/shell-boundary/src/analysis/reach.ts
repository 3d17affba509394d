import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { readSmallFile } from "@x/paths/internal";
import type { PathUse, Reach } from "../programs/usage.ts";
import { filesWithCredentials } from "../project/repository.ts";
import { isTracked } from "../project/tracked.ts";
import { joinName, type FolderSummary } from "../project/folder-summary.ts";
import { walkFolders } from "../project/walk-folders.ts";
import { type NameMatcher, nameFilter } from "../words/wildcard.ts";
import { holdsGitCredential, isPlainNpmrc } from "./credentials.ts";
import type { Cause } from "./findings.ts";
import { type Reading, addFinding } from "./reading.ts";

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
  const found = (cause: Cause, at: string): void =>
    addFinding(reading, cause, site.text, { path: pathBelow(project.root, at) || "." });
  const isExposed = (secret: string): boolean => {
    if (access === "list" || (access === "read" && isPlainNpmrc(project, secret))) return false;
    const onlyTracked = reach.trackedOnly === true || (isSandboxed && !changes);
    return !onlyTracked || isTracked(project, secret);
  };
  // Installed packages are published code, and looking through them is slow.
  const skipsPackages =
    !reach.followsLinks && (changes || isSandboxed || reach.skipsHidden === true);
  const readsGitFolders = !isSandboxed && !changes && access !== "list" && !reach.trackedOnly;

  // To git grep, an operand that is not on disk is a revision, and the whole folder is searched.
  const start = reach.trackedOnly && !fs.existsSync(real) ? (site.folder ?? real) : real;
  const starts = new Set([start]);
  const descent = ({ secretFolders, folders }: FolderSummary, folder: string): string[] =>
    [...secretFolders, ...folders].filter((name) => {
      const isSkipped = name === ".git" || (name === "node_modules" && skipsPackages);
      return !isSkipped && takesFolder(joinName(folder, name));
    });
  for (const [folder, summary] of walkFolders(project.summarize, starts, descent)) {
    reading.budget("folders");
    const below = (names: string[]): string[] => names.map((name) => joinName(folder, name));
    if (summary.isOpaque) return found("finds-unsearchable", folder);

    const secret = below(summary.secretFiles).filter(takesFile).find(isExposed);
    if (secret !== undefined) return found("finds-secret", secret);
    const settings = readsGitFolders ? settingsFilesIn(folder, summary, takesFolder) : [];
    const credential = settings.filter(takesFile).find(holdsGitCredential);
    if (credential !== undefined) return found("prints-credential", credential);
    const guarded = below(summary.guarded.filter((name) => name !== "node_modules")).find(
      takesFile,
    );
    if (changes && access !== "move" && guarded !== undefined) {
      return found("finds-protected", guarded);
    }

    for (const link of reach.followsLinks || reach.opensLinks ? below(summary.links) : []) {
      if (!takesFile(link) && !(reach.followsLinks && takesFolder(link))) continue;
      const target = reading.trace(link);
      const relative = pathBelow(project.root, target.path);
      if (
        relative === undefined ||
        target.error ||
        target.links.some((each) => each.startsWith("/proc/"))
      ) {
        return found("finds-link-outside", link);
      }
      const names = [relative, pathBelow(project.root, link) ?? ""];
      if (access !== "list" && names.some((name) => project.classify(name) === "secret")) {
        return found("finds-link-to-secret", link);
      }
      if (readsGitFolders && holdsGitCredential(target.path))
        return found("prints-credential", link);
      starts.add(target.path);
    }
  }
}

/** The settings files of a folder that is in a git folder, or else of the `.git` that it holds. */
function settingsFilesIn(
  folder: string,
  summary: FolderSummary,
  takesFolder: NameMatcher,
): string[] {
  if (/\/\.git(?:\/|$)/.test(folder)) return [joinName(folder, "config")];
  const dotGit = joinName(folder, ".git");
  if (!summary.folders.includes(".git") || !takesFolder(dotGit)) return [];
  return filesWithCredentials(dotGit);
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
      readSmallFile(joinName(folder, name)),
    );
    const names = (text.join("\n").match(/^\ufeff?!.*/gm) ?? []).map((line) =>
      path.basename(line.trim().slice(1)).replace(/.*[{[].*/, "*"),
    );
    if (nameFilter(names, true)(path.basename(file))) return true;
    if (folder === root || folder === "/") return false;
  }
}
