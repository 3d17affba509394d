import fs from "node:fs";
import path from "node:path";
import type { Review } from "@x/history";
import { pathBelow, stateFolder } from "@x/paths";
import { realPath, type Repository } from "@x/paths/internal";
import type { Environment, Mount } from "@x/sandbox";
import { outermostFirst } from "@x/sandbox/internal";
import { gitInSandbox } from "../git/environment.ts";
import { guardGit } from "../git/guard.ts";
import { memoryOf, unsealTracked } from "../git/protected-files.ts";
import { LimitError } from "../limits.ts";
import type { Verdict } from "../policy/judge.ts";
import { isRealFolder } from "../project/folder-summary.ts";
import { withoutGitMark } from "../project/provenance.ts";
import { findRepository, isMountable } from "../project/repository.ts";
import { writeStateFile } from "../project/state-file.ts";
import { type Coverage, coverageOf } from "./coverage.ts";
import type { Scene } from "./notes.ts";
import {
  type SandboxedProject,
  surveyAround,
  type ViewSurvey,
  surveyView,
  withPins,
} from "./survey.ts";

/** What one command gets, over the view that they all have. */
export interface Enclosure {
  mounts: Mount[];
  /** The host's folders outside the root that a later command may need. */
  reserve: string[];
  env: Environment;
  scene: Omit<Scene, "namedSecrets">;
  /** For a job: what its mounts keep from it. */
  coverage: Coverage | undefined;
  /** Decides on the changes to protected files that got no mount. */
  review: Review | undefined;
  /** Call it once, when all of the command's processes have ended. It gives notes. */
  close: () => Promise<string[]>;
}

interface EnclosureTerms {
  isJob: boolean;
  guardsGit: boolean;
  isRecorded: boolean;
  readOnlyPaths?: readonly string[] | undefined;
}

/** Bubblewrap takes 9,000 arguments, and slows down well before that. */
const MAX_MOUNTS = 1_500;

/** Plans the sandbox from the project as it is now. Gives a message if it cannot be made safe. */
export async function enclose(
  place: SandboxedProject,
  verdict: Verdict,
  { isJob, guardsGit, isRecorded, readOnlyPaths = [] }: EnclosureTerms,
): Promise<Enclosure | string> {
  const tooLarge = (what: string): string =>
    `The sandbox cannot hide this project's secrets: it has ${what}. Choose a smaller root, or ask for \`unsandboxed\`.`;
  const { project } = place;
  const { root, view } = project;
  // The state folder must exist to be hidden.
  fs.mkdirSync(project.stateFolder, { recursive: true, mode: 0o700 });
  const defaultState = path.dirname(stateFolder(root));
  if (pathBelow(root, defaultState)) fs.mkdirSync(defaultState, { recursive: true, mode: 0o700 });

  const repository = findRepository(root);
  if (repository?.workTree !== root && !fs.existsSync(withoutGitMark(project))) {
    await writeStateFile(withoutGitMark(project), "");
  }
  let found: ViewSurvey;
  let layout: Layout;
  try {
    found = surveyView(place);
    layout = layOut(place, repository, verdict, found);
  } catch (error) {
    if (error instanceof LimitError) return tooLarge(error.message);
    throw error;
  }
  const { hidden, isCutOff } = layout;
  const { env, mount: gitFiles } = await gitInSandbox(project, verdict, { guardsGit, hidden });
  const git = await guardGit(project, verdict, { isJob, readOnlyPaths, dotGits: layout.dotGits });
  const memory = memoryOf(project, found.dotGits);
  const maySwitch = verdict.writesGit && !isJob && isRecorded;
  const tracked = maySwitch ? unsealTracked(project, memory, found.guarded) : undefined;
  const sealed = found.guarded.filter((each) => !tracked?.unsealed.includes(each));
  const shown = [
    ...layout.mounts,
    ...sealed.map((each): Mount => ({ kind: "read-only", path: each })),
    ...git.mounts,
    ...readOnlyPaths
      .filter((each) => realPath(each) === each)
      .map((each): Mount => ({ kind: "read-only", path: each })),
  ];
  const states = stateMounts([defaultState, path.dirname(project.stateFolder)], shown, root);
  const planned = outermostFirst([...shown, ...hidden, ...states]);
  // Each mount takes time, and in a root that is read-only, nothing can be changed or moved anyway.
  const isNeeded = (mount: Mount): boolean =>
    mount.kind !== "read-only" || mount.source !== undefined || !pathBelow(root, mount.path);
  const mounts = verdict.readOnly ? planned.filter(isNeeded) : withPins(root, planned);
  if (mounts.length > MAX_MOUNTS) {
    await git.finish();
    return tooLarge(`more than ${MAX_MOUNTS} paths to cover`);
  }

  const { cwd, readOnly } = verdict;
  const isShownWhole = repository !== undefined && isMountable(project, repository);
  return {
    mounts: [gitFiles, ...mounts],
    reserve: isShownWhole ? [repository.workTree, repository.commonDir] : [],
    env,
    scene: {
      view,
      cwd,
      readOnly,
      isCutOff,
      heldBack: readOnlyPaths,
      hidden: hidden.map((mount) => mount.path),
    },
    coverage: isJob ? coverageOf(found) : undefined,
    review: tracked?.review,
    close() {
      tracked?.finish();
      return git.finish();
    },
  };
}

/** Hides x-kit's state wherever a mount would show it, even where the survey does not look. */
function stateMounts(folders: string[], mounts: Mount[], root: string): Mount[] {
  const isShown = (folder: string): boolean =>
    [root, ...mounts.map((mount) => mount.path)].some((top) => pathBelow(top, folder));
  return folders
    .filter(
      (folder) => pathBelow(folder, root) === undefined && isShown(folder) && isRealFolder(folder),
    )
    .map((folder) => ({ kind: "hidden-folder", path: folder }));
}

interface Layout {
  mounts: Mount[];
  hidden: Mount[];
  dotGits: string[];
  isCutOff: boolean;
}

function layOut(
  place: SandboxedProject,
  repository: Repository | undefined,
  verdict: Verdict,
  { hidden, dotGits }: ViewSurvey,
): Layout {
  const { project } = place;
  const { root, home } = project;
  const mounts: Mount[] = [];

  // If the root is a subfolder, git would take the rest of the work tree for deleted. So it is
  // shown, read-only, to a line that holds git.
  const top = repository?.workTree ?? root;
  const showsTop = top !== root && verdict.steps.some(({ git }) => git);
  const outer =
    showsTop && repository && isMountable(project, repository)
      ? surveyAround(place, top)
      : undefined;
  if (outer) mounts.push({ kind: "read-only", path: top });
  // A workspace installs its packages at the top, and Node looks for them in every folder above.
  for (let at = root; !outer && at !== top && pathBelow(top, home) === undefined;) {
    const packages = path.join((at = path.dirname(at)), "node_modules");
    if (isRealFolder(packages)) mounts.push({ kind: "read-only", path: packages });
  }

  // Scratch lasts, so an earlier command could leave a settings file that makes a reader write.
  if (verdict.readOnly) mounts.push({ kind: "read-only", path: root });
  else if (outer) mounts.push({ kind: "writable", path: root });
  const isCutOff = top !== root && !outer && pathBelow(top, home) === undefined;
  return {
    mounts,
    hidden: [...hidden, ...(outer?.hidden ?? [])],
    dotGits: [...dotGits, ...(outer?.dotGits ?? [])],
    isCutOff,
  };
}
