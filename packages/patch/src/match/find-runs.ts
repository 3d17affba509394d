import type { ByteString } from "../contract/step.ts";
import type { FileLines } from "./file-lines.ts";

/** A state of the automaton: some patterns start with the lines that lead here. */
interface State {
  /** The last of those lines. */
  key: ByteString;
  /** Nearly every state has one successor, and a Map for each would take most of the memory. */
  next: State | Map<ByteString, State> | undefined;
  /** The longest proper suffix of those lines that is a state too. */
  fallback: State | undefined;
  /** The longest whole pattern that those lines end with. */
  longest: Found | undefined;
}

interface Found {
  /** Where this pattern ends, and no longer pattern does. */
  ends: number[];
  /** The patterns that have this one as their longest proper suffix. */
  longer: Found[];
  starts?: number[];
}

/**
 * Looks for many runs of lines in one pass over a file (Aho-Corasick, with a line for a letter).
 * Time is linear in the file plus the patterns, however alike the lines are.
 *
 * @param keyOf reduces a line to what must be equal.
 * @returns a lookup of the lines at which the pattern of a given index starts, in order.
 */
export function findRuns(
  file: FileLines,
  patterns: readonly (readonly ByteString[])[],
  keyOf: (line: ByteString) => ByteString,
): (pattern: number) => number[] {
  const root = newState("");
  const results = patterns.map((lines) => insert(root, lines.map(keyOf)));
  linkFallbacks(root);

  let state = root;
  for (let index = 0; index < file.count; index++) {
    state = advance(state, keyOf(file.line(index))) ?? root;
    state.longest?.ends.push(index + 1);
  }
  return (pattern) => {
    const found = results[pattern];
    if (found === undefined) return [];
    return (found.starts ??= startsOf(found, patterns[pattern]?.length ?? 0));
  };
}

function newState(key: ByteString): State {
  return { key, next: undefined, fallback: undefined, longest: undefined };
}

function successor({ next }: State, key: ByteString): State | undefined {
  if (next instanceof Map) return next.get(key);
  return next?.key === key ? next : undefined;
}

function insert(root: State, keys: ByteString[]): Found | undefined {
  if (keys.length === 0) return undefined;
  let state = root;
  for (const key of keys) state = successor(state, key) ?? addSuccessor(state, newState(key));
  return (state.longest ??= { ends: [], longer: [] });
}

function addSuccessor(state: State, added: State): State {
  const { next } = state;
  if (next instanceof Map) next.set(added.key, added);
  else state.next = next ? new Map([next, added].map((each) => [each.key, each])) : added;
  return added;
}

function linkFallbacks(root: State): void {
  const queue = [root];
  for (const { next, fallback } of queue) {
    for (const child of next instanceof Map ? next.values() : next ? [next] : []) {
      child.fallback = advance(fallback, child.key) ?? root;
      if (child.longest) child.fallback.longest?.longer.push(child.longest);
      else child.longest = child.fallback.longest;
      queue.push(child);
    }
  }
}

function advance(from: State | undefined, key: ByteString): State | undefined {
  for (let state = from; state !== undefined; state = state.fallback) {
    const next = successor(state, key);
    if (next) return next;
  }
  return undefined;
}

function startsOf(pattern: Found, length: number): number[] {
  const starts: number[] = [];
  const queue = [pattern];
  for (const found of queue) {
    for (const end of found.ends) starts.push(end - length);
    for (const longer of found.longer) queue.push(longer);
  }
  return starts.sort((a, b) => a - b);
}
