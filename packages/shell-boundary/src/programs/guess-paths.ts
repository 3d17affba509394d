import { type Arg, isKnown, literal } from "../words/arg.ts";
import type { PathUse, Reach } from "./usage.ts";

/** After several letters, only these are likelier an absolute path than the rest of "-Isrc/x". */
const WELL_KNOWN = /^\/(?:etc|home|root|Users|tmp|var|usr|opt|dev|proc|mnt|srv|run)(?:\/|$)/;

/** Every path that arguments could hold, for a program whose syntax is not known. */
export function guessPaths(args: readonly Arg[], reach?: Reach): PathUse[] {
  return args.flatMap((arg): PathUse[] => {
    if (arg.kind === "match" || !isKnown(arg)) return [{ arg, access: "maybe", reach }];
    return readings(arg.value).map((value) => ({ arg: literal(value), access: "maybe", reach }));
  });
}

function readings(word: string): string[] {
  const found = new Set([word]);
  const [, letters = ""] = /^-([A-Za-z]{1,16})/.exec(word) ?? [];
  for (let start = 2; start <= letters.length + 1; start++) {
    const rest = word.slice(start);
    if (start === 2 || !rest.startsWith("/") || WELL_KNOWN.test(rest)) found.add(rest);
  }
  // "--out=x" and "if=x", then "--define=key=x".
  for (let rest = word, round = 0; round < 2 && /^[\w.:-]+=/.test(rest); round++) {
    found.add((rest = rest.slice(rest.indexOf("=") + 1)));
  }
  for (const value of found) {
    if (/^(?:@|file:(?:\/\/)?|link:)./.test(value) && found.size < 32) {
      found.add(value.replace(/^(?:@|file:(?:\/\/)?|link:)/, ""));
    }
  }
  found.delete("");
  return [...found];
}
