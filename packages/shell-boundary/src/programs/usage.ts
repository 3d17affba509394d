import type { Arg } from "../words/arg.ts";

/** What one program will do with its arguments, told from their text alone. */
export interface Usage {
  /** True when the program is known to change nothing, given that its paths are acceptable. */
  readOnly: boolean;
  paths: PathUse[];
  /** Folders that it moves to before it starts, each relative to the one before. */
  chdirs?: Arg[];
  /** It changes nothing, but only the sandbox keeps credentials out of what it prints. */
  readOnlyIfSandboxed?: boolean;
  unknowable?: Obscurity | undefined;
  hostNeed?: HostNeed | undefined;
  /** Other commands that it starts. */
  commands?: Arg[][];
  /** Shell text that it runs. */
  scripts?: string[];
  git?: GitUse | undefined;
}

/** Why the effect of a command line cannot be told from its words. */
export type Obscurity =
  | "computed-program"
  | "hides-command"
  | "changes-shell"
  | "changes-options"
  | "runs-text"
  | "sources-file"
  | "may-assign"
  | "tests-computed-value"
  | "evaluates-name"
  | "computed-find-word"
  | "builds-from-names"
  | "folders-from-file"
  | "unclear-sed"
  | "shows-binary-files";

/** What a program lacks in the sandbox. */
export type HostNeed =
  | "needs-network"
  | "needs-login"
  | "needs-machine"
  | "needs-git-settings"
  | "needs-signing-key";

export interface PathUse {
  arg: Arg;
  /** "list" sees names and sizes only. "maybe" is an argument that need not be a path at all. */
  access: "list" | "read" | "write" | "move" | "delete" | "maybe";
  /** Set when the program descends into a folder. */
  reach?: Reach | undefined;
}

/** Which files a recursive program gets to. The wildcards test single names. */
export interface Reach {
  followsLinks?: boolean;
  /** It opens a link that it selects, but does not descend through others. */
  opensLinks?: boolean;
  /** As ripgrep does, which also leaves installed dependencies alone. */
  skipsHidden?: boolean;
  trackedOnly?: boolean;
  include?: string[] | undefined;
  exclude?: string[];
  excludeFolders?: string[];
}

export interface GitUse {
  subcommand: string;
  /**
   * - "reads": leaves the repository alone.
   * - "adds": a plain `add` or `commit`, which loses nothing.
   * - "writes": any other change to the repository.
   */
  effect: "reads" | "adds" | "writes";
  /** It writes the repository's own settings, or removes a folder that holds some. */
  changesSettings?: boolean;
  /** The worktree that it removes, as written. */
  removesWorktree?: string | undefined;
  /** It may change files anywhere in the work tree, whatever folder it runs in. */
  changesWholeTree?: boolean;
  /** The setting that makes it sign what it creates. */
  signsIf?: string | undefined;
  /** Matches the keys of the settings whose values it prints. */
  printsSettings?: RegExp | undefined;
  /** Whether it may print the contents of files. */
  printsContents: boolean;
  /** Its flags show that it prints no line of a file after all, as with `log --oneline`. */
  printsNoLines?: boolean;
  /** It compares paths on disk, as git also does outside a repository. */
  skipsIndex: boolean;
  /** Operands that may name objects, such as "HEAD:.env". */
  objects: string[];
}

export function uses(args: readonly Arg[], access: PathUse["access"], reach?: Reach): PathUse[] {
  return args.map((arg) => ({ arg, access, reach }));
}
