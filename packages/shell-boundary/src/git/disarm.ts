// What a command leaves in a git folder is hostile until shown otherwise: the user's own git runs
// outside the sandbox. Mounts keep most of it from being written. This finds the rest afterwards.
import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { attempt, entriesOf, readSmallBytes, withoutGitCredentials } from "@x/paths/internal";
import { includedFiles } from "../project/git-settings.ts";
import type { ProjectContext } from "../project/project.ts";
import { looksLikeGitFolder } from "../project/folder-summary.ts";
import { inFolder, renameAside } from "./anchored.ts";
import { type Control, CONTROLS, harmlessHook, harmlessSettings } from "./controls.ts";
import {
  allGitFolders,
  findGitFolders,
  type GitFolders,
  isInAny,
  pointedTo,
} from "./find-git-folders.ts";

/** What was there before a command, and so is the user's own. */
export interface GitBaseline {
  found: GitFolders;
  /** Folders that the command sees read-only. What changes in them is the user's doing. */
  closed: string[];
  included: string[];
  /** What each control file and each pointer held. */
  contents: Map<string, string>;
}

export function takeBaseline(
  project: ProjectContext,
  found: GitFolders,
  closed: string[],
): GitBaseline {
  const baseline: GitBaseline = {
    found,
    closed,
    included: includedFiles(project),
    contents: new Map(),
  };
  for (const file of [...controlsOf(project, found, baseline).keys(), ...found.pointers]) {
    const content = contentOf(file);
    if (content !== undefined) baseline.contents.set(file, content);
  }
  return baseline;
}

/** Makes harmless whatever has changed since the baseline. Gives the paths that it set aside. */
export function disarm(
  project: ProjectContext,
  baseline: GitBaseline,
  found: GitFolders,
): string[] {
  const changed = (file: string): boolean => {
    const content = contentOf(file);
    return content !== undefined && content !== baseline.contents.get(file);
  };
  const disarmed: string[] = [];
  for (const [file, control] of controlsOf(project, found, baseline)) {
    // If it fails, as on a full disk, the file has been renamed already, and the others still must be.
    if (changed(file) && attempt(() => makeHarmless(project, file, control, baseline)) !== false)
      disarmed.push(file);
  }

  // A new pointer may only lead to a folder that has just been looked through.
  const known = found.pointers.length > 0 ? allGitFolders(found) : [];
  for (const pointer of found.pointers.filter(changed)) {
    if (isPlainFile(pointer) && known.includes(pointedTo(pointer) ?? "")) continue;
    inFolder(path.dirname(pointer), (anchor) => attempt(() => renameAside(anchor, ".git")));
    disarmed.push(pointer);
  }

  const seen = new Set([...found.outermost, ...found.pointers, ...found.bare]);
  for (const folder of found.unsearched) {
    if (baseline.found.unsearched.includes(folder)) continue;
    disarmed.push(...disarmUnsearched(Buffer.from(folder), seen));
  }
  return disarmed;
}

export function findAgain(project: ProjectContext, { found }: GitBaseline): GitFolders {
  const now = findGitFolders(project);
  // The root's own may be outside it, and no longer found if the command has damaged it.
  return { ...now, outermost: [...new Set([...found.outermost, ...now.outermost])] };
}

function controlsOf(
  { root }: ProjectContext,
  found: GitFolders,
  { closed, included }: GitBaseline,
): Map<string, Control> {
  const isOpen = (file: string): boolean => !isInAny(closed, file);
  const controls = new Map<string, Control>();
  const watch = (file: string, control: Control, top: string): void => {
    // A link in place of a folder on the way would lead git to a file that is not looked at here.
    const folder = path.dirname(file);
    if (pathBelow(top, folder) && !controls.has(folder)) watch(folder, ({ text }) => text, top);
    controls.set(file, control);
  };
  for (const file of included) watch(file, harmlessSettings, root);
  const open = { ...found, outermost: found.outermost.filter(isOpen) };
  for (const folder of allGitFolders(open).filter(isOpen)) {
    for (const [name, control] of Object.entries(CONTROLS))
      watch(`${folder}/${name}`, control, folder);
    const hooks = `${folder}/hooks`;
    controls.set(hooks, () => undefined);
    // No hook has a dot in its name, and every sample does.
    for (const { name } of (isOpen(hooks) && inFolder(hooks, entriesOf)) || []) {
      if (!name.includes(".")) controls.set(`${hooks}/${name}`, harmlessHook);
    }
  }
  return controls;
}

/** A file's bytes as Latin-1. What is not a small, plain file gets a text that no control accepts. */
function contentOf(file: string): string | undefined {
  const stats = attempt(() => fs.lstatSync(file, { throwIfNoEntry: false }));
  if (stats === undefined || stats.isDirectory()) return undefined;
  if (stats.isSymbolicLink()) return `\0link to ${attempt(() => fs.readlinkSync(file))}`;
  const bytes = stats.isFile() ? readSmallBytes(file) : undefined;
  // Through a second name, a later command could write it although its folder is read-only.
  const mark = stats.nlink > 1 ? "\0linked " : "";
  return bytes ? mark + bytes.toString("latin1") : `\0unread ${stats.ino} ${stats.ctimeMs}`;
}

function isPlainFile(file: string): boolean {
  return contentOf(file)?.startsWith("\0") === false;
}

function makeHarmless(
  project: ProjectContext,
  file: string,
  control: Control,
  baseline: GitBaseline,
): boolean {
  const plain = (content: string | undefined): string | undefined =>
    content?.startsWith("\0") ? undefined : content;
  const name = path.basename(file);
  const isSetAside = inFolder(path.dirname(file), (anchor) => {
    const text = plain(contentOf(`${anchor}/${name}`));
    const before = plain(baseline.contents.get(file));
    const harmless = text === undefined ? before : control({ project, file, text, before });
    if (text !== undefined && harmless === text) return false;

    const write = (to: string, content: string, mode: number): void =>
      fs.writeFileSync(to, content, { encoding: "latin1", flag: "wx", mode });
    const { mode } = fs.lstatSync(`${anchor}/${name}`);
    const aside = renameAside(anchor, name);
    if (harmless !== undefined)
      write(`${anchor}/${name}`, harmless, text === undefined ? 0o600 : mode & 0o755);
    // Under its new name, no mount would keep a credential in it from the next command.
    if (text !== undefined && withoutGitCredentials(text) !== text) {
      fs.unlinkSync(aside);
      write(aside, withoutGitCredentials(text), 0o600);
    }
    return true;
  });
  return isSetAside === true;
}

/** Goes by bytes, and whatever the modes. A repository that was hidden like this is set aside whole. */
function disarmUnsearched(folder: Buffer, seen: Set<string>): string[] {
  const search = (anchor: string): string[] => {
    const entries = attempt(() => fs.readdirSync(anchor, { encoding: "buffer" })) ?? [];
    const names = entries.map(String);
    const marks = [
      ...(names.includes(".git") && !seen.has(`${String(folder)}/.git`) ? [".git"] : []),
      ...(looksLikeGitFolder(names) && names.includes("HEAD") && !seen.has(String(folder))
        ? ["HEAD"]
        : []),
    ];
    for (const name of marks) attempt(() => renameAside(anchor, name));
    const inner = entries
      .filter((name) => !/^(?:\.git|node_modules)$/.test(String(name)))
      .flatMap((name) => disarmUnsearched(Buffer.concat([folder, Buffer.from("/"), name]), seen));
    return [...marks.map((name) => `${String(folder)}/${name}`), ...inner];
  };
  return inFolder(folder, search) ?? [];
}
