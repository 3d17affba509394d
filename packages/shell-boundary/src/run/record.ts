import {
  describeRecovery,
  type Recording,
  type Recovery,
  type Review,
  type ScopeOptions,
  type SetAside,
  startRecording,
} from "@x/history";
import { pathBelow } from "@x/paths";
import type { ProcessEnd } from "@x/sandbox";
import type { ShellBoundaryOptions } from "../contract.ts";
import { outerGitFolders } from "../git/mounts.ts";
import type { Verdict } from "../policy/judge.ts";
import type { ProjectContext } from "../project/project.ts";
import { HELD_BACK, listSome } from "../sandbox/notes.ts";

/** What all of one boundary's recordings have in common. */
export interface RecordSettings extends ScopeOptions, Pick<ShellBoundaryOptions, "onProgress"> {
  owner: string;
  /** What is too large to copy, and has been named to the model. */
  named: Set<string>;
}

/** Enters one command or job into history. A failure to do so never hides the command's result. */
export class Recorder {
  readonly #project: ProjectContext;
  readonly #settings: RecordSettings;
  readonly #notes: string[] = [];
  #recording: Extract<Recording, { kind: "recording" }> | undefined;
  #readOnly: string[] = [];
  #stopJob = (): void => {};

  constructor(project: ProjectContext, settings: RecordSettings) {
    this.#project = project;
    this.#settings = settings;
  }

  /** Gives the reason if the command could not be undone. */
  async start(command: string, verdict: Verdict, isJob: boolean): Promise<string | undefined> {
    const project = this.#project;
    const writesGit = verdict.writesGit && !isJob;
    const started = await startRecording(project.root, {
      ...project.pathOptions,
      ...this.#settings,
      label: `${isJob ? "job" : "bash"}: ${command}`,
      gitFolders: writesGit ? outerGitFolders(project, { ...verdict, sandboxed: true }) : [],
      job: isJob ? { stop: () => this.#stopJob() } : undefined,
      sandbox: verdict.sandboxed ? { writesGit } : undefined,
    }).catch(
      (error: Error) => ({ kind: "failed", reason: error.message, recovery: undefined }) as const,
    );
    this.#noteRecovery(started.recovery);
    if (started.kind !== "recording") {
      const reason = `${started.reason.replace(/\.$/, "")}.`;
      this.#notes.push(`This command cannot be undone: ${reason}`);
      return reason;
    }
    this.#recording = started;
    this.#noteSetAside(started.setAside);
    return undefined;
  }

  get isRecording(): boolean {
    return this.#recording !== undefined;
  }

  /** The paths that undo could not restore, for the sandbox to make read-only. */
  holdBack(): string[] {
    return (this.#readOnly = this.#recording?.readOnly ?? []);
  }

  /** Lets a rewind end the job, from any process. */
  onRewind(stopJob: () => void): void {
    this.#stopJob = stopJob;
  }

  /** Call it once all of the command's processes have ended, or if it never started. */
  async finish(ending?: ProcessEnd, review?: Review): Promise<void> {
    const recording = this.#recording;
    this.#recording = undefined;
    if (recording === undefined) return;
    if (ending) this.#noteHeldBack(ending);
    try {
      const { notRestorable, uncopied, removedCaches, reopened, setAside, recovery } =
        await recording.finish(undefined, { review });
      this.#noteRecovery(recovery);
      this.#noteSetAside(setAside);
      if (notRestorable.length > 0)
        this.#notes.push(`Undo cannot restore ${listSome(notRestorable)}.`);
      if (uncopied.length > 0)
        this.#notes.push(
          `These are too large to copy or unreadable, so no later change to them can be undone: ${listSome(uncopied)}.`,
        );
      if (removedCaches.length > 0)
        this.#notes.push(
          `These caches are gone, and undo does not bring them back: ${listSome(removedCaches)}.`,
        );
      if (reopened.length > 0)
        this.#notes.push(
          `Undo needs to get into these folders, so their owner has full access again: ${listSome(reopened)}.`,
        );
    } catch (error) {
      this.#notes.push(
        `What this command changed is not in history yet: ${(error as Error).message} Nothing is lost, and the next call tries again.`,
      );
    }
  }

  /** Adds notes that the model is to pass on. */
  tellUser(sentences: string[]): void {
    this.#notes.push(...sentences.map((sentence) => `${sentence} Tell the user.`));
  }

  takeNotes(): string[] {
    return this.#notes.splice(0);
  }

  #noteHeldBack({ exitCode, output }: ProcessEnd): void {
    const { named } = this.#settings;
    // A script may hide the error, so each is also named at the first failure of any kind.
    const paths = this.#readOnly.filter(
      (each) => HELD_BACK.test(output) || (exitCode !== 0 && !named.has(each)),
    );
    if (paths.length === 0) return;
    for (const each of paths) named.add(each);
    const names = listSome(paths.map((each) => pathBelow(this.#project.root, each) ?? each));
    this.#notes.push(
      `These are read-only, because they are too large to copy or unreadable, and undo could not restore them: ${names}. To change one, use \`unsandboxed: true\`, which asks the user. They can also name it as a cache (--cache, \`cachePaths\`), or raise a limit (--max-file-bytes, --max-bytes or --max-files; \`maxFileBytes\`, \`maxBytes\` or \`maxFiles\`).`,
    );
  }

  #noteSetAside(paths: readonly SetAside[]): void {
    if (paths.length === 0) return;
    this.#notes.push(
      `These are protected, so what was written there has been set aside: ${listSome(paths.map(({ path }) => path))}. Tell the user, who has it in "saved" in x-kit's state folder.`,
    );
  }

  #noteRecovery(recovery: Recovery | undefined): void {
    if (recovery) this.tellUser([describeRecovery(recovery, { showsHostPaths: false })]);
  }
}
