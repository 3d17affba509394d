import { type Budget, LimitError, LIMITS } from "../limits.ts";
import { specialsOf } from "./pattern.ts";

/** Whether bash might expand braces in this pattern. */
export function hasBraces(pattern: string): boolean {
  if (!pattern.includes("{")) return false;
  const specials = specialsOf(pattern);
  return /,|\.\./.test(specials.slice(specials.indexOf("{") + 1, specials.lastIndexOf("}") + 1));
}

/**
 * Expands `{a,b}` and `{1..3}`. Bash has odd rules for braces that are unbalanced or hold neither,
 * so a pattern with any of those gives `undefined`.
 */
export function expandBraces(pattern: string, budget: Budget): string[] | undefined {
  const specials = specialsOf(pattern);
  let at = 0;

  const sequence = (depth: number): string[] | undefined => {
    if (depth > LIMITS.nesting) throw new LimitError("nesting");
    let words = [""];
    while (at < pattern.length && !(depth > 0 && ",}".includes(specials.charAt(at)))) {
      if (specials[at] === "}") return undefined;
      const endings = specials[at] === "{" ? group(depth + 1) : [plainText()];
      if (endings === undefined) return undefined;
      budget("words", words.length * (endings.length - 1));
      budget("expandedCharacters", words.length * endings.join("").length);
      words = words.flatMap((word) => endings.map((ending) => word + ending));
    }
    return words;
  };
  const plainText = (): string => {
    const start = at++;
    while (at < pattern.length && !"{},".includes(specials.charAt(at))) at++;
    return pattern.slice(start, at);
  };
  const group = (depth: number): string[] | undefined => {
    const start = at + 1;
    const choices: string[][] = [];
    do {
      at++;
      const choice = sequence(depth);
      if (choice === undefined || at === pattern.length) return undefined;
      choices.push(choice);
    } while (specials[at] === ",");
    const inside = pattern.slice(start, at++);
    return choices.length > 1 ? choices.flat() : range(inside);
  };
  return sequence(0);
}

function range(text: string): string[] | undefined {
  const isLetters = /^(?:[a-z]\.\.[a-z]|[A-Z]\.\.[A-Z])$/.test(text);
  if (!isLetters && !/^\d{1,15}\.\.\d{1,15}$/.test(text)) return undefined;
  const ends = text.split("..");
  const [from = 0, to = 0] = ends.map((end) => (isLetters ? end.charCodeAt(0) : Number(end)));
  const length = Math.abs(to - from) + 1;
  if (length > LIMITS.words) throw new LimitError("words");
  const isPadded = ends.some((end) => /^0\d/.test(end));
  const width = isPadded ? Math.max(...ends.map((end) => end.length)) : 0;
  return Array.from({ length }, (_, step) => {
    const value = from + step * Math.sign(to - from);
    return isLetters ? String.fromCharCode(value) : String(value).padStart(width, "0");
  });
}
