import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { type Cause, type Finding, finding } from "../analysis/findings.ts";
import type { CommandStep } from "../analysis/reading.ts";
import { SYSTEM_INSTALLERS } from "../programs/host-table.ts";
import { gitSettings } from "../project/git-settings.ts";
import type { ProjectContext } from "../project/project.ts";
import { findRepository, isMountable } from "../project/repository.ts";

/** The steps that would fail in the sandbox, each with what it lacks there. */
export function hostNeeds(project: ProjectContext, steps: CommandStep[]): Finding[] {
  const makesRepository = steps.some(({ git }) => /^(?:init|clone)$/.test(git?.subcommand ?? ""));
  return steps.flatMap((step) => {
    // Agents try one package manager after another, and one that is missing fails anywhere.
    const program = step.argv[0]?.value ?? "";
    if (SYSTEM_INSTALLERS.has(program) && project.findProgram(program) === undefined) return [];
    const need = step.hostNeed ?? gitNeed(project, step, makesRepository);
    return need === undefined ? [] : [finding(need, step.text)];
  });
}

/** The worktree that a step removes, if it is in scratch. One in the project may hold what has a mount. */
export function removedWorktree(
  { view }: ProjectContext,
  git: CommandStep["git"],
): string | undefined {
  const given = git?.removesWorktree;
  if (given === undefined || !path.isAbsolute(given)) return undefined;
  const workTree = path.resolve(given);
  return view.scratchPath(workTree) && !fs.existsSync(workTree) ? workTree : undefined;
}

/** What git needs because of the repository that it runs in. */
function gitNeed(
  project: ProjectContext,
  { git }: CommandStep,
  makesRepository: boolean,
): Cause | undefined {
  if (git === undefined || git.effect === "reads") return undefined;
  const { root } = project;
  const folder = git.folder ?? root;
  // A repository in scratch space, or one that this line makes, has settings that it can write.
  const repository = pathBelow(root, folder) === undefined ? undefined : findRepository(folder);
  if (repository === undefined) return undefined;
  if (makesRepository && repository.workTree !== folder) return undefined;
  if (git.changesSettings && removedWorktree(project, git) === undefined)
    return "needs-git-settings";

  // Above the root, the work tree is at best read-only.
  const isAbove = pathBelow(root, repository.workTree) === undefined;
  if (isAbove && (git.changesWholeTree || !isMountable(project, repository))) {
    return "needs-work-tree";
  }
  if (git.signsIf === undefined) return undefined;
  const signs = gitSettings(project, folder).findLast(({ key }) => key === git.signsIf)?.value;
  return /^(?:true|yes|on|1)$/i.test(signs ?? "") ? "needs-signing-key" : undefined;
}
