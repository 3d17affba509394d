import { type ByteString, type Hunk, newLines, oldLines } from "../contract/step.ts";
import { type PatchSafetyError, refusal, refuseAll } from "../error.ts";
import { keepingBom, MAX_MISSES } from "./apply-hunks.ts";
import { explainMiss } from "./explain.ts";
import { FileLines } from "./file-lines.ts";
import { findRuns } from "./find-runs.ts";
import { Locator } from "./locate.ts";
import { applySplices, toSplices } from "./splice.ts";
import { EXACT, type Placement, STAGES } from "./stages.ts";

/** Blocks that build on each other cost a pass over the file each. This bounds that work. */
const MAX_LINES_PASSED = 30_000_000;

/**
 * Applies SEARCH/REPLACE blocks in order, each to what the ones before it left. Blocks that have
 * nothing to do with each other, as is usual, share one pass over the file.
 */
export function applyBlocks(
  text: ByteString,
  blocks: readonly Hunk[],
  subject: string,
): ByteString {
  const problems: PatchSafetyError[] = [];
  let linesPassed = 0;

  const apply = (body: ByteString, from: number, to: number): ByteString => {
    if (problems.length >= MAX_MISSES) return body;
    const file = new FileLines(body);
    if ((linesPassed += file.count) > MAX_LINES_PASSED) {
      throw refusal("PATCH_SIZE", `${subject}: too many blocks build on each other. Merge them.`);
    }
    const batch = blocks.slice(from, to);
    const outcomes = new Locator(file, batch).locateAll(1);
    const placements = outcomes.filter((outcome) => "hunk" in outcome);
    if (placements.length === batch.length && areApart(placements)) {
      const result = applySplices(
        file,
        toSplices(file, placements, () => false),
      );
      if (batch.length === 1 || !madeNewMatches(result, placements)) return result;
    }
    const [block, miss] = [batch[0], outcomes[0]];
    if (batch.length === 1 && block && miss && "why" in miss) {
      const name = `${subject}: block ${from + 1}`;
      problems.push(
        miss.why === "no-context" ? notEmpty(name) : explainMiss(file, block, miss, name),
      );
      return body;
    }
    const middle = (from + to) >>> 1;
    return apply(apply(body, from, middle), middle, to);
  };

  const result = keepingBom(text, blocks, (body) => apply(body, 0, blocks.length));
  refuseAll(problems);
  return result;
}

function notEmpty(name: string): PatchSafetyError {
  return refusal(
    "TARGET_EXISTS",
    `${name} has an empty SEARCH, which creates a file, but this file has content. Search for the lines to replace.`,
  );
}

/** Sorts the placements, and tells whether no two of them share a line. */
function areApart(placements: Placement[]): boolean {
  placements.sort((a, b) => a.start - b.start);
  let end = 0;
  return placements.every(({ hunk, start }) => {
    const { length } = oldLines(hunk);
    const isApart = start >= end && (length > 0 || placements.length === 1);
    end = start + length;
    return isApart;
  });
}

/** Whether some block's search now fits outside its own replacement, so that order could matter. */
function madeNewMatches(result: ByteString, placements: readonly Placement[]): boolean {
  const loosest = STAGES.findLast((stage) => placements.some((each) => each.stage === stage));
  const searches = placements.map(({ hunk }) => oldLines(hunk));
  const find = findRuns(new FileLines(result), searches, (loosest ?? EXACT).keyOf);
  let growth = 0;
  return placements.some(({ hunk, start }, index) => {
    const [from, oldLength] = [start + growth, searches[index]?.length ?? 0];
    const newLength = newLines(hunk).length;
    growth += newLength - oldLength;
    return find(index).some((at) => at < from || at + oldLength > from + newLength);
  });
}
