import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { attempt } from "@x/paths/internal";
import { LimitError, LIMITS } from "../limits.ts";
import { programName } from "../programs/program-name.ts";
import { SHELLS } from "../programs/shells.ts";
import { usageOf } from "../programs/usage-of.ts";
import type { PathUse } from "../programs/usage.ts";
import { unwrap, type Unwrapped } from "../programs/wrappers.ts";
import { walkFolders } from "../project/walk-folders.ts";
import { isKnown, literal } from "../words/arg.ts";
import { judgeExports, type VariableSetting, settingIn } from "./assignments.ts";
import { enter } from "./directories.ts";
import { floorOfCommand } from "./floor.ts";
import { judgeGitObjects } from "./git-objects.ts";
import { judgePath, type CommandSite } from "./paths.ts";
import { newStep, type Reading, addFinding, type CommandStep } from "./reading.ts";

/** What the shell sets up for a program. */
interface ProgramSetup {
  settings: VariableSetting[];
  isPiped: boolean;
  /** Literal text on its input, which a shell would run. */
  input: string | undefined;
}

/** A path that a program uses, with where it leads. */
interface Reached {
  use: PathUse;
  real: string;
}

/** Judges one program with its arguments, and whatever it starts in turn. */
export function readProgram(
  reading: Reading,
  start: CommandSite,
  call: Unwrapped,
  around: ProgramSetup,
): CommandStep {
  if (++reading.depth > LIMITS.nesting) throw new LimitError("nesting");
  const { argv, wrappers } = call;
  const usage = usageOf(argv, around.isPiped);
  const site = { ...start };
  const floor = floorOfCommand(argv);
  if (floor !== undefined) addFinding(reading, floor, site.text);
  if (usage.unknowable !== undefined) addFinding(reading, usage.unknowable, site.text);

  for (const target of call.chdirs) site.folder = enter(reading, site, target);
  judgeLocation(reading, site, argv[0]?.value ?? "");
  const settings = [...around.settings, ...call.assignments.map(settingIn)];
  const assignments = judgeExports(reading, site, settings);
  const launch = { ...site };
  for (const target of usage.chdirs ?? []) {
    // Only git and make are known to add up their folders, and to read every path from the last.
    if (!usage.git) enter(reading, launch, target);
    site.folder = enter(reading, site, target);
  }

  const readOnly = usage.readOnly || (reading.isSandboxed && usage.readOnlyIfSandboxed === true);
  const isPlain = readOnly && assignments.length === 0 && !isShadowed(reading, call);
  const step = newStep(reading, site.text, isPlain ? "reads" : "acts", argv);
  step.assignments = assignments;
  step.wrappers = wrappers;
  step.folder = site.folder;
  step.hostNeed = usage.hostNeed;
  step.git = usage.git && { folder: site.folder, ...usage.git };
  if (usage.git && reading.seeksSecrets) judgeGitObjects(reading, site, usage.git);
  // Even "echo" shows the names that a glob found.
  const matches = argv.filter((arg) => arg.kind === "match");
  const judged = matches.length > 0 ? new Set(usage.paths.map(({ arg }) => arg)) : undefined;
  for (const arg of matches)
    if (!judged?.has(arg)) judgePath(reading, site, { arg, access: "list" });
  const reached: Reached[] = [];
  for (const use of usage.paths) {
    if (!usage.git && launch.folder !== site.folder) judgePath(reading, launch, use);
    const real = judgePath(reading, site, use);
    if (real !== undefined) reached.push({ real, use });
  }
  reading.steps.push(step);

  const { isIndirect } = reading;
  reading.isIndirect = true;
  for (const inner of usage.commands ?? []) {
    reading.budget("commands");
    const nested = readProgram(reading, site, unwrap(inner), {
      ...around,
      settings: [],
      isPiped: false,
    });
    if (nested.effect === "acts") step.effect = "acts";
  }
  const folders =
    site.folder === undefined ? [] : [{ logical: site.folder, physical: site.folder }];
  const name = programName(argv[0]?.value ?? "");
  const inputs = SHELLS.has(name) && around.input !== undefined ? [around.input] : [];
  for (const script of [...(usage.scripts ?? []), ...inputs]) {
    reading.readScript(script, { folders, variables: new Map(), isUnreachable: false });
  }
  reading.isIndirect = isIndirect;
  if (step.effect === "acts") noteChanges(reading, site, name, reached);
  reading.depth--;
  return step;
}

/** A virtual environment's programs are links to the system's, so only the folder is judged. */
function judgeLocation(reading: Reading, site: CommandSite, program: string): void {
  if (!program.includes("/")) return;
  const folder = path.dirname(program);
  if (reading.project.env.PATH?.split(":").includes(folder)) return;
  judgePath(reading, site, { arg: literal(folder), access: "list" });
}

function isShadowed({ project }: Reading, { argv, wrappers }: Unwrapped): boolean {
  const names = [...wrappers, argv[0]?.value ?? ""];
  return project.localPath.some((folder) =>
    names.some((name) => fs.existsSync(`${folder}/${name}`)),
  );
}

/** Paths are judged on the tree as it is now, so note where this step could make that untrue. */
function noteChanges(
  reading: Reading,
  { folder = "/" }: CommandSite,
  name: string,
  reached: Reached[],
): void {
  const { disk, project } = reading;
  const written = reached.filter(({ use }) => use.access === "write" && isKnown(use.arg));
  disk.isChanged = true;
  if (name === "mkdir") {
    for (const { real } of written) {
      for (let at = real; at !== "/"; at = path.dirname(at)) disk.madeFolders.add(at);
    }
    return;
  }
  disk.mayHaveLinks = true;
  const carriesLink = ({ real, use: { arg, access, reach } }: Reached): boolean => {
    if (access === "write" || reach === undefined) return false;
    if (pathBelow(project.root, real) === undefined) return true;
    if (disk.newLinks.size > 0 || real !== path.resolve(folder, arg.value)) return true;
    for (const [, { links }] of walkFolders(project.summarize, [real])) {
      reading.budget("folders");
      if (links.length > 0) return true;
    }
    return false;
  };
  if (name !== "ln" && !(["cp", "mv", "rsync"].includes(name) && reached.some(carriesLink))) return;
  for (const { real } of written) {
    const isTargetFolder =
      real === written[0]?.real && attempt(() => fs.statSync(real).isDirectory());
    if (!isTargetFolder) disk.newLinks.add(real);
  }
}
