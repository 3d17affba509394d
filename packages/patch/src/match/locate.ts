import { type ByteString, type Hunk, oldLines } from "../contract/step.ts";
import { Anchors, firstAtLeast, type Section } from "./anchors.ts";
import type { FileLines } from "./file-lines.ts";
import { findRuns } from "./find-runs.ts";
import { isBlank } from "./line-text.ts";
import { ANY_ENDING, EXACT, hasLinesAt, SHIFTED, shiftAt, STAGES } from "./stages.ts";
import type { Placement, Stage } from "./stages.ts";

/** Why a hunk has no single place. */
export type Miss =
  | { why: "absent" | "no-context" | "no-anchor" }
  | { why: "ambiguous"; starts: number[] };

/** A message names this many of the places that an ambiguous hunk or text fits. */
export const MAX_RIVALS = 5;

/** Once this many lines have been tried for a uniform shift, the hunk counts as ambiguous. */
const MAX_SHIFT_LINES = 100_000;

/** Finds where hunks belong in one version of a file. `docs/patches.md` has the rules. */
export class Locator {
  readonly #file: FileLines;
  readonly #hunks: readonly Hunk[];
  readonly #patterns: ByteString[][];
  readonly #anchors: Anchors;
  readonly #runs = new Map<Stage, (hunk: number) => number[]>();
  #contentEnd: number;

  constructor(file: FileLines, hunks: readonly Hunk[]) {
    this.#file = file;
    this.#hunks = hunks;
    this.#patterns = hunks.map(oldLines);
    this.#anchors = new Anchors(file);
    this.#contentEnd = file.count;
    while (this.#contentEnd > 0 && isBlank(file.line(this.#contentEnd - 1))) this.#contentEnd--;
  }

  /** One outcome for each hunk in turn. It stops short once `maxMisses` have no place. */
  locateAll(maxMisses: number): (Placement | Miss)[] {
    const outcomes: (Placement | Miss)[] = [];
    let misses = 0;
    for (const [index, hunk] of this.#hunks.entries()) {
      const outcome = this.#locate(hunk, index);
      outcomes.push(outcome);
      if ("why" in outcome && ++misses === maxMisses) break;
    }
    return outcomes;
  }

  #locate(hunk: Hunk, index: number): Placement | Miss {
    const lines = this.#patterns[index] ?? [];
    if (lines.length === 0) return this.#locateInsertion(hunk);
    // Nobody sees line endings, so they must not draw a hunk from its stated line to a twin.
    const stated = this.#atStatedLine(hunk, lines, [EXACT, ANY_ENDING]);
    if (stated) return stated;

    const sections = hunk.anchors && this.#anchors.sections(hunk.anchors);
    if (sections?.length === 0) return { why: "no-anchor" };
    if (sections === undefined) return this.#search(hunk, index, this.#whole(0));
    const inside = this.#search(hunk, index, sections);
    if (!("why" in inside) || inside.why !== "absent") return inside;
    return this.#search(hunk, index, this.#whole(sections[0]?.start ?? 0));
  }

  #search(hunk: Hunk, index: number, sections: Section[]): Placement | Miss {
    const lines = this.#patterns[index] ?? [];
    for (const stage of STAGES) {
      const stated = this.#atStatedLine(hunk, lines, [stage]);
      if (stated) return stated;
      let fits = this.#fits(hunk, index, stage, sections);
      if (fits.length > 1 && hunk.heading !== undefined) {
        const headed = this.#fits(hunk, index, stage, this.#anchors.sections([hunk.heading]));
        if (headed.length === 1) fits = headed;
      }
      const last = fits.find(({ start }) => start + lines.length === this.#file.count);
      if (hunk.atEnd && last) return last;
      if (fits.length > 1) return { why: "ambiguous", starts: fits.map(({ start }) => start) };
      if (fits[0]) return fits[0];
    }
    return { why: "absent" };
  }

  /** The first few places that touch one of `sections`. */
  #fits(hunk: Hunk, index: number, stage: Stage, sections: Section[]): Placement[] {
    const starts = this.#startsOf(index, stage);
    const length = this.#patterns[index]?.length ?? 0;
    const fits: Placement[] = [];
    let least = hunk.atEnd ? this.#contentEnd - length : 0;
    let trials = 0;
    for (const section of sections) {
      least = Math.max(least, section.start - length + 1);
      for (let at = firstAtLeast(starts, least); fits.length < MAX_RIVALS; at++) {
        const start = starts[at];
        if (start === undefined || start >= section.end) break;
        if (++trials > MAX_RIVALS && stage === SHIFTED && trials * length > MAX_SHIFT_LINES) {
          return starts.slice(0, MAX_RIVALS).map((rival) => ({ hunk, start: rival, stage }));
        }
        const placement = this.#place(hunk, start, stage);
        if (placement) fits.push(placement);
        least = start + 1;
      }
    }
    return fits;
  }

  #atStatedLine(hunk: Hunk, lines: ByteString[], stages: Stage[]): Placement | undefined {
    const { start } = hunk;
    if (start === undefined) return undefined;
    if (hunk.atEnd && start + lines.length < this.#contentEnd) return undefined;
    const stage = stages.find((each) => hasLinesAt(this.#file, lines, start, each));
    return stage && this.#place(hunk, start, stage);
  }

  #place(hunk: Hunk, start: number, stage: Stage): Placement | undefined {
    if (stage !== SHIFTED) return { hunk, start, stage };
    const shift = shiftAt(this.#file, hunk, start);
    return shift && { hunk, start, stage, shift };
  }

  /** A hunk with no old lines fits anywhere, so something else must say where it goes. */
  #locateInsertion(hunk: Hunk): Placement | Miss {
    const { count } = this.#file;
    const at = (start: number): Placement => ({ hunk, start, stage: EXACT });
    if (count === 0) return at(0);
    if (hunk.start !== undefined) return hunk.start <= count ? at(hunk.start) : { why: "absent" };
    if (hunk.atEnd) return at(count);
    if (hunk.anchors === undefined) return { why: "no-context" };
    const starts = this.#anchors.lines(hunk.anchors).slice(0, MAX_RIVALS);
    if (starts[0] === undefined) return { why: "no-anchor" };
    return starts.length === 1 ? at(starts[0] + 1) : { why: "ambiguous", starts };
  }

  #startsOf(index: number, stage: Stage): number[] {
    const runs = this.#runs.get(stage) ?? findRuns(this.#file, this.#patterns, stage.keyOf);
    this.#runs.set(stage, runs);
    return runs(index);
  }

  #whole(start: number): Section[] {
    return [{ start, end: this.#file.count }];
  }
}
