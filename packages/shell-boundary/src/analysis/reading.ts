import type { Budget } from "../limits.ts";
import type { GitUse, HostNeed } from "../programs/usage.ts";
import type { ProjectContext } from "../project/project.ts";
import type { Tracer } from "../project/tracer.ts";
import type { Syntax } from "../syntax/parse.ts";
import type { Arg } from "../words/arg.ts";
import type { CommandFiles } from "../words/expand.ts";
import { type Cause, type Finding, finding, findingKey, type Particulars } from "./findings.ts";
import type { ShellOutcome, Shell } from "./shell.ts";

/** What a command would do, as plain data. It says nothing yet about rungs or rules. */
export interface Analysis {
  steps: CommandStep[];
  findings: Finding[];
}

/** One simple command. */
export interface CommandStep {
  /** As it was written. */
  text: string;
  /** The program and its arguments, after transparent wrappers. */
  argv: readonly Arg[];
  /** Assignments before the program that are not on the harmless list. */
  assignments: string[];
  /** The wrappers that were seen through. */
  wrappers: string[];
  /** "none" is for a `cd` or a plain variable, which are free on every rung. */
  effect: "none" | "reads" | "acts";
  /** Its output is redirected into a file. */
  writesFile: boolean;
  /** Another program starts it, and an allow rule is about that program. */
  isIndirect: boolean;
  /** What its program lacks in the sandbox, in any project. */
  hostNeed: HostNeed | undefined;
  /** The real path that its program starts in, if that is known. */
  folder?: string | undefined;
  git: (GitUse & { folder: string | undefined }) | undefined;
}

export interface Conditions {
  /** Whether it will run in the sandbox, which has its own /tmp and hides untracked secrets. */
  isSandboxed: boolean;
  /** Whether to search folders and history for secrets. It is slow, and bypass has no use for it. */
  seeksSecrets: boolean;
}

/** The state of one analysis while it is under way. */
export interface Reading extends Conditions {
  project: ProjectContext;
  steps: CommandStep[];
  /** By their keys, since a loop meets the same one many times. */
  findings: Map<string, Finding>;
  /** Where this process finds what the command has at an absolute path. */
  locate: (absolute: string) => string;
  files: CommandFiles;
  /** How many times the loops around this point have it read. */
  turns: number;
  budget: Budget;
  trace: Tracer;
  depth: number;
  /** The text that the positions in the current syntax tree refer to. */
  source: string;
  isIndirect: boolean;
  /** The shells in which "break" or "continue" ran. */
  jumps: Shell[];
  /** The shells in which an error may have made bash drop the rest of a line and go on to the next. */
  aborts: Shell[];
  hasCdPath: boolean;
  /** How many times `cd` or its kin have been read. */
  moves: number;
  /** Whether the current part, or any so far, runs beside the commands that follow it. */
  overlaps: { now: boolean; ever: boolean };
  /** What earlier steps may have done to the tree. */
  disk: {
    isChanged: boolean;
    /** By a program other than mkdir. */
    mayHaveLinks: boolean;
    madeFolders: Set<string>;
    /** Where mv, cp or ln may have put a link. */
    newLinks: Set<string>;
  };
  /** Reads a nested script. It is passed along because scripts and words contain each other. */
  readScript: (script: Syntax.ParsedScript | string, shell: Shell) => ShellOutcome;
}

/** Records a finding about one part of the command. */
export function addFinding(
  reading: Reading,
  cause: Cause,
  step: string,
  about?: Particulars,
): void {
  const found = finding(cause, step, about);
  reading.findings.set(findingKey(found), found);
}

export function reportIfLost(reading: Reading, { folders }: Shell, text: string): void {
  if (folders.length === 0) addFinding(reading, "runs-in-unknown", text);
}

export function newStep(
  { isIndirect }: Reading,
  text: string,
  effect: CommandStep["effect"],
  argv: readonly Arg[] = [],
): CommandStep {
  return {
    text,
    argv,
    effect,
    isIndirect,
    assignments: [],
    wrappers: [],
    writesFile: false,
    hostNeed: undefined,
    git: undefined,
  };
}

/** Reads a part that runs beside later commands, which may change the tree under it. */
export function overlapping<Result>({ overlaps }: Reading, read: () => Result): Result {
  const before = overlaps.now;
  overlaps.now = overlaps.ever = true;
  const result = read();
  overlaps.now = before;
  return result;
}
