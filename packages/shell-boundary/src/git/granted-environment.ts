// For a line that only a rule takes out of the sandbox. The gate saw none of the project's code on
// its way, but a job, a submodule or the line itself could still bring some.
import fs from "node:fs";
import type { Environment } from "@x/sandbox";
import type { Verdict } from "../policy/judge.ts";
import { gitHooks } from "../project/git-hooks.ts";
import { gitSettings } from "../project/git-settings.ts";
import type { ProjectContext } from "../project/project.ts";
import { writeStateFile } from "../project/state-file.ts";
import { storeFolder } from "./shown-settings.ts";

const LFS_EVENTS = ["pre-push", "post-checkout", "post-commit", "post-merge"];
/** A URL, or ssh's "host:path". Anything else is a folder. */
const NETWORK_ADDRESS = /^(?!file:)[^/]+:/;

/** Git's settings for such a line. */
export async function grantedSettings(
  project: ProjectContext,
  verdict: Verdict,
): Promise<Record<string, string>> {
  const { steps, cwd } = verdict;
  const folders = steps.flatMap(({ git }) => (git ? [git.folder ?? cwd] : []));
  const isPlain = runsOnlyHostPrograms(project, verdict);
  if (folders.length === 0 && !isPlain) return {};
  if (folders.length === 0) folders.push(cwd);
  const needsLfs = folders.some((folder) => gitHooks(project, folder).some(({ isLfs }) => isLfs));
  const needsFolders =
    steps.some(({ git }) => git?.subcommand === "clone") ||
    folders.some((folder) => hasFolderAsRemote(project, folder));
  return {
    "core.hooksPath": needsLfs ? await lfsHooks(project) : "/dev/null",
    ...(isPlain && { "core.fsmonitor": "false", "safe.bareRepository": "explicit" }),
    // The git that takes a push in a folder gets none of these settings, and runs its hooks.
    ...(isPlain && !needsFolders && { "protocol.file.allow": "never" }),
  };
}

/** A command can put its own "git" or "ssh" in a folder such as "node_modules/.bin". */
export function grantedPath(project: ProjectContext, verdict: Verdict): Environment {
  const { env, localPath } = project;
  if (localPath.length === 0 || !runsOnlyHostPrograms(project, verdict)) return {};
  const outer = env.PATH?.split(":").filter((folder) => !localPath.includes(folder)) ?? [];
  return { PATH: outer.join(":") };
}

/** Otherwise a rule lets the project's own code out, which needs what it usually has. */
function runsOnlyHostPrograms({ findProgram }: ProjectContext, { steps }: Verdict): boolean {
  const acting = steps.filter(({ effect }) => effect === "acts");
  return acting.every(
    ({ git, hostNeed, argv }) => (git ?? hostNeed) && findProgram(argv[0]?.value ?? ""),
  );
}

function hasFolderAsRemote(project: ProjectContext, folder: string): boolean {
  return gitSettings(project, folder).some(({ key, value }) => {
    const base = /^url\.(.*)\.(?:push)?insteadof$/.exec(key)?.[1];
    const address = /^remote\..*\.(?:push)?url$/.test(key) ? value : base;
    return address !== undefined && !NETWORK_ADDRESS.test(address);
  });
}

/** A folder with git-lfs's hooks and no other, which no command can write. */
async function lfsHooks(project: ProjectContext): Promise<string> {
  const folder = `${storeFolder(project)}/lfs-hooks`;
  for (const event of LFS_EVENTS) {
    const hook = `${folder}/${event}`;
    if (!fs.existsSync(hook)) await writeStateFile(hook, `#!/bin/sh\ngit lfs ${event} "$@"\n`);
    fs.chmodSync(hook, 0o700);
  }
  return folder;
}
