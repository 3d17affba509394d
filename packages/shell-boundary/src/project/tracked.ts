// What a repository holds, as git itself tells it.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { readSmallBytes, realPath, type Repository } from "@x/paths/internal";
import { type GitAnswer, askGit } from "./ask-git.ts";
import { couldBeIndexedByCommand } from "./provenance.ts";
import type { ProjectContext } from "./project.ts";
import { findRepository } from "./repository.ts";

interface IndexEntry {
  hash: string;
  name: string;
}

/** What has been looked up in each listing of an index, which can be megabytes long. */
const lookups = new WeakMap<GitAnswer, Map<string, IndexEntry | undefined>>();
const secretNames = new WeakMap<GitAnswer, string[]>();
/** An index changes with most git commands, and nearly all of its names stay. */
const secrecyByName = new WeakMap<ProjectContext, Map<string, boolean>>();
const gitLinks = new WeakMap<GitAnswer, string[]>();

/**
 * Whether git tracks a file, or anything in a folder. A command could make an index merely name a
 * secret, so an entry that could be a command's must also hold the file's present content.
 */
export function isTracked(project: ProjectContext, file: string): boolean {
  const entry = indexEntry(project, file);
  if (entry === undefined) return false;
  const { workTree } = entry;
  if (!couldBeIndexedByCommand(project, workTree, entry.name)) return true;
  const content = readSmallBytes(path.join(workTree, entry.name));
  if (content === undefined) return false;
  return objectId("blob", content, entry.hash.length) === entry.hash;
}

/** The entry of a file, or the first one in a folder, whoever put it in the index. */
export function indexEntry(
  project: ProjectContext,
  file: string,
): (IndexEntry & { workTree: string }) | undefined {
  const repository = findRepository(path.dirname(file));
  if (repository === undefined) return undefined;
  const { workTree } = repository;
  const index = indexOf(project, repository);
  const name = pathBelow(workTree, file) ?? "";
  const known = lookups.get(index) ?? new Map<string, IndexEntry | undefined>();
  lookups.set(index, known);
  if (!known.has(name)) known.set(name, entryIn(index.output, name));
  const entry = known.get(name);
  return entry && { ...entry, workTree };
}

/** The name that git gives an object, in a repository whose names have this many digits. */
export function objectId(type: string, content: Buffer, digits: number): string {
  const digest = createHash(digits === 40 ? "sha1" : "sha256");
  return digest.update(`${type} ${content.length}\0`).update(content).digest("hex");
}

/** The secrets that an index names, from the top of its work tree. `undefined` if it cannot be read. */
export function indexedSecrets(
  project: ProjectContext,
  repository: Repository,
): string[] | undefined {
  const index = indexOf(project, repository);
  if (index.hasFailed) return undefined;
  const isSecret = secrecyByName.get(project) ?? new Map<string, boolean>();
  secrecyByName.set(project, isSecret);
  const prefix = pathBelow(repository.workTree, project.root);
  const names =
    secretNames.get(index) ??
    index.output
      .split("\0")
      .map((entry) => entry.slice(entry.indexOf("\t") + 1))
      .filter((name) => {
        if (!isSecret.has(name)) {
          const fromRoot =
            prefix && name.startsWith(`${prefix}/`) ? name.slice(prefix.length + 1) : name;
          isSecret.set(name, project.classify(fromRoot) === "secret");
        }
        return isSecret.get(name);
      });
  secretNames.set(index, names);
  return names;
}

/** The repositories that the index of a work tree names, such as its submodules. */
export function trackedWorkTrees(project: ProjectContext, workTree: string): string[] {
  const repository = findRepository(workTree);
  if (repository === undefined) return [];
  const index = indexOf(project, repository);
  const names =
    gitLinks.get(index) ??
    Array.from(index.output.matchAll(/(?:^|\0)160000 [^\t]+\t([^\0]+)/g), ([, name = ""]) => name);
  gitLinks.set(index, names);
  // Git does not follow a link to one, and a loop of them must not be followed here.
  return names
    .map((name) => path.resolve(workTree, name))
    .filter((each) => pathBelow(workTree, each) && realPath(each) === each)
    .filter((each) => fs.existsSync(`${each}/.git`));
}

/** Whether any of these names is a file's or folder's content, which carries no path to judge it by. */
export function namesContent(project: ProjectContext, folder: string, names: string[]): boolean {
  const input = names.map((name) => `${name}\n`).join("");
  const types = askGit(project, folder, ["cat-file", "--batch-check=%(objecttype)"], { input });
  return /^(?:blob|tree)$/m.test(types.output);
}

function indexOf(project: ProjectContext, { workTree, gitDir }: Repository): GitAnswer {
  return askGit(project, workTree, ["ls-files", "--stage", "-z"], { until: [`${gitDir}/index`] });
}

/**
 * Finds a file's entry, or the first one in a folder. An entry is "MODE HASH STAGE", a tab and the
 * name, which could itself hold a tab.
 */
function entryIn(index: string, name: string): IndexEntry | undefined {
  const at = Math.max(index.indexOf(`\t${name}\0`), index.indexOf(`\t${name}/`), 0);
  const hash = /^\d+ (\w+) \d$/.exec(index.slice(index.lastIndexOf("\0", at) + 1, at))?.[1];
  return hash ? { hash, name: index.slice(at + 1, index.indexOf("\0", at)) } : undefined;
}
