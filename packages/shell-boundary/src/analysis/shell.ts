import type { WordScope } from "../words/expand.ts";
import type { ProjectContext } from "../project/project.ts";

/** What is known about the shell at one point in a script. */
export interface Shell {
  /** Every folder that it may be in. None means that the folder is not known. */
  folders: readonly WorkingFolder[];
  /** The variables whose values are certain. */
  variables: ReadonlyMap<string, string>;
  /** No run gets here. What follows is judged all the same, but does not cloud other paths. */
  isUnreachable: boolean;
}

export interface WorkingFolder {
  /** The path as bash spells it in $PWD, links and all. */
  logical: string;
  physical: string;
  /** Where "cd -" leads. */
  previous?: WorkingFolder | undefined;
  /** Where "popd" leads. */
  pushed?: WorkingFolder | undefined;
}

/** The shell after a command that succeeded, and after one that failed. */
export interface ShellOutcome {
  ok: Shell;
  failed: Shell;
}

/** With more candidates than this, the folder counts as not known. */
const MAX_FOLDERS = 16;

export function either(shell: Shell): ShellOutcome {
  return { ok: shell, failed: shell };
}

export function unreachable(shell: Shell): Shell {
  return { ...shell, isUnreachable: true };
}

export function lost(shell: Shell): Shell {
  return { ...shell, folders: [], variables: new Map() };
}

export function after({ ok, failed }: ShellOutcome): Shell {
  return merge(ok, failed);
}

/** What holds whichever of two paths was taken. Gives `a` itself when `b` adds nothing. */
export function merge(a: Shell, b: Shell): Shell {
  if (a === b || (b.isUnreachable && !a.isUnreachable)) return a;
  if (a.isUnreachable && !b.isUnreachable) return b;
  const keys = new Set(a.folders.map(keyOf));
  const all = [...a.folders, ...b.folders.filter((here) => !keys.has(keyOf(here)))];
  const isKnown = a.folders.length > 0 && b.folders.length > 0 && all.length <= MAX_FOLDERS;
  const folders = isKnown ? all : [];
  const shared = [...a.variables].filter(([name, value]) => b.variables.get(name) === value);
  if (folders.length === a.folders.length && shared.length === a.variables.size) return a;
  return { folders, variables: new Map(shared), isUnreachable: a.isUnreachable };
}

function keyOf(here: WorkingFolder | undefined): string {
  if (here === undefined) return "";
  return [here.logical, here.physical, here.previous?.logical, keyOf(here.pushed)].join("\0");
}

/** Only so many values are kept, which bounds the cost of copying them. */
const MAX_VARIABLES = 64;

export function assign(shell: Shell, name: string, value: string | undefined): Shell {
  const variables = new Map(shell.variables);
  if (value === undefined || variables.size >= MAX_VARIABLES) variables.delete(name);
  else variables.set(name, value);
  return { ...shell, variables };
}

export function wordScopeAt(
  { budget, files, project }: Pick<WordScope, "budget" | "files"> & { project: ProjectContext },
  shell: Shell,
  here: WorkingFolder | undefined,
): WordScope {
  const lookup = (name: string): string | undefined => {
    if (name === "PWD") return here?.logical;
    return shell.variables.get(name) ?? (name === "HOME" ? project.env.HOME : undefined);
  };
  return { lookup, folder: here?.physical, budget, files };
}
