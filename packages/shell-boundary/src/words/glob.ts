import type { Budget } from "../limits.ts";
import { QUOTED, specialsOf, unescapePattern } from "./pattern.ts";
import { compileWildcard } from "./wildcard.ts";

export function isGlob(pattern: string): boolean {
  if (!/[*?[]/.test(pattern)) return false;
  const specials = specialsOf(pattern);
  const bracket = specials.indexOf("[");
  return /[*?]/.test(specials) || (bracket >= 0 && specials.includes("]", bracket));
}

/**
 * Lists what a glob matches, spelled as bash would pass it on. Links are followed and
 * ".." is left to the OS. Gives `undefined` when the result cannot be told.
 */
export function expandGlob(
  pattern: string,
  namesIn: (folder: string) => string[] | undefined,
  exists: (name: string) => boolean,
  budget: Budget,
): string[] | undefined {
  if (pattern.includes("\\/")) return undefined;
  const segments = pattern.replaceAll(QUOTED, "").split("/");
  let found = [""];
  for (const [index, segment] of segments.entries()) {
    const slash = index < segments.length - 1 ? "/" : "";
    budget("globNames", found.length);
    if (!isGlob(segment)) {
      found = found.map((prefix) => prefix + unescapePattern(segment) + slash);
      continue;
    }
    const matches = compileWildcard(segment);
    if (matches === undefined) return undefined;
    const takesDots = /^\\?\./.test(segment);
    found = found.flatMap((prefix) => {
      const names = namesIn(prefix);
      if (names === undefined) return [];
      budget("globNames", names.length);
      // Before bash 5.2, and in other shells, ".*" matches "." and ".." too.
      const visible = takesDots ? [".", "..", ...names] : names.filter((name) => name[0] !== ".");
      return visible.filter(matches).map((name) => prefix + name + slash);
    });
    // A name that is not UTF-8 cannot be examined, and could be a link.
    if (found.some((name) => name.includes("\ufffd"))) return undefined;
  }
  if (isGlob(segments.at(-1) ?? "")) return found.sort();
  return found.filter(exists).sort();
}
