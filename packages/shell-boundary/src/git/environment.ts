// The settings that git gets through a command's environment, which outrank every file.
import path from "node:path";
import { pathBelow, secretRules } from "@x/paths";
import type { Environment, Mount } from "@x/sandbox";
import type { Verdict } from "../policy/judge.ts";
import { gitSettings, isInert } from "../project/git-settings.ts";
import type { ProjectContext } from "../project/project.ts";
import { findRepository } from "../project/repository.ts";
import { trackedWorkTrees } from "../project/tracked.ts";
import { anyCase } from "../words/wildcard.ts";
import { grantedPath, grantedSettings } from "./granted-environment.ts";
import { excludes, globalConfig, storeFolder, storeForGit, usersFile } from "./shown-settings.ts";

type Overrides = Record<string, string>;

/** Where the files that are made for git appear. The state folder itself stays out of sight. */
const INSIDE = "/run/x-kit";

const QUERY_SETTINGS: Overrides = { "core.fsmonitor": "false", "safe.bareRepository": "explicit" };

/** A background repack would be killed halfway, when the command ends. */
const NO_AUTOMATIC_GC: Overrides = { "gc.auto": "0", "maintenance.auto": "false" };

const SANDBOX_SETTINGS: Overrides = {
  ...NO_AUTOMATIC_GC,
  "core.fsmonitor": "false",
  // The user's other worktrees cannot be seen, which does not mean that they are gone.
  "gc.worktreePruneExpire": "never",
  // Their reflogs are read-only, and `git gc` would fail on them.
  "gc.reflogExpire": "never",
  "gc.reflogExpireUnreachable": "never",
  // Tracking is a setting, and those are read-only.
  "branch.autoSetupMerge": "false",
};

/** For a line outside the sandbox. `guardsGit` is false only when nothing is to be held back. */
export async function gitOnHost(
  project: ProjectContext,
  verdict: Verdict,
  guardsGit: boolean,
): Promise<Environment> {
  if (!guardsGit) return toEnvironment({});
  const queries = queriesIn(verdict);
  return {
    ...toEnvironment({
      ...(queries.length > 0 && {
        ...QUERY_SETTINGS,
        "core.attributesFile": await storeForGit(project, attributesHidingSecrets(project)),
        ...withoutNestedPrograms(project, queries),
      }),
      ...(verdict.leavesByRule && {
        ...NO_AUTOMATIC_GC,
        ...(await grantedSettings(project, verdict)),
      }),
    }),
    ...(verdict.leavesByRule && grantedPath(project, verdict)),
    ...offlineIfReadOnly(verdict),
  };
}

/** For a line in the sandbox, with the mount that shows the files which the variables name. */
export async function gitInSandbox(
  project: ProjectContext,
  verdict: Verdict,
  { guardsGit, hidden }: { guardsGit: boolean; hidden: Mount[] },
): Promise<{ env: Environment; mount: Mount }> {
  const shown = async (content: string): Promise<string> =>
    `${INSIDE}/${path.basename(await storeForGit(project, content))}`;
  const hasQuery = guardsGit && queriesIn(verdict).length > 0;
  const attributes = hasQuery ? attributesHidingSecrets(project) : usersAttributes(project);
  const env = {
    ...toEnvironment({
      ...SANDBOX_SETTINGS,
      ...(hasQuery && QUERY_SETTINGS),
      ...(hasQuery && verdict.readOnly && withoutNestedPrograms(project, queriesIn(verdict))),
      // Git-lfs cannot make its folder in a repository that is read-only.
      ...(verdict.readOnly && { "lfs.storage": "/tmp/.git-lfs" }),
      "core.attributesFile": await shown(attributes),
      "core.excludesFile": await shown(excludes(project, hidden)),
    }),
    ...offlineIfReadOnly(verdict),
    GIT_CONFIG_GLOBAL: await shown(globalConfig(project)),
    // Nobody could close an editor, and `rebase --continue` should take the message that it has.
    GIT_EDITOR: "true",
  };
  return { env, mount: { kind: "read-only", path: INSIDE, source: storeFolder(project) } };
}

/** The folders in which the line's queries run. */
function queriesIn({ steps, cwd }: Verdict): string[] {
  return steps.flatMap(({ git }) => (git?.effect === "reads" ? [git.folder ?? cwd] : []));
}

/** In a partial clone, a query such as `git blame` would fetch what it lacks. */
function offlineIfReadOnly({ readOnly }: Verdict): Environment {
  return readOnly ? { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" } : {};
}

/** Marks secrets as binary, so that git does not print their lines. */
function attributesHidingSecrets(project: ProjectContext): string {
  const workTree = findRepository(project.root)?.workTree ?? project.root;
  const prefix = pathBelow(workTree, project.root);
  const lines = secretRules(project.pathOptions).flatMap(({ rule, secret }) => {
    const name = rule.replace(/^(?:\.\/)+|\/$/g, "");
    const pattern = name.startsWith("**/")
      ? toGitPattern(name)
      : `/${toGitPattern(prefix ? `${prefix}/${name}` : name)}`;
    const patterns = rule.endsWith("/") ? [pattern, `${pattern}/**`] : [pattern];
    // A bare name matches at any depth too, and git tests it three times as fast.
    const short = patterns.map((each) => each.replace(/^\*\*\/(?=[^/#!"][^/]*$)/, ""));
    return short.map((each) => `${each} ${secret ? "-diff" : "!diff"}\n`);
  });
  return `${usersAttributes(project)}\n${lines.join("")}`;
}

function usersAttributes(project: ProjectContext): string {
  return usersFile(project, "core.attributesfile", "attributes");
}

/**
 * To learn whether a nested repository has changes, git runs in it, under its own settings. A command
 * may have made one, so its filters are turned off. A submodule keeps its settings in the user's own
 * git folder, and is trusted like that.
 */
function withoutNestedPrograms(project: ProjectContext, folders: string[]): Overrides {
  const own = findRepository(project.root)?.commonDir;
  const tops = new Set(folders.flatMap((folder) => findRepository(folder)?.workTree ?? []));
  const nested = new Set([...tops].flatMap((top) => trackedWorkTrees(project, top)));
  const overrides: Overrides = {};
  for (const workTree of nested) {
    const repository = findRepository(workTree);
    // Its `.git` leads somewhere odd, so what it holds cannot be told, and git must stay out.
    if (repository === undefined) return { "diff.ignoreSubmodules": "dirty", ...overrides };
    for (const inner of trackedWorkTrees(project, workTree)) nested.add(inner);
    if (own !== undefined && pathBelow(own, repository.commonDir) !== undefined) continue;
    for (const setting of gitSettings(project, workTree)) {
      if (setting.scope === "global" || setting.scope === "system" || isInert(setting)) continue;
      if (setting.key.startsWith("filter.")) overrides[setting.key] = "";
      // With this, `git diff` would also run that repository's diff programs.
      overrides["diff.submodule"] = "short";
    }
  }
  return overrides;
}

function toEnvironment(overrides: Overrides): Environment {
  const entries = Object.entries(overrides);
  const env: Record<string, string> = {
    GIT_PAGER: "cat",
    GIT_TERMINAL_PROMPT: "0",
    GIT_OPTIONAL_LOCKS: "0",
  };
  if (entries.length > 0) env.GIT_CONFIG_COUNT = String(entries.length);
  for (const [index, [key, value]] of entries.entries()) {
    env[`GIT_CONFIG_KEY_${index}`] = key;
    env[`GIT_CONFIG_VALUE_${index}`] = value;
  }
  return env;
}

function toGitPattern(rule: string): string {
  return anyCase(rule.replace(/[\\?[\]]/g, "\\$&")).replace(/\s/g, "[[:space:]]");
}
