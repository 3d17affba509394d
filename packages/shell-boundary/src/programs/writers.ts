import { type Arg, isKnown, isOperand, literal } from "../words/arg.ts";
import { flagValues, hasFlag, parseArgs } from "./flags.ts";
import { guessPaths } from "./guess-paths.ts";
import { type PathUse, type Usage, uses } from "./usage.ts";

interface WritingProgram {
  flags: string;
  /** What it does to its operands. */
  access: PathUse["access"];
  /** The last operand is where the others go. */
  hasTarget?: boolean;
}

const RECURSIVE = "-rR --recursive";
const TARGET = "-finvT -t> --target-directory> --force --verbose --no-clobber";
const OWNER: WritingProgram = { flags: `-fhv ${RECURSIVE}`, access: "write" };
const DELETES: WritingProgram = {
  flags: `-dfiIv ${RECURSIVE} --force --verbose`,
  access: "delete",
};

/** Programs that are known to change their operands. None of them ever counts as read-only. */
export const WRITERS: Readonly<Record<string, WritingProgram>> = {
  chgrp: OWNER,
  chmod: { flags: "-fvwxR --recursive", access: "write" },
  chown: OWNER,
  cp: { flags: `-aLpu --archive ${RECURSIVE} ${TARGET}`, access: "read", hasTarget: true },
  dd: { flags: "", access: "write" },
  install: { flags: `-D -m= ${TARGET}`, access: "read", hasTarget: true },
  ln: { flags: `-s --symbolic ${TARGET}`, access: "move", hasTarget: true },
  mkdir: { flags: "-pv -m= --parents --verbose --mode=", access: "write" },
  mv: { flags: `-u ${TARGET}`, access: "move", hasTarget: true },
  rimraf: DELETES,
  rm: DELETES,
  rmdir: { flags: "-pv --parents", access: "delete" },
  rsync: { flags: `-avzqhuP --archive ${RECURSIVE}`, access: "read", hasTarget: true },
  shred: { flags: "-fuvz -n=", access: "delete" },
  tee: { flags: "-ai --append", access: "write" },
  touch: { flags: "-achm -d= -t= -r<", access: "write" },
  truncate: { flags: "-c -s= --size=", access: "write" },
  unlink: { flags: "", access: "delete" },
};

export function writerUsage(name: string, writer: WritingProgram, args: readonly Arg[]): Usage {
  if (name === "dd") return { readOnly: false, paths: args.flatMap(ddPath) };
  const parsed = parseArgs(args, writer.flags);
  const isUnclear = parsed.unknown.length > 0;
  const descends =
    ["mv", "rimraf"].includes(name) ||
    (isUnclear && !["mkdir", "touch", "rmdir"].includes(name)) ||
    hasFlag(parsed, "-R", "--recursive", "--archive") ||
    (name !== "touch" && name !== "tee" && hasFlag(parsed, "-r", "-a"));
  const followsLinks = writer.access === "read" && (isUnclear || hasFlag(parsed, "-L"));
  const sources = [...parsed.operands];
  const [folder] = flagValues(parsed, "-t", "--target-directory");
  const target = writer.hasTarget ? (folder ?? (sources.length > 1 && sources.pop())) : undefined;
  const paths = [
    ...parsed.paths,
    ...guessPaths(parsed.unknown),
    // To a BSD tool, as in "touch a -d ../b", a late flag's value is one more operand.
    ...uses(parsed.late.filter(isOperand), writer.hasTarget ? "write" : writer.access),
    // An unknown flag may have made any operand the target.
    ...uses(isUnclear && writer.hasTarget ? sources : [], "write"),
    ...uses(sources, writer.access, descends ? { followsLinks } : undefined),
  ];
  if (!writer.hasTarget) return { readOnly: false, paths };
  // If the target is a folder, each source lands in it under its own name, which may be a link.
  const into = target || literal(".");
  const landings = sources
    .filter((source) => isKnown(source) && isKnown(into))
    .map(({ value }) => literal(`${into.value}/${value.split("/").findLast(Boolean) ?? ""}`));
  const overwrites = name === "mv" || !descends ? undefined : { followsLinks: true };
  const written = [...uses([into], "write"), ...uses(landings, "write", overwrites)];
  return { readOnly: false, paths: [...paths, ...written] };
}

function ddPath(arg: Arg): PathUse[] {
  if (!/^[io]f=/.test(arg.value)) return guessPaths([arg]);
  const access = arg.value.startsWith("o") ? "write" : "read";
  return [{ arg: { ...arg, value: arg.value.slice(3) }, access }];
}
