// What the recording for undo leaves out. @x/patch records by these rules, and the shell's gate
// asks by them before a deletion, so the two must agree.
import path from "node:path";
import { pathBelow } from "@x/paths";

/** Larger files are mostly data or build output, and would crowd everything else out of history. */
export const MAX_RECORDED_BYTES: number = 10 * 1024 * 1024;

interface Patterns {
  test: (path: string) => { ignored: boolean; unignored: boolean };
}

/** The default export of the `ignore` package. Callers bring it, since this layer depends on nothing. */
type Ignore = (options: object) => { add: (text: string) => Patterns };

/** The patterns of one folder, on top of those of the folders above it. They never change. */
export interface IgnoreRules {
  /** The folder's absolute path. */
  base: string;
  text: string;
  patterns: Patterns;
  outer: IgnoreRules | undefined;
}

/** Adds a folder's patterns. If nothing differs from `previous`, that same object is given. */
export function addIgnoreRules(
  ignore: Ignore,
  { outer, base, text }: Omit<IgnoreRules, "patterns">,
  previous?: IgnoreRules,
): IgnoreRules | undefined {
  if (!/^[^#\r\n]/m.test(text)) return outer;
  for (let known = previous; known; known = known.outer) {
    if (known.base === base && known.text === text && known.outer === outer) return known;
  }
  const patterns = ignore({ ignorecase: false, allowRelativePaths: true });
  return { base, text, outer, patterns: patterns.add(text.replace(/^\ufeff/, "")) };
}

/** The innermost folder that has a pattern for the path decides, as in git. */
export function isIgnoredBy(
  rules: IgnoreRules | undefined,
  absPath: string,
  isFolder: boolean,
): boolean {
  for (let level = rules; level; level = level.outer) {
    const { ignored, unignored } = level.patterns.test(
      pathBelow(level.base, absPath) + (isFolder ? "/" : ""),
    );
    if (ignored || unignored) return ignored;
  }
  return false;
}

/**
 * The ignore files that reach `root` from outside it, weakest first: the user's own, and those of a
 * repository that the root is a subfolder of.
 */
export function outerIgnoreFiles(
  root: string,
  { workTree, commonDir }: { workTree: string; commonDir: string },
  configHome: string,
): { base: string; file: string }[] {
  const above = [];
  for (let base = root; pathBelow(workTree, base);) {
    base = path.dirname(base);
    above.unshift({ base, file: path.join(base, ".gitignore") });
  }
  const own = { base: workTree, file: path.join(configHome, "git/ignore") };
  const excludes = { base: workTree, file: path.join(commonDir, "info/exclude") };
  return above.length === 0 ? [own] : [own, excludes, ...above];
}
