import path from "node:path";
import { pathBelow, tracePath } from "@x/paths";
import { realPath } from "@x/paths/internal";
import { type GitAnswer, askGit } from "./ask-git.ts";
import { couldBeMadeByCommand } from "./provenance.ts";
import type { ProjectContext } from "./project.ts";
import { findRepository } from "./repository.ts";

export interface GitSetting {
  scope: string;
  /** The file that it came from. */
  origin: string;
  key: string;
  value: string;
}

const LIST = ["config", "--list", "-z", "--show-scope", "--show-origin"];

/** What `git init` and `git clone` write, and what is commonly set in a new repository. */
const INERT = new RegExp(
  `^(?:core\\.(?:repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode
    |symlinks|autocrlf|safecrlf|eol|quotepath|sparsecheckout|sparsecheckoutcone)
  |extensions\\.(?:objectformat|refstorage|worktreeconfig|relativeworktrees)
  |remote\\..*\\.(?:fetch|push|tagopt|mirror|prune|gh-resolved)|submodule\\.(?:.*\\.)?active
  |branch\\..*\\.(?:remote|pushremote|merge|rebase|description|vscode-merge-base)
  |(?:user|author|committer|color|advice)\\..*|init\\.defaultbranch|pull\\.(?:rebase|ff)
  |push\\.(?:default|autosetupremote)|(?:commit|tag)\\.gpgsign|gc\\.auto|maintenance\\.auto
  |lfs\\.(?:repositoryformatversion|.*\\.access))$`.replace(/\s/g, ""),
);

const parsed = new WeakMap<GitAnswer, GitSetting[]>();

/** The settings that apply in a canonical folder, weakest first. */
export function gitSettings(project: ProjectContext, folder: string): readonly GitSetting[] {
  const repository = findRepository(folder);
  const files = [`${project.home}/.gitconfig`, `${project.configHome}/git/config`];
  if (repository) files.push(`${repository.commonDir}/config`);
  const cwd = repository?.workTree ?? project.root;
  const answer = askGit(project, cwd, LIST, { until: files });
  const settings = parsed.get(answer) ?? parseSettings(answer.output, cwd);
  parsed.set(answer, settings);
  return settings;
}

/** The settings in a file's bytes, without its includes. Gives `undefined` if git cannot read them. */
export function settingsIn(project: ProjectContext, bytes: Buffer): GitSetting[] | undefined {
  const { output, hasFailed } = askGit(project, "/", [...LIST, "--file", "-"], { input: bytes });
  return hasFailed ? undefined : parseSettings(output, "/");
}

export function formatSettings(settings: readonly GitSetting[]): string {
  const quoted = (text: string): string =>
    `"${text.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const entries = settings.map(({ key, value }) => {
    const [section, ...middle] = key.split(".");
    const name = middle.pop();
    const subsection = middle.length > 0 ? ` ${quoted(middle.join("."))}` : "";
    return `[${section}${subsection}]\n\t${name} = ${quoted(value)}\n`;
  });
  return entries.join("");
}

/** Whether a setting is known to start no program, and to lead git to no other file. */
export function isInert({ key, value }: GitSetting): boolean {
  // An address such as "ext::sh" names a program.
  if (/^(?:remote|submodule)\..*\.(?:push)?url$/s.test(key)) return !value.includes("::");
  if (key.startsWith("filter.lfs."))
    return /^(?:true|git-lfs [a-z-]+(?: --skip)?(?: -- %f)?)$/.test(value);
  return INERT.test(key);
}

/** The files in the project that the root's settings include, there or not, and the links to them. */
export function includedFiles(project: ProjectContext): string[] {
  return gitSettings(project, project.root).flatMap((setting) => {
    if (!/^include(?:if\..*)?\.path$/s.test(setting.key)) return [];
    const file = pathSetting([setting], setting.key, path.dirname(setting.origin), project.home);
    if (file === undefined) return [];
    const { links, path: real } = tracePath(file);
    return [...links, real].filter((each) => pathBelow(project.root, each));
  });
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
export function usersPathSetting(project: ProjectContext, key: string): string | undefined {
  const { root, home } = project;
  const workTree = findRepository(root)?.workTree ?? root;
  const isSuspect = couldBeMadeByCommand(project, workTree);
  const settings = gitSettings(project, root).filter(
    ({ scope }) => scope === "global" || scope === "system" || !isSuspect,
  );
  const file = pathSetting(settings, key, workTree, home);
  if (file === undefined || pathBelow(root, file) === undefined) return file;
  return realPath(file) === file ? file : undefined;
}

/** The strongest setting of a key, as an absolute path. */
export function pathSetting(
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
