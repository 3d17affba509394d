// What the gate and the sandbox need to learn from git itself.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { attempt, realPath } from "./attempt.ts";
import type { Project } from "./project.ts";
import { findRepository, readSmallBytes, type Repository } from "./repository.ts";

export interface GitSetting {
  scope: string;
  /** The file that it came from. */
  origin: string;
  key: string;
  value: string;
}

/** The settings that apply in a canonical folder, weakest first. */
export function gitSettings(project: Project, folder: string): readonly GitSetting[] {
  const repository = findRepository(folder);
  const files = [`${project.home}/.gitconfig`, `${project.configHome}/git/config`];
  if (repository) files.push(`${repository.commonDir}/config`);
  const args = ["config", "--list", "-z", "--show-scope", "--show-origin"];
  const cwd = repository?.workTree ?? project.root;
  const answer = askGit(project, cwd, args, { until: files });
  return (answer.settings ??= parseSettings(answer.output, cwd));
}

function parseSettings(output: string, cwd: string): GitSetting[] {
  const fields = output.split("\0");
  return Array.from({ length: Math.floor(fields.length / 3) }, (_, row) => {
    const [scope = "", origin = "", entry = ""] = fields.slice(row * 3, row * 3 + 3);
    const [key = "", ...lines] = entry.split("\n");
    const value = lines.length > 0 ? lines.join("\n") : "true";
    return { scope, origin: path.resolve(cwd, origin.replace(/^file:/, "")), key, value };
  });
}

/**
 * A setting that names a file or folder, as an absolute path. What it names is shown to sandboxed
 * commands, so the settings of a repository that one of them could have made do not count, and nor
 * does a link in the project.
 */
export function usersPathSetting(project: Project, key: string): string | undefined {
  const { root, home } = project;
  const workTree = findRepository(root)?.workTree ?? root;
  const isPlanted = couldBePlanted(project, workTree);
  const settings = gitSettings(project, root).filter(
    ({ scope }) => scope === "global" || scope === "system" || !isPlanted,
  );
  const file = pathAmong(settings, key, workTree, home);
  if (file === undefined || pathBelow(root, file) === undefined) return file;
  return realPath(file) === file ? file : undefined;
}

function pathAmong(
  settings: readonly GitSetting[],
  key: string,
  base: string,
  home: string,
): string | undefined {
  const value = settings.findLast((setting) => setting.key === key)?.value;
  return value
    ? path.resolve(
        base,
        value.replace(/^~(?=\/)/, () => home),
      )
    : undefined;
}

/** Whether a commit here would run a hook that the agent can edit. */
export function hasEditableHooks(project: Project, repository: Repository): boolean {
  const { workTree, commonDir } = repository;
  const folder =
    pathAmong(gitSettings(project, workTree), "core.hookspath", workTree, project.home) ??
    `${commonDir}/hooks`;
  const names = attempt(() => fs.readdirSync(folder)) ?? [];
  return [folder, ...names.map((name) => path.join(folder, name))].some((hook) => {
    const real = realPath(hook) ?? hook;
    return pathBelow(workTree, real) !== undefined && pathBelow(commonDir, real) === undefined;
  });
}

/**
 * Whether git tracks a file, or anything in a folder. A command could make a repository whose index
 * merely names a secret, so one that could be planted must also hold the file's present content.
 */
export function isTracked(project: Project, file: string): boolean {
  const repository = findRepository(path.dirname(file));
  if (repository === undefined) return false;
  const { workTree } = repository;
  const index = indexOf(project, repository);
  const name = pathBelow(workTree, file) ?? "";
  if (!index.lookups.has(name)) index.lookups.set(name, entryIn(index.output, name));
  const entry = index.lookups.get(name);
  if (entry === undefined || !couldBePlanted(project, workTree)) return entry !== undefined;
  const content = readSmallBytes(path.join(workTree, entry.name));
  if (content === undefined) return false;
  const digest = createHash(entry.hash.length === 40 ? "sha1" : "sha256");
  return digest.update(`blob ${content.length}\0`).update(content).digest("hex") === entry.hash;
}

/** The repositories directly inside a work tree: those that it tracks, or also those it would add. */
export function innerWorkTrees(
  project: Project,
  workTree: string,
  which: "tracked" | "all",
): string[] {
  const repository = findRepository(workTree);
  if (repository === undefined) return [];
  const others = ["ls-files", "--others", "--exclude-standard", "-z"];
  const untracked = which === "all" ? askGit(project, workTree, others, {}).output : "";
  const links = indexOf(project, repository).output.matchAll(/(?:^|\0)160000 [^\t]+\t([^\0]+)/g);
  const names = [
    ...Array.from(links, ([, name = ""]) => name),
    ...untracked.split("\0").filter((name) => name.endsWith("/")),
  ];
  // Git does not follow a link to one, and a loop of them must not be followed here.
  return names
    .map((name) => path.resolve(workTree, name))
    .filter((each) => pathBelow(workTree, each) && realPath(each) === each)
    .filter((each) => fs.existsSync(`${each}/.git`));
}

function indexOf(project: Project, { workTree, gitDir }: Repository): Answer {
  return askGit(project, workTree, ["ls-files", "--stage", "-z"], { until: [`${gitDir}/index`] });
}

/** An empty file that says a sandboxed command has had the chance to make the root's own `.git`. */
export function plantingMark(project: Project): string {
  return path.join(project.stateFolder, "sandboxed-without-git");
}

/** Whether a sandboxed command could have made the repository of this work tree. */
export function couldBePlanted(project: Project, workTree: string): boolean {
  if (workTree === project.root) return fs.existsSync(plantingMark(project));
  return pathBelow(project.root, workTree) !== undefined;
}

interface IndexEntry {
  hash: string;
  name: string;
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

/** Whether any of these names is a file's or folder's content, which carries no path to judge it by. */
export function namesContent(project: Project, folder: string, names: string[]): boolean {
  const input = names.map((name) => `${name}\n`).join("");
  const types = askGit(project, folder, ["cat-file", "--batch-check=%(objecttype)"], { input });
  return /^(?:blob|tree)$/m.test(types.output);
}

interface Answer {
  output: string;
  /** The state of the files that it depends on. */
  stamp: string | undefined;
  /** What has been looked up in the output, which can be megabytes long. */
  lookups: Map<string, IndexEntry | undefined>;
  settings?: GitSetting[];
}

const answers = new WeakMap<Project, Map<string, Answer>>();

/** Runs a query with git's ways of starting programs off. Its answer holds `until` a file changes. */
function askGit(
  project: Project,
  cwd: string,
  args: string[],
  { until, input = "" }: { until?: string[]; input?: string },
): Answer {
  const git = project.findProgram("git");
  const cache = answers.get(project) ?? new Map<string, Answer>();
  answers.set(project, cache);
  const key = [cwd, ...args].join("\0");
  const stamp = until?.map(stampOf).join();
  const known = cache.get(key);
  if (known !== undefined && known.stamp === stamp) return known;

  const env = { ...project.env, GIT_ALLOW_PROTOCOL: "none", GIT_OPTIONAL_LOCKS: "0" };
  const safety = ["-c", "core.fsmonitor=false", "-c", "safe.bareRepository=explicit"];
  const options = {
    cwd,
    env,
    input,
    encoding: "utf8",
    timeout: 10_000,
    maxBuffer: 2 ** 28,
  } as const;
  const result = git === undefined ? undefined : spawnSync(git, [...safety, ...args], options);
  const answer: Answer = {
    output: result?.status === 0 ? result.stdout : "",
    stamp,
    lookups: new Map(),
  };
  if (result?.status === 0 && stamp !== undefined) cache.set(key, answer);
  return answer;
}

function stampOf(file: string): string {
  const stats = attempt(() => fs.statSync(file, { throwIfNoEntry: false }));
  return `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
}
