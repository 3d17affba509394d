import { errnoCode, escapeLine } from "@x/paths";
import {
  type ProcessEnd,
  type HostRule,
  type Running,
  Sandbox,
  SandboxError,
  startProcess,
} from "@x/sandbox";
import type { Refused, RunRequest, ShellBoundaryOptions } from "../contract.ts";
import type { Verdict } from "../policy/judge.ts";
import type { ProjectContext } from "../project/project.ts";
import type { Coverage } from "../sandbox/coverage.ts";
import { enclose } from "../sandbox/enclose.ts";
import { gitOnHost } from "../git/environment.ts";
import { explainEnding, explainSetting, nameNewSecrets } from "../sandbox/notes.ts";
import type { SandboxedProject } from "../sandbox/survey.ts";
import { Contacts } from "./contacts.ts";
import type { Recorder } from "./record.ts";

/** What lasts from one of a boundary's commands to the next. */
export interface Workplace extends SandboxedProject {
  onContact: ShellBoundaryOptions["onContact"];
  /** The hidden secrets that a note has named. */
  namedSecrets: Set<string>;
}

/** How one command is to be run, beyond what its request and its verdict say. */
export interface Terms {
  isJob: boolean;
  /** False only when nothing is to be held back. */
  guardsGit: boolean;
  hosts: readonly HostRule[];
  /** Real paths in the root that a sandboxed command cannot change, move, or move a folder above. */
  readOnlyPaths?: readonly string[] | undefined;
  recorder: Recorder;
}

export interface Started extends Pick<Running, "ended" | "takeOutput" | "stop" | "unref"> {
  place: SandboxedProject;
  /** What the sandbox keeps from it. Undefined outside the sandbox. */
  coverage: Coverage | undefined;
  /** The notes that have come up since the last call. Those on its end come once it has ended. */
  takeNotes: (onRefusal: ((refused: Refused) => void) | undefined) => string[];
}

/** A job or an editor may move things between the plan of the mounts and their making. */
const ATTEMPTS = 4;

export function openWorkplace(project: ProjectContext, options: ShellBoundaryOptions): Workplace {
  const { minFreeBytes, maxProcesses, onContact, env: hostEnv } = options;
  const { view, findProgram } = project;
  const sandbox = new Sandbox(view, { findProgram, hostEnv, minFreeBytes, maxProcesses });
  return { project, sandbox, onContact, namedSecrets: new Set() };
}

/** Starts a command that has been cleared. Gives a message if it cannot. */
export async function start(
  workplace: Workplace,
  request: RunRequest,
  verdict: Verdict,
  terms: Terms,
): Promise<Started | string> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await startOnce(workplace, request, verdict, terms);
    } catch (error) {
      if (error instanceof SandboxError) {
        if (error.isRace && attempt < ATTEMPTS) continue;
        return `The sandbox could not be set up, so the command did not run: ${escapeLine(error.message)}.`;
      }
      const syscall = error instanceof Error && "syscall" in error ? String(error.syscall) : "";
      if (!syscall.startsWith("spawn")) throw error;
      return `The command could not be started (${errnoCode(error)}).`;
    }
  }
}

async function startOnce(
  { project, sandbox, onContact, namedSecrets }: Workplace,
  { command, timeoutMs, signal, onOutput }: RunRequest,
  verdict: Verdict,
  terms: Terms,
): Promise<Started | string> {
  const { cwd, sandboxed } = verdict;
  const [bash, mkfifo] = [project.findProgram("bash"), project.findProgram("mkfifo")];
  if (bash === undefined || mkfifo === undefined) {
    return `No command can run: ${bash ? "mkfifo" : "bash"} is not on PATH.`;
  }
  const place = { project, sandbox };
  const { recorder } = terms;
  const isRecorded = recorder.isRecording;
  const box = sandboxed ? await enclose(place, verdict, { ...terms, isRecorded }) : undefined;
  if (typeof box === "string") return box;

  const argv = [bash, "--noprofile", "--norc", "-c", "--", command];
  const env = {
    // Python holds back what it prints to a pipe, and a server would seem to say nothing.
    ...(terms.isJob && { PYTHONUNBUFFERED: "1" }),
    ...project.env,
    ...(box?.env ?? (await gitOnHost(project, verdict, terms.guardsGit))),
    PWD: cwd,
  };
  const launch = { argv, cwd, env, timeoutMs, signal, onOutput };
  const contacts = new Contacts((contact) => onContact?.({ command, ...contact }));
  const notes: string[] = [];
  let running: Running;
  if (box === undefined) running = await startProcess({ ...launch, tools: { bash, mkfifo } });
  else {
    const { mounts, reserve } = box;
    const inside = await sandbox
      .start({
        ...launch,
        mounts,
        reserve,
        hosts: terms.hosts,
        onContact: (each) => contacts.add(each),
      })
      .catch(async (error: unknown) => {
        await box.close();
        throw error;
      });
    notes.push(...explainSetting(inside));
    running = inside;
  }

  recorder.onRewind(() => running.stop("aborted"));
  const finish = async (ending: ProcessEnd): Promise<ProcessEnd> => {
    await recorder.finish(ending, box?.review);
    notes.push(...explainEnding(ending, box && { ...box.scene, namedSecrets }));
    return ending;
  };
  return {
    ...running,
    ended: running.ended
      .finally(async () => notes.push(...((await box?.close()) ?? [])))
      .then(finish)
      .finally(() => recorder.finish()),
    place,
    coverage: box?.coverage,
    takeNotes: (onRefusal) => [
      ...contacts.takeNotes(onRefusal),
      ...recorder.takeNotes(),
      ...notes.splice(0),
      ...(box ? nameNewSecrets({ ...box.scene, namedSecrets }) : []),
    ],
  };
}
