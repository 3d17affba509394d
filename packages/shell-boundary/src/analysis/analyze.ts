import fs from "node:fs";
import { pathBelow } from "@x/paths";
import { attempt } from "@x/paths/internal";
import { createBudget, LimitError } from "../limits.ts";
import type { ProjectContext } from "../project/project.ts";
import { createTracer } from "../project/tracer.ts";
import { parse, sourceHazard, type Syntax } from "../syntax/parse.ts";
import type { CommandFiles } from "../words/expand.ts";
import { exists, namesInSandbox, onHost } from "./outside.ts";
import { classAt } from "./paths.ts";
import { type Analysis, type Conditions, type Reading, addFinding } from "./reading.ts";
import type { ShellOutcome, Shell } from "./shell.ts";
import { walkSyntax } from "./walk.ts";

/** Works out what a command would do from `cwd`, a real path. It reads the disk and changes nothing. */
export function analyze(
  project: ProjectContext,
  command: string,
  cwd: string,
  { isSandboxed, seeksSecrets }: Conditions,
): Analysis {
  const locate = (file: string): string => (isSandboxed ? onHost(project, file) : file);
  const trace = createTracer(cwd, locate);
  const files: CommandFiles = {
    namesIn: (folder) =>
      isSandboxed
        ? namesInSandbox(project, trace(folder).path)
        : attempt(() => fs.readdirSync(folder)),
    exists: (file) => exists(locate(file)),
  };
  const reading: Reading = {
    project,
    isSandboxed,
    seeksSecrets,
    turns: 1,
    steps: [],
    findings: new Map(),
    budget: createBudget(),
    locate,
    trace,
    files,
    depth: 0,
    source: command,
    isIndirect: false,
    jumps: [],
    aborts: [],
    hasCdPath: false,
    moves: 0,
    overlaps: { now: false, ever: false },
    disk: { isChanged: false, mayHaveLinks: false, madeFolders: new Set(), newLinks: new Set() },
    readScript: (script, shell) => readScript(reading, script, shell),
  };
  if (pathBelow(project.root, cwd) === undefined) {
    addFinding(reading, isSandboxed ? "starts-in-scratch" : "starts-outside", command, {
      path: cwd,
    });
  } else if (classAt(reading, `${cwd}/-`) === "secret") {
    addFinding(reading, "starts-in-secret", command, { path: cwd });
  }
  try {
    const folders = [{ logical: cwd, physical: cwd }];
    readScript(reading, command, { folders, variables: new Map(), isUnreachable: false });
    if (reading.overlaps.ever && reading.disk.newLinks.size > 0) {
      addFinding(reading, "link-beside-commands", command);
    }
  } catch (error) {
    // The parser recurses on some long chains, and a RangeError is its stack running out.
    if (!(error instanceof LimitError || error instanceof RangeError)) throw error;
    const size = error instanceof LimitError ? error.message : "too much nesting";
    addFinding(reading, "too-large", command, { detail: size });
  }
  return { steps: reading.steps, findings: [...reading.findings.values()] };
}

function readScript(
  reading: Reading,
  given: Syntax.ParsedScript | string,
  shell: Shell,
): ShellOutcome {
  const outerSource = reading.source;
  if (typeof given === "string") {
    reading.budget("commandCharacters", given.length);
    reading.source = given;
    const hazard = sourceHazard(given);
    if (hazard !== undefined) addFinding(reading, hazard, given);
  }
  const script = typeof given === "string" ? parse(given) : given;
  reading.source = script.source ?? reading.source;
  const [error] = script.errors ?? [];
  if (error !== undefined) {
    const text = reading.source.slice(script.pos, script.end) || reading.source;
    addFinding(reading, "invalid-bash", text, { detail: error.message.slice(0, 80) });
  }
  const outcome = walkSyntax(reading, script, shell);
  reading.source = outerSource;
  return outcome;
}
