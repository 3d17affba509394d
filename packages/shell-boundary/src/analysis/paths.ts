import path from "node:path";
import { errnoCode, type PathClass, pathBelow } from "@x/paths";
import { LimitError, LIMITS } from "../limits.ts";
import type { PathUse } from "../programs/usage.ts";
import { childOf } from "../project/tree.ts";
import { isKnown } from "../words/arg.ts";
import { floorOfPath } from "./floor.ts";
import { judgeReach } from "./reach.ts";
import { type Concern, excerpt, type Reading, report } from "./reading.ts";

/** One command, in one of the folders where it may run. */
export interface Site {
  text: string;
  /** A real path, if the folder is known. */
  folder: string | undefined;
}

export const SINK = /^\/dev\/(?:null|stdout|stderr|fd\/[12])$/;
const SOURCE = /^\/dev\/(?:stdin|fd\/0)$/;

/** Reports what is wrong with one use of a path. Gives its real form, if it is in the project. */
export function judgePath(reading: Reading, site: Site, use: PathUse): string | undefined {
  const { arg, access } = use;
  const { root, home } = reading.project;
  if (!isKnown(arg)) {
    const what = `takes ${excerpt(arg.source ?? arg.value)}, which is only known at run time`;
    report(reading, "unknowable", site.text, what);
    return undefined;
  }
  if (arg.kind === "match" && reading.disk.planted.size > 0) {
    report(reading, "unknowable", site.text, "has a glob that could match a link made just before");
  }
  if (access === "write" && /(?:^|\/)-[^/]+$/.test(arg.value)) {
    report(reading, "unknowable", site.text, "makes a name that a glob would pass on as a flag");
  }
  const unlinks = access === "move" || access === "delete";
  // Writing to /dev/stdin would reopen, for writing, whatever file was redirected into it.
  if (!unlinks && (SINK.test(arg.value) || (access !== "write" && SOURCE.test(arg.value)))) return;

  // Many programs expand a tilde themselves.
  const given = access === "maybe" ? arg.value.replace(/^~(?=\/|$)/, () => home) : arg.value;
  const folder = given.startsWith("/") ? "/" : site.folder;
  if (folder === undefined) return undefined;
  const spelled = given.startsWith("/") ? given : childOf(folder, given);
  const real = follow(reading, site, spelled, arg.value);
  const written = path.resolve(spelled);
  const floor = floorOfPath(use, real ?? written, home) ?? floorOfPath(use, written, home);
  if (floor !== undefined) report(reading, "floor", site.text, floor);
  if (real === undefined) return undefined;
  if (pathBelow(root, real) === undefined) {
    // A folder that is outside has been reported already, and its every name would repeat that.
    if (!given.startsWith("/") && pathBelow(root, folder) === undefined) return undefined;
    report(reading, "outside", site.text, `reaches ${showOutside(reading, site, arg.value)}`);
    return undefined;
  }

  // A file's name and size are no secret, but the names in a secret folder are.
  const judged = access === "list" ? [real, written].map((each) => `${each}/-`) : [real, written];
  const classes = judged.map((each) => classOf(reading, each));
  if (classes.includes("secret")) {
    report(reading, "secret", site.text, `touches the secret ${excerpt(arg.value)}`);
  } else if (classes.includes("protected") && (unlinks || access === "write")) {
    report(reading, "protected", site.text, `changes ${excerpt(arg.value)}, which is protected`);
  } else if (use.reach && reading.seeksSecrets) {
    judgeReach(reading, site, use, real);
  }
  return real;
}

/** Follows a path as the command will. If that cannot be done, says why and gives `undefined`. */
export function follow(
  reading: Reading,
  site: Site,
  absolute: string,
  shown: string,
): string | undefined {
  const fail = (concern: Concern, why: string): undefined => {
    report(reading, concern, site.text, `reaches ${excerpt(shown)}, which ${why}`);
  };

  if (absolute.split("/").length > LIMITS.pathNames) {
    return fail("unsure", `is too large to check: it has ${new LimitError("pathNames").message}`);
  }
  const { path: real, links, error } = reading.trace(absolute);

  // These links lead somewhere else for the command than they do for this process.
  if (links.some((link) => /^\/(?:proc|dev)\//.test(link))) {
    return fail("outside", "is outside the project");
  }
  // A long text that is no path at all fails in the command just as it does here.
  const isText = errnoCode(error) === "ENAMETOOLONG" && links.length === 0 && real.length < 3000;
  if (pathBelow(reading.project.root, real) === undefined) return real;
  if (error && !isText) return fail("unsure", "cannot be followed");
  if (isPlanted(reading, real, absolute)) {
    return fail("unknowable", "an earlier part of the command may have made into a link");
  }
  return real;
}

function isPlanted({ disk }: Reading, real: string, spelled: string): boolean {
  if (disk.planted.size === 0) return false;
  // With ".." or a glob, the path could pass through a planted link without naming it.
  if (/[*?[]|\/\.\.(?:\/|$)/.test(spelled)) return true;
  for (let at = real; at !== "/"; at = path.dirname(at)) if (disk.planted.has(at)) return true;
  return false;
}

export function classOf({ project }: Reading, absolute: string): PathClass {
  const relative = pathBelow(project.root, absolute);
  return relative ? project.classify(relative) : "ordinary";
}

/** Names a path that ends outside, and says so if it only looks like one inside. */
export function showOutside(reading: Reading, site: Site, given: string): string {
  const written = path.resolve(site.folder ?? "/", given);
  return pathBelow(reading.project.root, written) === undefined
    ? `${excerpt(given)}, which is outside the project`
    : `${excerpt(given)}, which a link takes outside the project`;
}
