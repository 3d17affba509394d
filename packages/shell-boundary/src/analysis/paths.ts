import path from "node:path";
import { compilePathRules, errnoCode, type PathClass, pathBelow } from "@x/paths";
import { LimitError, LIMITS } from "../limits.ts";
import type { PathUse } from "../programs/usage.ts";
import { joinName } from "../project/folder-summary.ts";
import { isKnown } from "../words/arg.ts";
import { holdsGitCredential } from "./credentials.ts";
import type { Cause } from "./findings.ts";
import { floorOfPath } from "./floor.ts";
import { isScratch, isWithinSandbox, PROC_FACTS } from "./outside.ts";
import { judgeReach } from "./reach.ts";
import { type Reading, addFinding } from "./reading.ts";

/** One command, in one of the folders where it may run. */
export interface CommandSite {
  text: string;
  /** A real path, if the folder is known. */
  folder: string | undefined;
}

export const SINK = /^\/dev\/(?:null|stdout|stderr|fd\/[12])$/;
const SOURCE = /^\/dev\/(?:stdin|fd\/0)$/;

/** Reports what is wrong with one use of a path. Gives its real form, if the command may use it. */
export function judgePath(reading: Reading, site: CommandSite, use: PathUse): string | undefined {
  const { arg, access } = use;
  const { root, home } = reading.project;
  if (!isKnown(arg)) {
    addFinding(reading, "computed-path", site.text, { path: arg.source ?? arg.value });
    return undefined;
  }
  if (arg.kind === "match" && reading.disk.newLinks.size > 0) {
    addFinding(reading, "glob-meets-new-link", site.text);
  }
  if (access === "write" && /(?:^|\/)-[^/]+$/.test(arg.value)) {
    addFinding(reading, "name-like-flag", site.text);
  }
  const unlinks = access === "move" || access === "delete";
  // Writing to /dev/stdin would reopen, for writing, whatever file was redirected into it.
  const isSource = SOURCE.test(arg.value) || (reading.isSandboxed && PROC_FACTS.test(arg.value));
  if (!unlinks && (SINK.test(arg.value) || (access !== "write" && isSource))) return;

  // Many programs expand a tilde themselves.
  const given = access === "maybe" ? arg.value.replace(/^~(?=\/|$)/, () => home) : arg.value;
  const folder = given.startsWith("/") ? "/" : site.folder;
  if (folder === undefined) {
    // Wherever it is, its own names may give it away.
    judgeClass(reading, site, use, [path.join(root, path.resolve("/", given))]);
    return undefined;
  }
  const spelled = given.startsWith("/") ? given : joinName(folder, given);
  const real = follow(reading, site, spelled, arg.value);
  const written = real === spelled ? real : path.resolve(spelled);
  const floor =
    floorOfPath(use, written, home) ??
    (real === written ? undefined : floorOfPath(use, real ?? written, home));
  if (floor !== undefined) addFinding(reading, floor, site.text);
  if (real === undefined) return undefined;
  if (pathBelow(root, real) === undefined) {
    if (isInScratch(reading, site, given, real) || isWithinSandbox(reading, real, use)) return real;
    // A folder that is outside has been reported already, and its every name would repeat that.
    const isReported = pathBelow(root, folder) === undefined && !isScratch(reading, folder);
    if (!given.startsWith("/") && isReported) return undefined;
    const cause = looksInside(reading, site, arg.value) ? "path-outside-by-link" : "path-outside";
    addFinding(reading, cause, site.text, { path: arg.value });
    return undefined;
  }

  if (!judgeClass(reading, site, use, real === written ? [real] : [real, written])) return real;
  if (access !== "list" && !reading.isSandboxed && holdsGitCredential(real)) {
    addFinding(reading, "prints-credential", site.text, { path: arg.value });
  } else if (use.reach && reading.seeksSecrets) {
    judgeReach(reading, site, use, real);
  }
  return real;
}

/** Reports a secret, or a change to what is protected, under any of its `names`. True if neither. */
function judgeClass(reading: Reading, site: CommandSite, use: PathUse, names: string[]): boolean {
  const { arg, access } = use;
  // A file's name and size are no secret, but the names in a secret folder are.
  const classes = names.map((name) => classAt(reading, access === "list" ? `${name}/-` : name));
  const changes = access === "write" || access === "move" || access === "delete";
  let cause: Cause;
  if (classes.includes("secret")) cause = "touches-secret";
  else if (!changes || !classes.includes("protected")) return true;
  else if (access === "delete" && names.every((name) => isOnlyCache(reading, name))) {
    cause = "removes-cache";
  } else cause = "changes-protected";
  addFinding(reading, cause, site.text, { path: arg.value });
  return false;
}

/** Whether a path is protected for no other reason than that it is among installed packages. */
function isOnlyCache({ project }: Reading, absolute: string): boolean {
  const relative = pathBelow(project.root, absolute) ?? "";
  const hostRules = project.pathOptions.protectedPaths?.map((rule) => rule.replace(/\/?$/, "/"));
  if (compilePathRules(hostRules ?? [], { ignoreCase: true })(relative)) return false;
  return project.classify(relative.replace(/(?<=^|\/)node_modules(?=\/|$)/g, "-")) === "ordinary";
}

/** What climbs out of the project is meant to lie beside it, even if the project is in /tmp. */
export function isInScratch(
  reading: Reading,
  site: CommandSite,
  given: string,
  real: string,
): boolean {
  const startsInProject = pathBelow(reading.project.root, site.folder ?? "/") !== undefined;
  return (given.startsWith("/") || !startsInProject) && isScratch(reading, real);
}

/** Follows a path as the command will. If that cannot be done, says why and gives `undefined`. */
export function follow(
  reading: Reading,
  site: CommandSite,
  absolute: string,
  shown: string,
): string | undefined {
  const fail = (cause: Cause, detail?: string): undefined => {
    addFinding(reading, cause, site.text, { path: shown, detail });
  };

  if (absolute.length > LIMITS.pathNames && absolute.split("/").length > LIMITS.pathNames) {
    return fail("path-too-long", new LimitError("pathNames").message);
  }
  const { path: real, links, error } = reading.trace(absolute);

  // These links lead somewhere else for the command than they do for this process.
  if (links.some((link) => /^\/(?:proc|dev)\//.test(link))) {
    return fail("path-outside");
  }
  // A long text that is no path at all fails in the command just as it does here.
  const isText = errnoCode(error) === "ENAMETOOLONG" && links.length === 0 && real.length < 3000;
  if (pathBelow(reading.project.root, real) === undefined) return real;
  if (error && !isText) return fail("path-unfollowable");
  if (mayPassNewLink(reading, real, absolute)) {
    return fail("path-through-new-link");
  }
  return real;
}

function mayPassNewLink({ disk }: Reading, real: string, spelled: string): boolean {
  if (disk.newLinks.size === 0) return false;
  // With ".." or a glob, the path could pass through a new link without naming it.
  if (/[*?[]|\/\.\.(?:\/|$)/.test(spelled)) return true;
  for (let at = real; at !== "/"; at = path.dirname(at)) if (disk.newLinks.has(at)) return true;
  return false;
}

export function classAt({ project }: Reading, absolute: string): PathClass {
  const relative = pathBelow(project.root, absolute);
  return relative ? project.classify(relative) : "ordinary";
}

/** Whether a path is in the project by its spelling. */
export function looksInside(reading: Reading, site: CommandSite, given: string): boolean {
  return pathBelow(reading.project.root, path.resolve(site.folder ?? "/", given)) !== undefined;
}
