import { type Arg, isKnown, scriptIn } from "../words/arg.ts";
import { guessPaths } from "./guess-paths.ts";
import { wordSet } from "./table.ts";
import { type Usage, uses } from "./usage.ts";

export const SHELLS = wordSet("ash bash dash ksh sh zsh");

/** Reads `sh -c TEXT`, or a shell that is given a file or its input. */
export function shellUsage(args: readonly Arg[]): Usage {
  const flagAt = args.findIndex(({ value }) => /^-[a-zA-Z]+$/.test(value) && value.includes("c"));
  const script = args.find(
    ({ value }, at) =>
      flagAt >= 0 &&
      at > flagAt &&
      !/^[-+]/.test(value) &&
      !/^[-+]\w*[oO]$/.test(args[at - 1]?.value ?? ""),
  );
  if (script === undefined) return { readOnly: false, paths: uses(args, "maybe") };
  // Text that is partly computed stays among the paths, where no rule covers it.
  const paths = guessPaths(args.filter((arg) => arg !== script || !isKnown(arg)));
  return { readOnly: false, paths, scripts: [scriptIn(script)] };
}
