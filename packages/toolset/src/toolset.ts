import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openRoot, type RootOptions } from "@x/fs-confine";
import { checkpoint, describeRecovery, recover, type RedoOptions } from "@x/history";
import type { PatchPolicy } from "@x/patch";
import { quote, stateFolder } from "@x/paths";
import {
  createShellBoundary,
  type Refused,
  type ShellBoundary,
  type ShellBoundaryOptions,
} from "@x/shell-boundary";
import { recoverGit } from "@x/shell-boundary/recover";
import type { Approve } from "./approval.ts";
import { type AuditLog, CONTACT_DECISIONS, openAuditLog } from "./audit-log.ts";
import type { CallContext } from "./context.ts";
import { explain, FORBIDDEN_PATH_CODES } from "./failure.ts";
import * as history from "./history.ts";
import { rethrowWithSpelling } from "./missing-path.ts";
import { withMoreSecrets } from "./more-secrets.ts";
import { parseInput } from "./parse-input.ts";
import { SeenFiles } from "./seen-files.ts";
import { Refusal } from "./refusal.ts";
import type { ToolDefinition, ToolResult } from "./tool.ts";
import { applyPatch } from "./tools/apply-patch.ts";
import { bash } from "./tools/bash.ts";
import { edit } from "./tools/edit.ts";
import { glob } from "./tools/glob.ts";
import { grep } from "./tools/grep.ts";
import { job } from "./tools/job.ts";
import { read } from "./tools/read.ts";
import { write } from "./tools/write.ts";
import { Turns } from "./turns.ts";
import { startWarnings } from "./warnings.ts";

const MAX_START_MS = 1000;

const TOOLS = [read, write, edit, applyPatch, glob, grep, bash, job];

export interface ToolsetOptions
  extends
    Omit<ShellBoundaryOptions, "approve" | "onDecision" | "onContact">,
    Omit<RootOptions, "fs">,
    Pick<
      PatchPolicy,
      "allowedPaths" | "maxOperations" | "maxChangedBytes" | "allowDeletes" | "allowRenames"
    > {
  /** Asks the human. Without it, whatever needs approval is refused. */
  approve?: Approve | undefined;
  /** A file for the log of decisions, or false for none. Default: `audit.jsonl` in the state folder. */
  auditLog?: string | false | undefined;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
  /** Replaces the toolset's `approve` for this call. */
  approve?: Approve | undefined;
  /** Gets a command's output as it comes. Escape it before it goes to a terminal. */
  onOutput?: ((text: string) => void) | undefined;
  /** Gets the diff of a file tool's change once it has landed. Escape that too. */
  onWrite?: ((change: { paths: string[]; diff: string }) => void) | undefined;
  /** Hears of what a rule or the human kept the call from doing, and what would have allowed it. */
  onRefusal?: ((refused: Refused) => void) | undefined;
}

export interface Toolset {
  readonly definitions: readonly ToolDefinition[];
  /** The boundary behind `bash`. Its rung governs the file tools too. */
  readonly shell: ShellBoundary;
  /** Sentences to show the user at start: a missing protection, or a crash that was recovered. */
  readonly warnings: readonly string[];
  /** Runs one tool. Calls may overlap. A model's mistake is a result, never an exception. */
  call(name: string, input: unknown, options?: CallOptions): Promise<ToolResult>;
  /** For when the model's context is shortened: `write` will replace no other file unread. */
  markUnread(options?: { except?: readonly string[] }): void;
  /** Whose changes and checkpoints these are, in history. Pass it as `owner` to resume the task. */
  readonly owner: string;
  /** Takes back the newest change that a tool or a command made, but no other task's. */
  undo(): Promise<history.HistoryResult>;
  /** Marks the project as it is now. Creating the toolset has marked it once. */
  checkpoint(label?: string): Promise<{ id: string }>;
  /** This toolset's changes since a checkpoint, as one diff. Escape it for a terminal. */
  diff(options?: Pick<history.RewindOptions, "to">): Promise<history.HistoryResult>;
  /** Stops this toolset's jobs, and takes back its changes since a checkpoint, whole or not at all. */
  rewind(options?: history.RewindOptions): Promise<history.HistoryResult>;
  /** Takes back the last undo or rewind, but no other task's. */
  redo(): Promise<history.HistoryResult>;
  /** Ends jobs and removes scratch files. A later command starts afresh. */
  close(): Promise<void>;
}

/** Makes the eight tools for one project and one conversation. */
export async function createToolset(given: ToolsetOptions): Promise<Toolset> {
  const options = await withMoreSecrets(given);
  const root = await openRoot(options.root, options);
  const logFile =
    options.auditLog ?? path.join(stateFolder(root.path, options.stateDir), "audit.jsonl");
  const log: AuditLog = logFile === false ? () => {} : openAuditLog(logFile);
  const gitWarnings = await recoverGit({ ...options, root: root.path });
  const shell = await createShellBoundary({
    ...options,
    root: root.path,
    onDecision: ({ kind, command, cwd, reasons, answer }) =>
      log(bash.name, { decision: kind, answer, command, cwd, reasons }),
    onContact: ({ command, host, outcome }) =>
      log(bash.name, { decision: CONTACT_DECISIONS[outcome], command, host }),
  });
  const recovery = await recover(root).catch((error: Error) => error);
  const warnings = [...startWarnings(root, shell.sandbox, recovery), ...gitWarnings];
  const { owner } = shell;
  // Deletes and renames can be undone here, so they are on unless the host turns them off.
  const policy = {
    allowedPaths: options.allowedPaths,
    maxOperations: options.maxOperations,
    maxChangedBytes: options.maxChangedBytes,
    allowDeletes: options.allowDeletes ?? true,
    allowRenames: options.allowRenames ?? true,
  };
  const shared = { root, shell, policy, seen: new SeenFiles(), turns: new Turns() };

  /** Turns what `work` throws into a result for the model, and a line of the log. */
  async function answer(
    tool: string,
    paths: string[],
    { signal, onRefusal }: CallOptions,
    work: () => Promise<ToolResult>,
  ): Promise<ToolResult> {
    try {
      return await work();
    } catch (error) {
      const failure = signal?.aborted
        ? { code: "ABORTED", text: "Stopped by the user." }
        : explain(error);
      if (!failure) throw error;
      if (FORBIDDEN_PATH_CODES.includes(failure.code))
        onRefusal?.({ reasons: [failure.text], allowedBy: [] });
      try {
        log(tool, { decision: "fail", code: failure.code, paths });
      } catch {
        // The call has failed already, and its own reason is the one to give.
      }
      return { ok: false, text: failure.text };
    }
  }

  function call(name: string, input: unknown, callOptions: CallOptions = {}): Promise<ToolResult> {
    const { signal, onOutput, onWrite, onRefusal, approve = options.approve } = callOptions;
    const tool = TOOLS.find((candidate) => candidate.name === name);
    const paths: string[] = [];
    return answer(tool?.name ?? "unknown", paths, callOptions, async () => {
      if (!tool) {
        const names = TOOLS.map((known) => known.name).join(", ");
        throw new Refusal("UNKNOWN_TOOL", `There is no tool ${quote(name)}. Use one of: ${names}.`);
      }
      const parsed = parseInput(tool, input);
      if (tool.target) paths.push(tool.target(parsed));
      const audit: CallContext["audit"] = (decision) => log(name, decision);
      const context = {
        ...shared,
        tool: name,
        signal,
        approve,
        onOutput,
        onWrite,
        onRefusal,
        audit,
      };
      signal?.throwIfAborted();
      const { onDelivered, ...result } = await tool
        .run(parsed, context)
        .catch((error: unknown) => rethrowWithSpelling(root, paths[0], error));
      // A tool that changes things logs its own decision, before it acts.
      if (tool.readOnly) audit({ decision: "allow", paths });
      onDelivered?.();
      return result;
    });
  }

  /** Runs one of history's operations in its turn. */
  async function inHistory(
    name: string,
    work: () => Promise<history.HistoryResult>,
  ): Promise<history.HistoryResult> {
    const outcome = await answer(name, [], {}, async () => {
      const result = await shared.turns.take(work);
      if (name !== "diff") log(name, { decision: "allow", paths: result.paths });
      return result;
    });
    return { paths: [], ...outcome };
  }

  async function mark(label = "checkpoint"): Promise<{ id: string }> {
    const marked = await shared.turns.take(() => checkpoint(root, { ...options, label, owner }));
    if (marked.recovery) warnings.push(describeRecovery(marked.recovery));
    return { id: marked.id };
  }

  function markUnread({ except = [] }: { except?: readonly string[] } = {}): void {
    const kept = new Set<string>();
    for (const given of except) {
      try {
        kept.add(root.resolve(given));
      } catch {
        // A path that leads nowhere has nothing to keep.
      }
    }
    shared.seen.forgetAllBut(kept);
  }

  const definitions = TOOLS.map(({ name, description, input, readOnly }) => ({
    name,
    description,
    input,
    readOnly,
  }));
  const close = async (): Promise<void> => {
    await shell.close();
    // A call that was waiting for its turn may have started the sandbox again.
    await shared.turns.take(shell.close);
  };
  // A first copy can take long. Reads need not wait for it, and all else waits for its turn.
  const marking = mark("start").catch((error: Error) => {
    warnings.push(`No checkpoint could be made. ${error.message}`);
  });
  // A toolset that was given no owner goes on from whatever came before it, as after a restart.
  const ownWork = async (): Promise<RedoOptions> => ({
    owner,
    since: options.owner === undefined ? (await marking)?.id : undefined,
  });
  await Promise.race([marking, sleep(MAX_START_MS, undefined, { ref: false })]);
  return {
    definitions,
    shell,
    warnings,
    owner,
    call,
    markUnread,
    close,
    checkpoint: mark,
    undo: () => inHistory("undo", async () => history.undo(root, await ownWork())),
    redo: () => inHistory("redo", async () => history.redo(root, await ownWork())),
    diff: ({ to } = {}) => inHistory("diff", () => history.diff(root, { to, owner })),
    async rewind({ to, force } = {}) {
      let stopped: number[] = [];
      const result = await inHistory("rewind", async () => {
        stopped = await shell.jobs.stopAll();
        return history.rewind(root, { to, force, owner });
      });
      // A rewind that was refused has stopped them too.
      return { ...result, text: result.text + stopped.map((id) => ` Stopped job ${id}.`).join("") };
    },
  };
}
