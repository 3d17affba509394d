import { quote } from "@x/paths";
import type { Budget } from "../limits.ts";
import type { GitUse } from "../programs/usage.ts";
import type { Project } from "../project/project.ts";
import type { Tracer } from "../project/tracer.ts";
import type { Syntax } from "../syntax/parse.ts";
import type { Arg } from "../words/arg.ts";
import type { Outcome, Shell } from "./shell.ts";

/** What a command would do, as plain data. It says nothing yet about rungs or rules. */
export interface Analysis {
  steps: Step[];
  /** Reasons, each with the concern that it raises. */
  findings: Map<string, Concern>;
}

/**
 * - "floor": never runs.
 * - "unread": a limit stopped the reading, so deny rules and the floor were not fully checked.
 * - "outside", "secret", "protected": always asks, and would fail in the sandbox.
 * - "unsure": always asks, and the sandbox can still hold it.
 * - "unknowable": no rule or rater can vouch for it.
 */
export type Concern =
  | "floor"
  | "unread"
  | "outside"
  | "secret"
  | "protected"
  | "unsure"
  | "unknowable";

/** One simple command. */
export interface Step {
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
  deletions: Deletion[];
  git: (GitUse & { folder: string | undefined }) | undefined;
}

export interface Deletion {
  path: string;
  include: string[] | undefined;
}

export interface Conditions {
  /** Whether the sandbox will hide the secrets that git does not track. */
  isSandboxed: boolean;
  /** Whether to search folders and history for secrets. It is slow, and bypass has no use for it. */
  seeksSecrets: boolean;
}

/** The state of one analysis while it is under way. */
export interface Reading extends Analysis, Conditions {
  project: Project;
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
  /** Whether the current part, or any so far, runs beside the commands that follow it. */
  overlaps: { now: boolean; ever: boolean };
  /** What earlier steps may have done to the tree. */
  disk: {
    isChanged: boolean;
    /** By a program other than mkdir. */
    mayHaveLinks: boolean;
    madeFolders: Set<string>;
    /** Where mv, cp or ln may have put a link. */
    planted: Set<string>;
  };
  /** Reads a nested script. It is passed along because scripts and words contain each other. */
  readScript: (script: Syntax.ParsedScript | string, shell: Shell) => Outcome;
}

/** Records a finding about one part of the command. `what` ends the sentence. */
export function report(reading: Reading, concern: Concern, text: string, what: string): void {
  reading.findings.set(`${excerpt(text)} ${what}.`, concern);
}

export function reportIfLost(reading: Reading, { places }: Shell, text: string): void {
  if (places.length === 0) report(reading, "unsure", text, "runs in a folder that is not known");
}

/** Quotes enough of a text to find it in the command. */
export function excerpt(text: string): string {
  return quote(text.length > 120 ? `${text.slice(0, 117)}...` : text);
}

export function newStep(
  { isIndirect }: Reading,
  text: string,
  effect: Step["effect"],
  argv: readonly Arg[] = [],
): Step {
  return {
    text,
    argv,
    effect,
    isIndirect,
    assignments: [],
    wrappers: [],
    writesFile: false,
    deletions: [],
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
