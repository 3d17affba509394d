import path from "node:path";
import { createPathClassifier, type PathClassifier, pathBelow } from "@x/paths";
import { createBudget } from "../limits.ts";
import { secretBehind } from "../project/linked-secrets.ts";
import type { ProjectContext } from "../project/project.ts";
import { isTracked } from "../project/tracked.ts";
import { joinName, createSummarizer, type Summarizer } from "../project/folder-summary.ts";
import type { Mount, Sandbox } from "@x/sandbox";
import { walkFolders } from "../project/walk-folders.ts";

/** What in a tree needs a mount of its own. */
export interface ViewSurvey {
  /** Secrets that git does not track, the host's sockets, and folders that could not be searched. */
  hidden: Mount[];
  guarded: string[];
  /** Every `.git` that is shown, in other checkouts too. Its settings may hold a credential. */
  dotGits: string[];
}

/** A project, and the sandbox that shows it. */
export interface SandboxedProject {
  project: ProjectContext;
  sandbox: Sandbox;
}

/** How the names below one folder are judged and listed. */
interface TreeReader {
  classify: PathClassifier;
  summarize: Summarizer;
}

const outerReaders = new WeakMap<ProjectContext, Map<string, TreeReader>>();

/** Searches the project, and for secrets also the allowed roots. */
export function surveyView(place: SandboxedProject): ViewSurvey {
  const { project } = place;
  const own = survey(place, project, project.root);
  const all = [own, ...project.view.allowedRoots.map((top) => surveyAround(place, top))];
  return {
    hidden: all.flatMap((each) => each.hidden),
    guarded: own.guarded,
    dotGits: all.flatMap((each) => each.dotGits),
  };
}

/** Searches a folder that is shown read-only, but for the project. */
export function surveyAround(place: SandboxedProject, top: string): ViewSurvey {
  const { project } = place;
  const byTop = outerReaders.get(project) ?? new Map<string, TreeReader>();
  const reader = byTop.get(top) ?? createReader(project, top);
  outerReaders.set(project, byTop.set(top, reader));
  return survey(place, reader, top, project.root);
}

function createReader({ pathOptions }: ProjectContext, top: string): TreeReader {
  const classify = createPathClassifier(top, pathOptions);
  return { classify, summarize: createSummarizer(top, classify) };
}

/** Searches the tree below `top`, leaving out what is below `except`. */
function survey(
  { project, sandbox }: SandboxedProject,
  { classify, summarize }: TreeReader,
  top: string,
  except?: string,
): ViewSurvey {
  const sockets: string[] = [];
  const found: ViewSurvey = { hidden: [], guarded: [], dotGits: [] };
  const budget = createBudget();
  for (const [folder, summary] of walkFolders(summarize, [top])) {
    budget("folders");
    if (except !== undefined && pathBelow(except, folder) !== undefined) continue;
    if (found.hidden.length > 0 && isBelowHidden(found.hidden, folder)) continue;
    if (summary.isOpaque) {
      found.hidden.push({ kind: "hidden-folder", path: folder });
      continue;
    }
    if (summary.hasDotGit) found.dotGits.push(joinName(folder, ".git"));
    for (const name of summary.secretFiles) hide("hidden-file", joinName(folder, name));
    for (const name of summary.secretFolders) hideFolder(joinName(folder, name));
    for (const name of summary.links) hideTarget(joinName(folder, name));
    for (const name of summary.sockets) sockets.push(joinName(folder, name));
    for (const name of summary.guarded) {
      // The file tools stay out of node_modules, but installs and generators have to write there.
      if (name !== "node_modules") found.guarded.push(joinName(folder, name));
    }
  }
  for (const socket of sandbox.hostSockets(sockets, [top])) {
    found.hidden.push({ kind: "hidden-file", path: socket });
  }
  return found;

  /** A link cannot be covered, so what it leads to is. */
  function hideTarget(link: string): void {
    const target = secretBehind(link, top, classify);
    const shown = [top, project.root, ...project.view.allowedRoots];
    if (!target || !shown.some((folder) => pathBelow(folder, target.path))) return;
    if (!target.isFolder) hide("hidden-file", target.path);
    else if (pathBelow(target.path, project.root) === undefined) hide("hidden-folder", target.path);
  }
  function hide(kind: "hidden-file" | "hidden-folder", secret: string): boolean {
    return !isTracked(project, secret) && found.hidden.push({ kind, path: secret }) > 0;
  }
  /** Git would take a tracked file in a hidden folder for deleted, so then each file is judged. */
  function hideFolder(folder: string): void {
    if (hide("hidden-folder", folder)) return;
    const { secretFiles, secretFolders, isOpaque, isMissing } = summarize(folder);
    if (isOpaque || isMissing)
      return void found.hidden.push({ kind: "hidden-folder", path: folder });
    for (const name of secretFiles) hide("hidden-file", joinName(folder, name));
    for (const name of secretFolders) hideFolder(joinName(folder, name));
  }
}

function isBelowHidden(hidden: Mount[], folder: string): boolean {
  return hidden.some(
    (mount) => mount.kind === "hidden-folder" && folder.startsWith(`${mount.path}/`),
  );
}

/**
 * Keeps the folders above the project's mounts from being renamed, or a secret could be moved to
 * where the next survey does not look. The kernel will not rename a mount point, even one that is
 * covered, so the pins go under the project's own mount, where they do not split it into several
 * file systems. `mounts` are outermost first.
 */
export function withPins(root: string, mounts: Mount[]): Mount[] {
  const folders = new Set<string>();
  for (const { path: start } of mounts) {
    for (let at = path.dirname(start); pathBelow(root, at); at = path.dirname(at)) folders.add(at);
  }
  for (const mount of mounts) folders.delete(mount.path);
  if (folders.size === 0) return mounts;
  const pins = [...folders]
    .sort((a, b) => b.length - a.length)
    .map((at): Mount => ({ kind: "empty", path: at }));
  const own = mounts.find((mount) => mount.path === root) ?? { kind: "writable", path: root };
  const isInside = (mount: Mount): boolean => pathBelow(root, mount.path) !== undefined;
  return [
    ...mounts.filter((mount) => !isInside(mount)),
    // Read-only, so that a pin whose folder has gone fails, and does not make that folder anew.
    { kind: "read-only", path: root },
    ...pins,
    own,
    ...mounts.filter((mount) => isInside(mount) && mount !== own),
  ];
}
