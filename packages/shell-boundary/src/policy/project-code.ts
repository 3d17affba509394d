// Hooks and drivers run the project's code, which the agent writes. So no rule takes them out
// of the sandbox.
import { type Finding, finding } from "../analysis/findings.ts";
import type { CommandStep } from "../analysis/reading.ts";
import { entryOf, wordSet } from "../programs/table.ts";
import { gitHooks } from "../project/git-hooks.ts";
import { type GitSetting, gitSettings, isInert } from "../project/git-settings.ts";
import type { ProjectContext } from "../project/project.ts";
import { remoteInProject } from "./remotes.ts";

type GitStep = NonNullable<CommandStep["git"]>;

const ON_REFS = /^reference-transaction$/;
/** The hooks that a subcommand can run. One that is not listed can run any but those of a push. */
const EVENTS: Readonly<Record<string, RegExp>> = {
  branch: ON_REFS,
  config: /^$/,
  fetch: ON_REFS,
  "ls-remote": /^$/,
  pull: /^(?!pre-push$|pre-commit$)/,
  push: /^(?:reference-transaction|pre-push)$/,
  remote: ON_REFS,
};
const ANY_LOCAL = /^(?!pre-push$)/;
/** Git takes any prefix of a long flag that is not ambiguous. */
const NAMES_PROGRAM = /^--(?:upl|rece|exe?c?(?:=|$)|strategy(?:=|$)|te|config)/;
const SHORT_PROGRAM_FLAGS: Readonly<Record<string, RegExp>> = {
  clone: /^-\w*[uc]/,
  "ls-remote": /^-\w*u/,
  pull: /^-[a-z]*s/,
};

/** The settings that name a program for the files which attributes choose. */
const DRIVER =
  /^(?:filter\..+\.(?:clean|smudge|process)|merge\..+\.driver|diff\..+\.(?:textconv|command))$/;
const OPENS_NO_FILE = wordSet("branch config fetch ls-remote push remote rev-parse tag");

/** What git would run, for these steps, that a command or an edit could have written. */
export function projectCodeOutside(project: ProjectContext, steps: CommandStep[]): Finding[] {
  return steps.flatMap((step) => {
    const { git, text } = step;
    if (git === undefined) return [];
    if (namesProgram(step, git)) return finding("names-program", text);
    const hook = hookFor(project, git);
    if (hook !== undefined) return finding("runs-hook", text, { detail: hook });
    const driver = driverFor(project, git);
    if (driver !== undefined) return finding("runs-driver", text, { detail: driver });
    const remote = remoteInProject(project, step);
    return remote === undefined ? [] : finding("remote-in-project", text, { path: remote });
  });
}

function namesProgram({ argv }: CommandStep, { subcommand, effect }: GitStep): boolean {
  const words = argv.map(({ value }) => value);
  // The words of a program such as `gh pr checkout` are not git's.
  if (effect === "reads" || !words.includes(subcommand)) return false;
  const short = entryOf(SHORT_PROGRAM_FLAGS, subcommand);
  return words.some((word) => NAMES_PROGRAM.test(word) || short?.test(word));
}

function hookFor(project: ProjectContext, git: GitStep): string | undefined {
  if (git.effect === "reads") return undefined;
  const events = entryOf(EVENTS, git.subcommand) ?? ANY_LOCAL;
  const hooks = gitHooks(project, git.folder ?? project.root);
  return hooks.find(({ event, isLfs }) => !isLfs && events.test(event))?.event;
}

/** Even a driver that is installed elsewhere may load the project's code, as `python -m` does. */
function driverFor(project: ProjectContext, git: GitStep): string | undefined {
  const { subcommand, printsNoLines, folder = project.root } = git;
  if (OPENS_NO_FILE.has(subcommand) || (subcommand === "log" && printsNoLines)) return undefined;
  const mayRun = (setting: GitSetting): boolean =>
    DRIVER.test(setting.key) &&
    !isInert(setting) &&
    (git.printsContents || !setting.key.startsWith("diff."));
  return gitSettings(project, folder).find(mayRun)?.key;
}
