import {
  createPathClassifier,
  homeFolder,
  type PathClassifier,
  pathBelow,
  stateFolder,
} from "@x/paths";
import type { PathOptions } from "@x/paths";
import { realPath } from "@x/paths/internal";
import { createView, type Environment, findOnPath, type View } from "@x/sandbox";
import { isSystemBin } from "@x/sandbox/internal";
import type { ShellBoundaryOptions } from "../contract.ts";
import { resolveRoot } from "./cwd.ts";
import { commandEnvironment } from "./environment.ts";
import { createSummarizer, type Summarizer } from "./folder-summary.ts";

/** What a boundary knows about its root and its machine. All of it is fixed at creation. */
export interface ProjectContext {
  root: string;
  home: string;
  /** Where git looks for the user's own files, below "git/". */
  configHome: string;
  stateFolder: string;
  pathOptions: PathOptions;
  classify: PathClassifier;
  summarize: Summarizer;
  env: Environment;
  /** What a sandboxed command sees of the host. */
  view: View;
  /** The folders on `PATH` that are in the project, where an agent could plant its own "ls". */
  localPath: string[];
  /** Finds a program on `PATH`, but never in the project. */
  findProgram: (name: string) => string | undefined;
}

export function openProjectContext(options: ShellBoundaryOptions): ProjectContext {
  const root = resolveRoot(options.root);
  const env = commandEnvironment(options.env ?? process.env, options.passEnv);
  const { secretPaths, protectedPaths, exemptPaths, stateDir } = options;
  const pathOptions = { secretPaths, protectedPaths, exemptPaths, stateDir };
  const classify = createPathClassifier(root, pathOptions);
  const real = (folder: string): string => realPath(folder) ?? folder;
  const home = real(env.HOME ?? homeFolder());
  const folders = env.PATH?.split(":") ?? [];
  // A root such as "/" holds the system's own programs, which nobody planted.
  const isLocal = (folder: string): boolean =>
    pathBelow(root, real(folder)) !== undefined && !isSystemBin(folder);
  const localPath = folders.filter(isLocal);
  const outerPath = folders.filter((folder) => !localPath.includes(folder));
  const programs = new Map<string, string | undefined>();

  return {
    root,
    home,
    configHome: env.XDG_CONFIG_HOME || `${home}/.config`,
    stateFolder: stateFolder(root, stateDir),
    pathOptions,
    classify,
    summarize: createSummarizer(root, classify),
    env,
    view: createView({ root, env, allowedRoots: options.allowedRoots, ...pathOptions }),
    localPath,
    findProgram(name) {
      if (!programs.has(name)) programs.set(name, findOnPath(name, outerPath));
      return programs.get(name);
    },
  };
}
