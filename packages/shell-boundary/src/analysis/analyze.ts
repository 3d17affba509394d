import { escapeLine, pathBelow } from "@x/paths";
import { createBudget, LimitError } from "../limits.ts";
import type { Project } from "../project/project.ts";
import { createTracer } from "../project/tracer.ts";
import { parse, sourceHazard, type Syntax } from "../syntax/parse.ts";
import { classOf } from "./paths.ts";
import { type Analysis, type Conditions, excerpt, type Reading, report } from "./reading.ts";
import type { Outcome, Shell } from "./shell.ts";
import { walk } from "./walk.ts";

/** Works out what a command would do from `cwd`, a real path. It reads the disk and changes nothing. */
export function analyze(
  project: Project,
  command: string,
  cwd: string,
  { isSandboxed, seeksSecrets }: Conditions,
): Analysis {
  const reading: Reading = {
    project,
    isSandboxed,
    seeksSecrets,
    turns: 1,
    steps: [],
    findings: new Map(),
    budget: createBudget(),
    trace: createTracer(cwd),
    depth: 0,
    source: command,
    isIndirect: false,
    jumps: [],
    aborts: [],
    hasCdPath: false,
    overlaps: { now: false, ever: false },
    disk: { isChanged: false, mayHaveLinks: false, madeFolders: new Set(), planted: new Set() },
    readScript: (script, shell) => readScript(reading, script, shell),
  };
  if (pathBelow(project.root, cwd) === undefined) {
    reading.findings.set(
      `The working directory ${excerpt(cwd)} is outside the project.`,
      "outside",
    );
  } else if (classOf(reading, `${cwd}/-`) === "secret") {
    reading.findings.set(`The working directory ${excerpt(cwd)} is a secret folder.`, "secret");
  }
  try {
    const places = [{ logical: cwd, physical: cwd }];
    readScript(reading, command, { places, variables: new Map(), isUnreachable: false });
    if (reading.overlaps.ever && reading.disk.planted.size > 0) {
      report(
        reading,
        "unknowable",
        command,
        "makes or moves a link while other commands are running",
      );
    }
  } catch (error) {
    // The parser recurses on some long chains, and a RangeError is its stack running out.
    if (!(error instanceof LimitError || error instanceof RangeError)) throw error;
    const size = error instanceof LimitError ? error.message : "too much nesting";
    report(reading, "unread", command, `is too large to check: it has ${size}`);
  }
  return { steps: reading.steps, findings: reading.findings };
}

function readScript(reading: Reading, given: Syntax.ParsedScript | string, shell: Shell): Outcome {
  const outerSource = reading.source;
  if (typeof given === "string") {
    reading.budget("commandCharacters", given.length);
    reading.source = given;
    const hazard = sourceHazard(given);
    if (hazard !== undefined) report(reading, "unsure", given, hazard);
  }
  const script = typeof given === "string" ? parse(given) : given;
  reading.source = script.source ?? reading.source;
  const [error] = script.errors ?? [];
  if (error !== undefined) {
    const text = reading.source.slice(script.pos, script.end) || reading.source;
    report(
      reading,
      "unsure",
      text,
      `is not valid bash (${escapeLine(error.message.slice(0, 80))})`,
    );
  }
  const outcome = walk(reading, script, shell);
  reading.source = outerSource;
  return outcome;
}
