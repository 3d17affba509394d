import { randomUUID } from "node:crypto";
import { addEntry, newestNumber } from "../log/log.ts";
import { confirm, type CallEnd } from "../record/attribute.ts";
import { catchUp } from "../record/catch-up.ts";
import {
  addReportedCall,
  removeReportedCall,
  type ReportedCall,
  reportedCalls,
} from "../record/reported-calls.ts";
import { outsideRoot, type Project } from "../tree/project.ts";
import { orFail } from "../tree/restate.ts";
import type { Tree } from "../tree/tree.ts";
import { type RecoveryNote, whenRecovered } from "./recover.ts";

/**
 * Lets `act` tell history of calls that some other program runs, under one hold of the lock.
 *
 * @param gitFolders absolute paths of git folders that those calls may write.
 */
export function report(
  project: Project,
  gitFolders: readonly string[],
  act: (reporter: Reporter) => Promise<void>,
): Promise<RecoveryNote & { notRestorable: string[] }> {
  const outer = outsideRoot(project, gitFolders);
  return whenRecovered(project, (tree) =>
    orFail("recording the project", async () => {
      const reporter = new Reporter(project, tree, outer);
      await act(reporter);
      return { notRestorable: reporter.notRestorable };
    }),
  );
}

export class Reporter {
  /** What has changed in the calls that ended here, although it had no copy. */
  readonly notRestorable: string[] = [];
  readonly #project: Project;
  readonly #tree: Tree;
  readonly #gitFolders: string[];
  #hasLooked = false;

  constructor(project: Project, tree: Tree, gitFolders: string[]) {
    this.#project = project;
    this.#tree = tree;
    this.#gitFolders = gitFolders;
  }

  /** The calls that have started and not ended, newest first. */
  get open(): ReportedCall[] {
    return reportedCalls(this.#project);
  }

  /** Brings history up to date, unless that has just been done. */
  async look(): Promise<void> {
    if (!this.#hasLooked)
      await catchUp(this.#project, this.#tree, { gitFolders: this.#gitFolders });
    this.#hasLooked = true;
  }

  async checkpoint(label: string, owner: string): Promise<void> {
    await this.look();
    await addEntry(this.#project, { kind: "checkpoint", label, owner, changes: [] });
  }

  async start(fields: Omit<ReportedCall, "token" | "since" | "startedAt">): Promise<void> {
    await this.look();
    const since = newestNumber(this.#project);
    await addReportedCall(this.#project, {
      ...fields,
      token: randomUUID(),
      since,
      startedAt: Date.now(),
    });
  }

  /** The call has run until now, unless `times` says otherwise. What changed meanwhile is its work. */
  async end(call: ReportedCall, times: Omit<CallEnd, "call"> = {}): Promise<void> {
    const ending = { call, ...times };
    await confirm(this.#project, ending, this.open);
    const found = await catchUp(this.#project, this.#tree, {
      gitFolders: this.#gitFolders,
      ending,
    });
    this.#hasLooked = true;
    this.notRestorable.push(...found.notRestorable);
    this.cancel(call);
  }

  /** Nobody knows whether the call ran. What has changed stays nobody's, and names it. */
  async giveUpOn(call: ReportedCall): Promise<void> {
    await this.look();
    this.cancel(call);
  }

  /** The call never ran. */
  cancel(call: ReportedCall): void {
    removeReportedCall(this.#project, call);
  }
}
