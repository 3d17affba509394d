import fs from "node:fs";
import path from "node:path";
import { createPathClassifier, pathBelow, stateFolder } from "@x/paths";
import { LimitError } from "../limits.ts";
import type { Verdict } from "../policy/judge.ts";
import { writesRepository } from "../policy/sandbox-limits.ts";
import { plantingMark } from "../project/git-facts.ts";
import type { Project } from "../project/project.ts";
import { findRepository, isMountable, type Repository } from "../project/repository.ts";
import { writeStateFile } from "../project/state-file.ts";
import { createTree, type Tree } from "../project/tree.ts";
import type { Environment } from "../run/environment.ts";
import { type GitConfig, gitFolder, storeForGit, usersFile } from "../run/git-environment.ts";
import type { Ending } from "../run/process.ts";
import { bubblewrapArgv, type Mount } from "./bubblewrap.ts";
import { excludes, globalConfig, readOnlyRepository, writableRepository } from "./git-mounts.ts";
import { explainFailure } from "./notes.ts";
import { isRealFolder, pins, survey } from "./survey.ts";
import { privateSystemFiles, systemMounts } from "./system.ts";
import { toolchainMounts } from "./toolchains.ts";

/** A sandbox that is ready for one command. */
export interface Enclosure {
  /** Goes before the command. */
  argv: string[];
  env: Environment;
  gitConfig: GitConfig;
  explain: (ending: Ending) => string[];
  close: () => void;
}

/** Where the files that are made for git appear. The state folder itself stays out of sight. */
const GIT_FILES = "/run/x-kit";
/** Bubblewrap takes 9,000 arguments, and slows down well before that. */
const MAX_MOUNTS = 1_500;

const bases = new WeakMap<Project, Mount[]>();
const outerTrees = new WeakMap<Project, { top: string; tree: Tree }>();

/** Plans the sandbox from the project as it is now. Gives a message if it cannot be made safe. */
export async function enclose(
  project: Project,
  verdict: Verdict,
  config: GitConfig,
): Promise<Enclosure | string> {
  const tooLarge = (what: string): string =>
    `The sandbox cannot hide this project's secrets: it has ${what}. Choose a smaller root, or ask for \`unsandboxed\`.`;
  const { root } = project;
  // This comes first because it makes the state folder, which the survey must find if it is here.
  const global = await storeForGit(project, globalConfig(project));
  const defaultState = path.dirname(stateFolder(root));
  if (pathBelow(root, defaultState)) fs.mkdirSync(defaultState, { recursive: true, mode: 0o700 });

  const repository = findRepository(root);
  if (repository?.workTree !== root && !fs.existsSync(plantingMark(project))) {
    await writeStateFile(plantingMark(project), "");
  }
  let layout: { mounts: Mount[]; hidden: Mount[] };
  try {
    layout = layOut(project, repository, verdict);
  } catch (error) {
    if (error instanceof LimitError) return tooLarge(error.message);
    throw error;
  }
  const { mounts, hidden } = layout;
  if (mounts.length > MAX_MOUNTS) return tooLarge(`more than ${MAX_MOUNTS} paths to cover`);

  const inside = (file: string): string => `${GIT_FILES}/${path.basename(file)}`;
  const attributes =
    config["core.attributesFile"] ??
    (await storeForGit(project, usersFile(project, "core.attributesfile", "attributes")));
  const gitConfig = {
    ...config,
    "core.attributesFile": inside(attributes),
    "core.excludesFile": inside(await storeForGit(project, excludes(project, hidden))),
    // A background repack would be killed halfway, when the command ends.
    "gc.auto": "0",
    "maintenance.auto": "false",
  };
  const opened = writtenRepositories(project, verdict).map(writableRepository);
  const all: Mount[] = [
    ...baseMounts(project),
    { kind: "read-only", path: GIT_FILES, source: gitFolder(project) },
    ...mounts,
    ...opened.flatMap((each) => each.mounts),
  ];
  return {
    argv: bubblewrapArgv(project.findProgram("bwrap") ?? "bwrap", all, verdict.cwd),
    env: { TMPDIR: "/tmp", GIT_CONFIG_GLOBAL: inside(global) },
    gitConfig,
    explain: (ending) =>
      explainFailure(
        root,
        hidden.map((mount) => mount.path),
        ending,
      ),
    close: () => opened.forEach(({ close }) => close()),
  };
}

function baseMounts(project: Project): Mount[] {
  const homes = [project.env.HOME ?? project.home].filter((home) =>
    /^\/(?!usr\/|etc\/|dev\/|bin$)./.test(home),
  );
  const mounts = bases.get(project) ?? [
    ...systemMounts(),
    ...privateSystemFiles(),
    ...["/tmp", ...homes].map((folder): Mount => ({ kind: "scratch", path: folder })),
    ...toolchainMounts(project),
  ];
  bases.set(project, mounts);
  return mounts;
}

function layOut(
  project: Project,
  repository: Repository | undefined,
  verdict: Verdict,
): { mounts: Mount[]; hidden: Mount[] } {
  const { root, home } = project;
  const { hidden, guarded } = survey(project, project.tree, root);
  const mounts: Mount[] = [];

  // If the root is a subfolder, git would take the rest of the work tree for deleted. So it is
  // shown, read-only, to a line that holds git and nothing that only the sandbox vouches for.
  const top = repository?.workTree ?? root;
  const showsTop = top !== root && !verdict.hasStranger && verdict.steps.some(({ git }) => git);
  const outer =
    showsTop && repository && isMountable(project, repository)
      ? survey(project, outerTree(project, top), top, root)
      : undefined;
  if (outer) mounts.push({ kind: "read-only", path: top }, ...outer.hidden);
  // A workspace installs its packages at the top, and Node looks for them in every folder above.
  for (let at = root; !outer && at !== top && pathBelow(top, home) === undefined;) {
    const packages = path.join((at = path.dirname(at)), "node_modules");
    if (isRealFolder(packages)) mounts.push({ kind: "read-only", path: packages });
  }

  mounts.push(
    ...pins(root, [...hidden.map((mount) => mount.path), ...guarded]),
    { kind: "writable", path: root },
    ...guarded.map((each): Mount => ({ kind: "read-only", path: each })),
    ...readOnlyRepository(project, repository),
    ...hidden,
  );
  return { mounts, hidden: [...hidden, ...(outer?.hidden ?? [])] };
}

function outerTree(project: Project, top: string): Tree {
  let known = outerTrees.get(project);
  if (known?.top !== top) {
    known = { top, tree: createTree(top, createPathClassifier(top, project.pathOptions)) };
    outerTrees.set(project, known);
  }
  return known.tree;
}

function writtenRepositories(project: Project, { steps }: Verdict): Repository[] {
  const { root } = project;
  const found = new Map<string, Repository>();
  for (const { git } of steps.filter(writesRepository)) {
    const folder = git?.folder ?? root;
    const repository = pathBelow(root, folder) === undefined ? undefined : findRepository(folder);
    if (repository && isMountable(project, repository)) found.set(repository.gitDir, repository);
  }
  return [...found.values()];
}
