import fs from "node:fs";
import { type PathClassifier, pathBelow } from "@x/paths";
import { attempt, isSettled } from "@x/paths/internal";

/** The names in one folder that matter for safety. */
export interface FolderSummary {
  /** Every subfolder that is not secret. */
  folders: string[];
  links: string[];
  sockets: string[];
  secretFiles: string[];
  secretFolders: string[];
  /** Protected files and folders, when this folder is not protected itself. */
  guarded: string[];
  hasAttributes: boolean;
  hasDotGit: boolean;
  /** It has the names by which git knows a bare repository. */
  looksLikeGitFolder: boolean;
  /** It cannot be read, or holds a name that is not UTF-8 and so cannot be examined. */
  isOpaque: boolean;
  /** There is no such folder. */
  isMissing?: boolean;
}

/** Sums up a canonical folder below the top. One that is missing, or is a file, is empty. */
export type Summarizer = (folder: string) => FolderSummary;

/** Keeps each summary for as long as the folder's change time stands, which no program can set. */
export function createSummarizer(top: string, classify: PathClassifier): Summarizer {
  const cache = new Map<string, { ino: number; ctimeMs: number; summary: FolderSummary }>();
  return (folder) => {
    const stats = attempt(() => fs.lstatSync(folder, { throwIfNoEntry: false }));
    if (!stats?.isDirectory()) return { ...emptySummary(), isMissing: true };
    const { ino, ctimeMs } = stats;
    const known = cache.get(folder);
    if (known?.ino === ino && known.ctimeMs === ctimeMs) return known.summary;
    const canKeep = isSettled(stats);
    const summary = summarizeFolder(folder, pathBelow(top, folder) ?? "", classify);
    if (canKeep) cache.set(folder, { ino, ctimeMs, summary });
    return summary;
  };
}

/** In any letter case, since some file systems ignore it. */
const GIT_NAME = /^(?:\.git|HEAD|commondir|objects|refs)$/i;

export function looksLikeGitFolder(names: string[]): boolean {
  const has = (wanted: string): boolean => names.some((name) => name.toLowerCase() === wanted);
  return has("head") && (has("commondir") || (has("objects") && has("refs")));
}

export function emptySummary(): FolderSummary {
  return {
    folders: [],
    links: [],
    sockets: [],
    secretFiles: [],
    secretFolders: [],
    guarded: [],
    hasAttributes: false,
    hasDotGit: false,
    looksLikeGitFolder: false,
    isOpaque: false,
  };
}

function summarizeFolder(
  folder: string,
  relative: string,
  classify: PathClassifier,
): FolderSummary {
  const summary = emptySummary();
  const entries = attempt(() => {
    fs.accessSync(folder, fs.constants.X_OK);
    return fs.readdirSync(folder, { withFileTypes: true });
  });
  if (entries === undefined) return { ...summary, isOpaque: true };
  const prefix = relative === "" ? "" : `${relative}/`;
  const isGuarded = prefix !== "" && classify(prefix) === "protected";
  const gitNames = entries.filter(({ name }) => GIT_NAME.test(name)).map(({ name }) => name);
  summary.hasDotGit = gitNames.some((name) => name.toLowerCase() === ".git");
  summary.looksLikeGitFolder = looksLikeGitFolder(gitNames);
  for (const entry of entries) {
    const { name } = entry;
    const isFolder = entry.isDirectory();
    const kind = classify(prefix + name + (isFolder ? "/" : ""));
    if (name === ".gitattributes") summary.hasAttributes = true;
    if (name.includes("\ufffd") && (!entry.isFile() || kind === "secret")) summary.isOpaque = true;
    else if (entry.isSymbolicLink()) summary.links.push(name);
    else if (kind === "secret") (isFolder ? summary.secretFolders : summary.secretFiles).push(name);
    else {
      if (isFolder) summary.folders.push(name);
      else if (entry.isSocket()) summary.sockets.push(name);
      if (kind === "protected" && !isGuarded) summary.guarded.push(name);
    }
  }
  return summary;
}

export function joinName(folder: string, name: string): string {
  return folder === "/" ? `/${name}` : `${folder}/${name}`;
}

/** A mount follows links, so it must never be given one that the agent could have made. */
export function isRealFolder(folder: string): boolean {
  return attempt(() => fs.lstatSync(folder, { throwIfNoEntry: false }))?.isDirectory() ?? false;
}
