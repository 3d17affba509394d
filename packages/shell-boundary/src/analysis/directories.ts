import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { joinName } from "../project/folder-summary.ts";
import { type Arg, literal, valueOf } from "../words/arg.ts";
import { classAt, follow, isInScratch, looksInside, type CommandSite } from "./paths.ts";
import { type Reading, addFinding } from "./reading.ts";
import {
  either,
  lost,
  type ShellOutcome,
  type WorkingFolder,
  type Shell,
  unreachable,
} from "./shell.ts";

/** Follows `cd`, `pushd` or `popd` from one folder, which is all that `shell` holds. */
export function changeDirectory(
  reading: Reading,
  text: string,
  argv: readonly Arg[],
  shell: Shell,
): ShellOutcome {
  const [from] = shell.folders;
  reading.moves++;
  const targets = destinations(reading, text, argv, from);
  if (targets === undefined) {
    addFinding(reading, "moves-to-unknown", text);
    return either(lost(shell));
  }
  const name = argv[0]?.value;
  const previous = from && { logical: from.logical, physical: from.physical };
  const pushed = name === "pushd" ? from : name === "popd" ? from?.pushed?.pushed : from?.pushed;
  const entered = (folders: WorkingFolder[]): Shell => ({
    ...shell,
    folders: folders.map((here) => ({
      logical: here.logical,
      physical: here.physical,
      previous,
      pushed,
    })),
  });

  const { disk } = reading;
  const existing = targets.filter(
    ({ physical }) => isFolder(reading.locate(physical)) || disk.madeFolders.has(physical),
  );
  if (existing.length === 0 && disk.mayHaveLinks) {
    addFinding(reading, "moves-to-unmade", text);
    // Only the sandbox can clear it now, and what follows is best judged from where it means to be.
    return reading.isSandboxed ? { ok: entered(targets), failed: shell } : either(lost(shell));
  }
  if (existing.length === 0) return { ok: unreachable(entered(targets)), failed: shell };
  const isCertain =
    !disk.isChanged &&
    !reading.overlaps.now &&
    existing.length === targets.length &&
    targets.length === 1;
  return { ok: entered(existing), failed: isCertain ? unreachable(shell) : shell };
}

function destinations(
  reading: Reading,
  text: string,
  argv: readonly Arg[],
  from: WorkingFolder | undefined,
): WorkingFolder[] | undefined {
  const [name, ...words] = argv.map(valueOf);
  const flag = name === "cd" && /^-[LP-]$/.test(words[0] ?? "") ? words.shift() : undefined;
  if (words.length > (name === "popd" ? 0 : 1) || reading.hasCdPath) return undefined;
  let [target] = words;
  if (name === "popd") target = from?.pushed?.logical;
  else if (name === "cd" && words.length === 0) target = reading.project.home;
  else if (target === "-") target = from?.previous?.logical;
  if (target === undefined || /^(?:[-+]|$)/.test(target)) return undefined;
  const base = target.startsWith("/") ? { logical: "/", physical: "/" } : from;
  if (base === undefined) return undefined;

  // Bash collapses ".." by spelling first. Only if that fails does it hand the path to the OS.
  const site = { text, folder: base.physical };
  const bySystem = enter(reading, site, literal(target));
  if (bySystem === undefined) return undefined;
  const physically = { logical: bySystem, physical: bySystem };
  if (flag === "-P") return [physically];
  const logical = target === bySystem ? target : path.resolve(base.logical, target);
  const hasDots = /(?:^|\/)\.\.(?:\/|$)/.test(target);
  const physical = hasDots ? enter(reading, site, literal(logical), target) : bySystem;
  if (physical === undefined) return undefined;
  // The collapse fails if a name before ".." is no folder, and then the OS fails on it too.
  const isSound =
    !hasDots || isFolder(target.startsWith("/") ? target : joinName(base.physical, target));
  if (physical !== bySystem) return [{ logical, physical }, physically];
  return isSound ? [{ logical, physical }] : [{ logical, physical }, physically];
}

/** Judges a move to a folder, as the OS reads it. Gives its real path, if that can be known. */
export function enter(
  reading: Reading,
  site: CommandSite,
  target: Arg,
  shown = target.value,
): string | undefined {
  const given = valueOf(target);
  const base = given?.startsWith("/") ? "/" : site.folder;
  if (given === undefined || base === undefined) {
    addFinding(reading, "moves-to-unknown", site.text);
    return undefined;
  }
  const real = follow(reading, site, given.startsWith("/") ? given : joinName(base, given), shown);
  if (real === undefined) return undefined;
  if (pathBelow(reading.project.root, real) === undefined) {
    if (isInScratch(reading, site, shown, real)) return real;
    const cause = looksInside(reading, site, shown) ? "moves-outside-by-link" : "moves-outside";
    addFinding(reading, cause, site.text, { path: shown });
  } else if (classAt(reading, `${real}/-`) === "secret") {
    addFinding(reading, "moves-to-secret", site.text, { path: shown });
  }
  return real;
}

/** The closing "/." makes the OS check that the folder can be entered. */
function isFolder(folder: string): boolean {
  return fs.existsSync(`${folder}/.`);
}
