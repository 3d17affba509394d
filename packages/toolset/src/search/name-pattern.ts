import picomatch from "picomatch";
import { z } from "zod";
import { Refusal } from "../refusal.ts";

/** Each further star multiplies the time that a failing match can take. */
const MAX_STARS = 10;
const MAX_LENGTH = 1000;
const MAX_CHOICES = 1000;

export const namePattern: z.ZodString = z
  .string()
  .refine((text) => text.length <= MAX_LENGTH, `may have at most ${MAX_LENGTH} characters`)
  .refine((text) => !text.includes("\0"), "must not hold a NUL")
  .refine(
    (text) => text.split(/\*+/).length <= MAX_STARS + 1,
    `may have at most ${MAX_STARS} wildcards`,
  );

const BRACKETS = /(?<!\\)[[\]]/g;
/** The brackets in a folder's name, and those of a catch-all route such as "[...slug].tsx". */
const ROUTE_BRACKETS = /(?<!\\)(?:[[\]](?=.*\/)|\[+\.\.\.[^\]]*\]+)/g;

/**
 * Compiles a glob. Brackets match as a set of characters or as themselves, as in "app/[id]/", and
 * an accent matches in either Unicode form.
 */
export function compileGlob(glob: string): (path: string) => boolean {
  // Parentheses, bars and "!" mean themselves, as in "app/(admin)". picomatch would read a regex.
  const asSets = glob.normalize().replace(/(?<!\\)[()|+]/g, "\\$&");
  const literal = (text: string): string => text.replace(BRACKETS, "\\$&");
  const readings = new Set([asSets, asSets.replace(ROUTE_BRACKETS, literal), literal(asSets)]);
  const options = { dot: true, noextglob: true, nonegate: true, posix: true, flags: "s" };
  const isMatch = picomatch([...readings], options);
  return (path) => isMatch(path.normalize());
}

/** The globs that one stands for, as "{a,b}.md" does for "a.md" and "b.md". */
export function globChoices(glob: string): Set<string> {
  const globs = new Set([glob]);
  for (const each of globs) {
    const [, before, choices, after] = /^(.*)(?<!\\)\{([^{},]*,[^{}]*)\}(.*)$/s.exec(each) ?? [];
    if (choices === undefined) continue;
    globs.delete(each);
    for (const choice of choices.split(",")) globs.add(`${before}${choice}${after}`);
    if (globs.size > MAX_CHOICES)
      throw new Refusal(
        "INVALID_INPUT",
        `The pattern's braces give over ${MAX_CHOICES} choices. Use fewer.`,
      );
  }
  return globs;
}
