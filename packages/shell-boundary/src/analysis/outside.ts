// Which paths beyond the root are no concern, because of what the sandbox makes of them.
import fs from "node:fs";
import { pathBelow } from "@x/paths";
import { attempt } from "@x/paths/internal";
import type { PathUse } from "../programs/usage.ts";
import type { ProjectContext } from "../project/project.ts";
import type { Reading } from "./reading.ts";

/** The sandbox has a /proc of its own, in which these say what the host's do. */
const MACHINE_FACTS = /^\/proc\/(?:cpuinfo|meminfo|loadavg|uptime|version)$/;

/** Whether a sandboxed command may use this real path, which is outside the root, unasked. */
export function isWithinSandbox(reading: Reading, real: string, use: PathUse): boolean {
  if (!reading.isSandboxed) return false;
  const { access, reach } = use;
  if (access === "write" || access === "move" || access === "delete") return false;
  if (reading.project.view.shows(real) || MACHINE_FACTS.test(real)) return true;
  // Such as the "/api/users" of a route, or the "/" of "--base /".
  return real === "/" ? access === "maybe" && reach === undefined : !exists(firstNames(real, 1));
}

/**
 * Whether a real path is in the sandbox's own /tmp. One that means something on the host is not:
 * the command would get another file than its author had in mind, or none.
 */
export function isScratch({ isSandboxed, project }: Reading, real: string): boolean {
  const { view, root, home } = project;
  if (!isSandboxed || view.scratchPath(real) === undefined) return false;
  if (real === "/tmp") return true;
  const top = firstNames(real, 2);
  if ([root, home].some((folder) => pathBelow(top, folder) !== undefined)) return false;
  return [top, real].every((file) => !exists(file) || exists(view.scratchPath(file) ?? ""));
}

/** Where this process finds what a sandboxed command has at a path. */
export function onHost({ view }: ProjectContext, absolute: string): string {
  const kept = view.scratchPath(absolute);
  return kept !== undefined && exists(kept) ? kept : absolute;
}

function firstNames(absolute: string, count: number): string {
  return absolute.split("/", count + 1).join("/");
}

function exists(file: string): boolean {
  return attempt(() => fs.lstatSync(file, { throwIfNoEntry: false })) !== undefined;
}
